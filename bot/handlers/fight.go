package handlers

import (
	"slices"

	"forestdeep/bot/command"
	"forestdeep/bot/narration"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/ruleerror"
)

// The error codes of fight commands. Their wording is in assets/errors/fights.yaml.
const (
	CodeFoeNameNotFound ruleerror.Code = "foe_name_not_found"
	CodeFoeTakesOnlyHP  ruleerror.Code = "foe_takes_only_hp"
	CodeACUnreadable    ruleerror.Code = "ac_unreadable"
)

// fightResults holds the result for each value of the option "do" that ends a fight.
var fightResults = map[string]rules.FightResult{
	string(rules.Won): rules.Won, string(rules.Fled): rules.Fled,
	playerview.FightDrivenOut: rules.Beaten, playerview.FightEnd: rules.Stopped,
}

var fightCommand = &command.Definition{
	Name:        "fight",
	Description: "Act in a fight, or say how it ended. Its card has buttons for all of this.",
	LivingOnly:  true,
	Options: []command.Option{
		command.ChoiceOption("do", "Won, fled, driven-out and fell are for a table that rolls its own. End is the GM's.",
			string(rules.Attack), string(rules.Defend), string(rules.Flee), string(rules.Yield),
			playerview.FightNextRound, playerview.FightToTheEnd,
			string(rules.Won), string(rules.Fled), playerview.FightDrivenOut, playerview.FightFell, playerview.FightEnd,
		).AsRequired(),
		command.AutocompleteOption("target", "Whom to attack. The weakest, unless you say.",
			func(r *command.Request) []command.Candidate { return listFoeCandidates(r, r.ListOwnGroups()...) }),
		actorOption,
	},
	Handle: handleFight,
}

func handleFight(r *command.Request) (command.Outcome, error) {
	do := r.String("do")
	if do == playerview.FightFell {
		fallen, err := r.ResolveEligibleSubject(func(character rules.CharacterView) bool {
			return character.CurrentHP > 0 && r.Campaign.View().IsInFight(character.Group)
		})
		return command.Apply{Actor: fallen, Action: rules.MarkFallen{CharacterID: fallen.ID}}, err
	}
	actors, err := listFightActors(r)
	if err != nil {
		return nil, err
	}
	apply := command.Apply{Actor: actors[0]}
	result, endsFight := fightResults[do]
	switch {
	case endsFight:
		apply.Action = rules.ResolveFight{ActorID: actors[0].ID, Result: result, ByGM: r.IsGM()}
	case do == playerview.FightNextRound || do == playerview.FightToTheEnd:
		apply.Action = rules.FightRound{ActorID: actors[0].ID, AutoResolve: do == playerview.FightToTheEnd}
	default:
		apply.Action, err = buildChooseTactic(r, actors)
	}
	return apply, err
}

// listFightActors returns the possible actors who are in a fight, who must all be in the same one.
func listFightActors(r *command.Request) ([]rules.CharacterView, error) {
	actors, err := r.ListActors()
	if err != nil {
		return nil, err
	}
	isAtPeace := func(actor rules.CharacterView) bool { return !r.Campaign.View().IsInFight(actor.Group) }
	actors = slices.DeleteFunc(actors, isAtPeace)
	if len(actors) == 0 && r.IsGM() && !r.Has(command.ActorOption) {
		actors = slices.DeleteFunc(r.ListControlledCharacters(), isAtPeace)
	}
	if len(actors) == 0 {
		return nil, ruleerror.New(rules.CodeNoFight)
	}
	return actors, command.CheckSameGroup(actors)
}

// buildChooseTactic returns one choice for all of actors, so that a player with several characters taps once.
func buildChooseTactic(r *command.Request, actors []rules.CharacterView) (rules.ChooseTactic, error) {
	action := rules.ChooseTactic{Tactic: rules.Tactic(r.String("do"))}
	for _, actor := range actors {
		action.CharacterIDs = append(action.CharacterIDs, actor.ID)
	}
	if !r.Has("target") {
		return action, nil
	}
	value, err := command.MatchCandidate(r.String("target"), listFoeCandidates(r, actors[0].Group), CodeFoeNameNotFound)
	_, action.Target = playerview.ParseFoeOption(value)
	return action, err
}

// listFoeCandidates returns a candidate for each foe of groupIDs.
func listFoeCandidates(r *command.Request, groupIDs ...rules.GroupID) (candidates []command.Candidate) {
	view := r.Campaign.View()
	groupIDs = slices.DeleteFunc(groupIDs, func(id rules.GroupID) bool { return !view.IsInFight(id) })
	for _, id := range groupIDs {
		fight := view.FindFight(id)
		for _, foe := range fight.Foes {
			name := narration.FormatFoeName(foe)
			candidate := command.Candidate{Value: playerview.FormatFoeOption(id, foe), Label: name, Aliases: []string{name}}
			if foe.Number > 0 && !fight.IsFog {
				candidate.Aliases = append(candidate.Aliases, rules.FormatExitLetter(foe.Number-1))
			}
			if len(groupIDs) > 1 && !fight.IsFog {
				candidate.Label += ", against " + fight.Fighters[0].Name
			}
			candidates = append(candidates, candidate)
		}
	}
	return candidates
}

// handleSetFoe handles a /gm set whose option "who" names no character. notFound is the error if it names no foe.
func handleSetFoe(r *command.Request, notFound error) (command.Outcome, error) {
	candidates := listFoeCandidates(r, r.Campaign.View().GroupIDs()...)
	value, err := command.MatchCandidate(r.String("who"), candidates, CodeFoeNameNotFound)
	switch {
	case ruleerror.HasCode(err, CodeFoeNameNotFound):
		return nil, notFound
	case err != nil:
		return nil, err
	case !r.Has("hp") || slices.ContainsFunc([]string{"paranoia", "clock", "moves", "fogs", "fate", "player"}, r.Has):
		return nil, ruleerror.New(CodeFoeTakesOnlyHP)
	}
	groupID, number := playerview.ParseFoeOption(value)
	return command.Apply{Action: rules.SetFoeHP{Group: groupID, Number: number, HP: r.IntOr("hp", 0)}}, nil
}
