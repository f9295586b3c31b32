package handlers

import (
	"slices"
	"strings"

	"forestdeep/bot/command"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
)

var gmEnmityCommand = &command.Definition{
	Name:        "gm enmity",
	Description: "Set or change enmity, for a deal with the Forest or a correction.",
	Permission:  command.PermissionGM,
	Options: []command.Option{
		command.IntOption("set", "The new enmity.", 0, rules.MaxEnmity),
		command.IntOption("change", "How much to add. Negative to lower it.", -rules.MaxEnmity, rules.MaxEnmity),
		command.StringOption("why", "The reason. Everyone sees it, and the journal keeps it.", rules.MaxTextLength),
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		switch {
		case r.Has("set") && r.Has("change"):
			return nil, ruleerror.New(CodeEnmityOptionsConflict)
		case !r.Has("set") && !r.Has("change"):
			return nil, ruleerror.New(CodeEnmityOptionRequired, "enmity", r.Campaign.Enmity)
		}
		enmity := r.IntOr("set", r.Campaign.Enmity+r.IntOr("change", 0))
		return command.Apply{Action: rules.SetEnmity{To: enmity, Reason: r.String("why")}}, nil
	},
}

var gmSetCommand = &command.Definition{
	Name:        "gm set",
	Description: "Set a character's numbers, fate or player.",
	Permission:  command.PermissionGM,
	Options: []command.Option{
		command.AutocompleteOption("who", "Anyone who has ever joined, or a foe.", listOverrideCandidates).AsRequired(),
		command.IntOption("paranoia", "What they have left.", 0, 2*rules.MaxScore),
		command.IntOption("hp", "What they have left, in a living forest. At 0 they are down.", 0, rules.MaxHP),
		command.IntOption("clock", "Their lost group's. At 0 it comes out.", 0, rules.MaxLostClock),
		command.IntOption("moves", "What their group has left today.", 0, rules.MaxMoves),
		command.IntOption("fogs", "How many they have met since they last woke outside.", 0, rules.MaxFogs),
		command.ChoiceOption("fate", "Alive brings them back.", rules.Fates...),
		command.UserOption("player", "Who plays them from now on."),
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		target, err := r.ResolveCharacter("who") // the living first: one may share an inactive character's name
		if err != nil {
			target, err = command.MatchCharacter(r.String("who"), listLivingThenInactive(r.Campaign.View()))
		}
		if err != nil {
			return handleSetFoe(r, err)
		}
		playerID, err := r.ResolveUser("player")
		return command.Apply{Action: rules.OverrideCharacter{
			CharacterID: target.ID, Fate: rules.Fate(r.String("fate")), Player: playerID,
			Paranoia: r.Int("paranoia"), Clock: r.Int("clock"), Moves: r.Int("moves"), FogCount: r.Int("fogs"),
			HP: r.Int("hp"),
		}}, err
	},
}

// listOverrideCandidates returns the living characters, then the foes, then the inactive characters.
func listOverrideCandidates(r *command.Request) []command.Candidate {
	view := r.Campaign.View()
	candidates := command.BuildCharacterCandidates(listLivingThenInactive(view))
	return slices.Insert(candidates, len(r.Campaign.Characters), listFoeCandidates(r, view.GroupIDs()...)...)
}

// listLivingThenInactive returns the living characters, then the inactive ones from newest to oldest.
func listLivingThenInactive(view rules.View) []rules.CharacterView {
	inactive := slices.DeleteFunc(view.Characters(), func(c rules.CharacterView) bool { return c.Fate == rules.Alive })
	slices.Reverse(inactive)
	return append(view.LivingCharacters(), inactive...)
}

// characterTargetPrefix distinguishes a character's ID from a pith's in the option "to".
const characterTargetPrefix = "@"

func listRelocationTargets(r *command.Request) []command.Candidate {
	targets := []command.Candidate{
		{Value: "outside", Label: "Outside", Aliases: []string{playerview.DestinationOut}},
		{Value: "lost", Label: "Lost"},
	}
	for _, character := range listLivingCandidates(r) {
		targets = append(targets, command.Candidate{
			Value: characterTargetPrefix + character.Value, Label: "With " + character.Label,
			Aliases: []string{character.Label},
		})
	}
	return append(targets, listPithCandidates(r)...)
}

var gmMoveCommand = &command.Definition{
	Name:        "gm move",
	Description: "Put a group anywhere, for no move. It leaves any Fog behind.",
	Permission:  command.PermissionGM,
	Options: []command.Option{
		newCharacterOption("who", "A character, and with them their group.").AsRequired(),
		command.AutocompleteOption("to", "A pith, a character, lost or outside.", listRelocationTargets).AsRequired(),
		command.BoolOption("alone", "The rest of their group stays."),
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		character, err := r.ResolveCharacter("who")
		if err != nil {
			return nil, err
		}
		target, err := command.MatchCandidate(r.String("to"), listRelocationTargets(r), CodeRelocationTargetNotFound)
		if err != nil {
			return nil, err
		}
		relocate := rules.RelocateGroup{
			CharacterID: character.ID, Alone: r.BoolOr("alone", false),
			Lost: target == "lost", Pith: command.ParseIDOption[forest.PithID](target),
		}
		if id, ok := strings.CutPrefix(target, characterTargetPrefix); ok {
			relocate.TargetCharacterID = command.ParseIDOption[rules.CharacterID](id)
		}
		return command.Apply{Action: relocate}, nil
	},
}
