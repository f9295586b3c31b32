package handlers

import (
	"slices"

	"forestdeep/bot/command"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

func listPathTypeNames() []string {
	names := make([]string, len(forest.PathTypes))
	for i, pathType := range forest.PathTypes {
		names[i] = pathType.String()
	}
	return names
}

var gmPathCommand = &command.Definition{
	Name:        "gm path",
	Description: "Join two piths by a path, a rootway or a canopy way, or part them.",
	Permission:  command.PermissionGM,
	Options: []command.Option{
		newPithOption("from", "One end."),
		newPithOption("to", "The other."),
		command.ChoiceOption("type", "None removes what joins them.", append(listPathTypeNames(), "none")...).AsRequired(),
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		fromID, err := resolvePith(r, "from")
		if err != nil {
			return nil, err
		}
		toID, err := resolvePith(r, "to")
		if err != nil {
			return nil, err
		}
		var action rules.Action = rules.RemovePath{From: fromID, To: toID}
		if index := slices.Index(listPathTypeNames(), r.String("type")); index >= 0 {
			action = rules.SetPath{From: fromID, To: toID, Type: forest.PathTypes[index]}
		}
		return command.Apply{Action: action, ShowGMEvents: true}, nil
	},
}

var gmRevealCommand = &command.Definition{
	Name:        "gm reveal",
	Description: "Put a pith on the party's map, or take it off.",
	Permission:  command.PermissionGM,
	Options:     []command.Option{whichPithOption, command.BoolOption("hide", "True takes it off.")},
	Handle: func(r *command.Request) (command.Outcome, error) {
		id, err := resolvePith(r, "which")
		return command.Apply{Action: rules.RevealPith{Pith: id, Hidden: r.BoolOr("hide", false)}}, err
	},
}
