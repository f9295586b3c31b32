package handlers

import (
	"slices"
	"strconv"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/ruleerror"
)

var joinCommand = &command.Definition{
	Name:        "join",
	Description: "Bring a character into the party.",
	Options:     append([]command.Option{nameOption.AsRequired()}, sheetOptions[1:]...),
	BuildModal: func(r *command.Request) (*discord.Modal, error) {
		sheet := defaultSheet
		sheet.Name = r.DisplayName
		groupID := strconv.Itoa(r.IntOr(playerview.JoinGroupOption, 0))
		customID := playerview.EncodeCustomID("join", playerview.JoinGroupOption, groupID)
		return buildSheetModal(customID, "Join the party", sheet), nil
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		if !r.Has("paranoia") && (!r.Has("intelligence") || !r.Has("wisdom")) {
			return nil, ruleerror.New(CodeScoresRequired)
		}
		sheet, err := mergeSheet(defaultSheet, r.Options)
		groupID := rules.GroupID(r.IntOr(playerview.JoinGroupOption, 0))
		return command.Apply{
			Actor:  rules.CharacterView{ID: r.Campaign.NextCharacterID(), Sheet: sheet},
			Action: rules.JoinParty{Player: r.UserID, GroupID: groupID, Sheet: sheet},
			Prompt: buildScorePrompt(r, defaultSheet, sheet),
		}, err
	},
}

var partyCommand = &command.Definition{
	Name:        "party",
	Description: "See everyone: where they are and how they fare.",
	SkipsLock:   true,
	Handle: func(r *command.Request) (command.Outcome, error) {
		return command.NewReply(playerview.RenderParty(r.Campaign.View())), nil
	},
}

var characterShowCommand = &command.Definition{
	Name:        "character show",
	Description: "See a character's sheet.",
	SkipsLock:   true,
	Options:     []command.Option{newCharacterOption(command.ActorOption, "Whose. Yours, unless you say.")},
	Handle: func(r *command.Request) (command.Outcome, error) {
		character, err := r.ResolveCharacter(command.ActorOption)
		if !r.Has(command.ActorOption) {
			character, err = r.ResolveSubject()
		}
		if err != nil {
			return nil, err
		}
		return command.NewReply(playerview.RenderCharacterSheet(r.Campaign.View(), character)), nil
	},
}

var characterEditCommand = &command.Definition{
	Name:        "character edit",
	Description: "Change a character's sheet. Paranoia already lost stays lost.",
	Options:     append(slices.Clone(sheetOptions), actorOption),
	BuildModal:  buildEditModal,
	Handle: func(r *command.Request) (command.Outcome, error) {
		if r.Kind == discord.KindCommand && !r.HasAny(sheetOptions...) {
			modal, err := buildEditModal(r)
			return command.Reply{Modal: modal}, err
		}
		character, err := r.ResolveSubject()
		if err != nil {
			return nil, err
		}
		sheet, err := mergeSheet(character.Sheet, r.Options)
		return command.Apply{
			Actor:  character,
			Action: rules.EditCharacter{CharacterID: character.ID, Sheet: sheet},
			Prompt: buildScorePrompt(r, character.Sheet, sheet),
		}, err
	},
}

func buildEditModal(r *command.Request) (*discord.Modal, error) {
	character, err := r.ResolveSubject()
	if err != nil {
		return nil, err
	}
	if r.Has(playerview.CombatFormOption) {
		return buildCombatModal(character), nil
	}
	customID := playerview.EncodeCustomID("character edit", command.ActorOption, playerview.FormatIDOption(character.ID))
	return buildSheetModal(customID, "Edit "+character.Name, character.Sheet), nil
}

var characterRetireCommand = &command.Definition{
	Name:        "character retire",
	Description: "Take a character out of play.",
	Options:     []command.Option{actorOption},
	Handle: newActionHandler((*command.Request).ResolveSubject,
		func(r *command.Request, id rules.CharacterID) rules.Action {
			return rules.RetireCharacter{CharacterID: id, ByGM: r.IsGM()}
		}),
}
