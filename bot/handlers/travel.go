package handlers

import (
	"fmt"
	"strings"

	"forestdeep/bot/command"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

var lookCommand = &command.Definition{
	Name:        "look",
	Description: "See where you are and what you can do.",
	SkipsLock:   true,
	Options:     []command.Option{actorOption},
	Handle: func(r *command.Request) (command.Outcome, error) {
		if _, err := r.ListActors(); err != nil && r.Has(command.ActorOption) {
			return nil, err
		}
		return command.NewReply(r.RenderOwnScenes("")...), nil
	},
}

var travelCommand = &command.Definition{
	Name:        "travel",
	Description: "Take a path, step in or out, or head for a pith that you know.",
	Options: []command.Option{
		command.AutocompleteOption("to", "An entrance, a path, a known pith, or out.", suggestDestinations),
		actorOption,
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		actor, err := r.ResolveActor()
		if err != nil {
			return nil, err
		}
		if !r.Has("to") {
			return command.NewReply(r.RenderOwnScenes("Which way?")...), nil
		}
		destination, err := parseDestination(r.String("to"), r.Campaign.View(), actor.Group)
		return command.Apply{Actor: actor, Action: rules.Travel{ActorID: actor.ID, To: destination}}, err
	},
}

func parseDestination(input string, view rules.View, groupID rules.GroupID) (rules.Destination, error) {
	value := input
	isPithID := strings.HasPrefix(input, "#") && command.ParseIDOption[forest.PithID](input) > 0
	if input != playerview.DestinationOut && !isPithID {
		elsewhere, here := listDestinations(view, view.Scene(groupID))
		var err error
		value, err = command.MatchCandidate(input, append(elsewhere, here), CodeDestinationNotFound)
		if err != nil {
			return rules.Destination{}, err
		}
	}
	destination := rules.Destination{Pith: command.ParseIDOption[forest.PithID](value)}
	if value != playerview.DestinationOut && destination.Pith == 0 {
		destination.Letter = value
	}
	return destination, nil
}

func suggestDestinations(r *command.Request) []command.Candidate {
	actor, err := r.ResolveActor()
	if err != nil {
		return nil
	}
	scene := r.Campaign.View().Scene(actor.Group)
	if scene.LostClock > 0 {
		return nil
	}
	elsewhere, _ := listDestinations(r.Campaign.View(), scene)
	return elsewhere
}

// listDestinations returns the exits of scene, the way out, the entrances and the other known piths, in that order,
// and separately the group's own location.
func listDestinations(view rules.View, scene *rules.Scene) (elsewhere []command.Candidate, here command.Candidate) {
	for _, exit := range scene.Exits {
		elsewhere = append(elsewhere, buildExitCandidate(exit))
	}
	here = command.Candidate{
		Value: playerview.DestinationOut, Label: "Out of the Deep", Aliases: []string{playerview.DestinationOut, "outside"},
	}
	if scene.Pith != nil {
		elsewhere = append(elsewhere, here)
		here = buildKnownPithCandidate(scene.Pith.PithSummary)
	}
	var interior []command.Candidate
	for _, pith := range view.ListKnownPiths() {
		switch candidate := buildKnownPithCandidate(pith); {
		case candidate.Value == here.Value:
		case pith.Entrance:
			elsewhere = append(elsewhere, candidate)
		default:
			interior = append(interior, candidate)
		}
	}
	return append(elsewhere, interior...), here
}

func buildExitCandidate(exit rules.ExitView) command.Candidate {
	if exit.Bearing.IsVertical() {
		direction := playerview.FormatExitDirection(exit)
		return command.Candidate{
			Value: exit.Letter, Label: exit.Letter + " · " + direction,
			Aliases: []string{exit.Letter, direction, exit.Bearing.Vertical().String(), exit.Level.String()},
		}
	}
	bearing := exit.Bearing.String()
	return command.Candidate{
		Value: exit.Letter,
		Label: fmt.Sprintf("%s · %s, %s", exit.Letter, exit.Type, bearing),
		Aliases: []string{
			exit.Letter, exit.Type.String(), bearing, exit.Bearing.Abbreviation(),
			strings.ReplaceAll(bearing, "-", " "), strings.ReplaceAll(bearing, "-", ""),
		},
	}
}

func buildKnownPithCandidate(pith rules.PithSummary) command.Candidate {
	candidate := buildNumberedCandidate(pith.ID, pith.Name)
	candidate.Label = pith.Name + formatLevelSuffix(pith.Level)
	if pith.Entrance {
		candidate.Label += " · entrance, " + pith.Side.String()
	}
	return candidate
}
