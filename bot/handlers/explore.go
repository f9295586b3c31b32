package handlers

import (
	"strconv"

	"forestdeep/bot/command"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/ruleerror"
)

var exploreCommand = &command.Definition{
	Name:        "explore",
	Description: "See what this place holds, or answer what you have found or met.",
	LivingOnly:  true,
	Options: []command.Option{
		command.AutocompleteOption("choice", "Your answer. Whoever chooses makes any check.", suggestChoices),
		actorOption,
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		actor, err := r.ResolveActor()
		if err != nil {
			return nil, err
		}
		situation := r.Campaign.View().Scene(actor.Group).Situation
		switch {
		case !r.Has("choice"):
			return command.Apply{Actor: actor, Action: rules.Explore{ActorID: actor.ID}}, nil
		case situation == nil:
			return nil, ruleerror.New(rules.CodeNoSituation)
		}
		return applyChoice(r, actor, situation)
	},
}

// applyChoice answers situation as actor or, if it matters who chooses, as the one character that the request means.
func applyChoice(
	r *command.Request, actor rules.CharacterView, situation *rules.SituationView,
) (command.Outcome, error) {
	value, err := command.MatchCandidate(r.String("choice"), listChoiceCandidates(situation), rules.CodeChoiceUnknown)
	if err != nil {
		return nil, err
	}
	var action rules.Choose
	if value != playerview.ChoiceDismiss {
		action.Number = command.ParseIDOption[int](value)
		choice := situation.Choices[action.Number-1]
		action.Label = choice.Label
		if choice.IsPersonal() {
			actor, err = r.ResolveSubject()
		}
	}
	action.ActorID = actor.ID
	return command.Apply{Actor: actor, Action: action}, err
}

func listChoiceCandidates(situation *rules.SituationView) (candidates []command.Candidate) {
	for i, choice := range situation.Choices {
		candidates = append(candidates, command.Candidate{
			Value: strconv.Itoa(i + 1), Label: playerview.FormatChoiceLabel(choice), Aliases: []string{choice.Label},
		})
	}
	dismiss := command.Candidate{Value: playerview.ChoiceDismiss, Label: "Let it be", Aliases: []string{"walk on"}}
	return append(candidates, dismiss)
}

func suggestChoices(r *command.Request) []command.Candidate {
	actor, err := r.ResolveActor()
	if err != nil {
		return nil
	}
	situation := r.Campaign.View().Scene(actor.Group).Situation
	if situation == nil {
		return nil
	}
	candidates := listChoiceCandidates(situation)
	if situation.Binding {
		return candidates[:len(situation.Choices)]
	}
	return candidates
}

var hideCommand = &command.Definition{
	Name:        "hide",
	Description: "Spend the day's moves trying to hide from the Forest.",
	LivingOnly:  true,
	Options:     []command.Option{actorOption},
	Handle: newGroupHandler(func(_ *command.Request, actorID rules.CharacterID) rules.Action {
		return rules.Hide{ActorID: actorID}
	}),
}

var climbCommand = &command.Definition{
	Name:        "climb",
	Description: "Spend a move at a way up, to see the piths around and the rumour's trail.",
	LivingOnly:  true,
	Options:     []command.Option{actorOption},
	Handle: newGroupHandler(func(_ *command.Request, actorID rules.CharacterID) rules.Action {
		return rules.ClimbTree{ActorID: actorID}
	}),
}
