package handlers

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/gmview"
	"forestdeep/bot/playerview"
	"forestdeep/bot/service"
	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
	"forestdeep/store"
)

var pithEditOptions = []command.Option{
	command.StringOption("name", "What it is called.", rules.MaxNameLength),
	command.StringOption("description", "What the party finds there.", rules.MaxTextLength).AsMultiline(),
	command.StringOption("secret", "What only you know of it.", rules.MaxTextLength).AsMultiline(),
	command.AutocompleteOption("place", "Its landmark, or none. A secret of your own stays when it changes.",
		listPlaceCandidates),
	command.AutocompleteOption("faction", "Who rules it, or nobody.", listFactionCandidates),
}

var whichPithOption = newPithOption("which", "Its name, or its number on the atlas.")

var gmPithCommand = &command.Definition{
	Name:        "gm pith",
	Description: "See a pith's secret, or rewrite it, remove it or add one beside it.",
	Permission:  command.PermissionGM,
	Options: slices.Concat([]command.Option{whichPithOption}, pithEditOptions, []command.Option{
		command.ChoiceOption("do",
			"Remove it, grow a new pith next to it from the other options, or tell the table its secret.",
			"remove", "add-beside", "reveal"),
	}),
	BuildModal: buildPithModal,
	Handle:     handlePith,
}

func buildPithModal(r *command.Request) (*discord.Modal, error) {
	id, err := resolvePith(r, "which")
	if err != nil {
		return nil, err
	}
	pith := r.Campaign.Forest.Pith(id)
	customID := playerview.EncodeCustomID(r.Command, "which", playerview.FormatIDOption(id))
	for field, checksum := range getShownChecksums(r, pith) {
		customID = playerview.AppendOption(customID, shownPrefix+field, checksum)
	}
	return &discord.Modal{
		CustomID: customID,
		Title:    "Rewrite " + pith.Name,
		Fields: []discord.ModalField{
			{CustomID: "name", Label: "Name", Value: pith.Name},
			{CustomID: "description", Label: "What the party finds", Value: pith.Description, Multiline: true},
			{CustomID: "secret", Label: "What only you know", Value: pith.Secret, Multiline: true, Optional: true},
		},
	}, nil
}

func handlePith(r *command.Request) (command.Outcome, error) {
	id, err := resolvePith(r, "which")
	if err != nil {
		return nil, err
	}
	edit, err := parsePithEdit(r)
	if err != nil {
		return nil, err
	}
	switch r.String("do") {
	case "remove":
		if r.HasAny(pithEditOptions...) {
			return nil, ruleerror.New(CodePithOptionsConflict)
		}
		return command.Apply{Action: rules.RemovePith{Pith: id}, ShowGMEvents: true}, nil
	case "reveal":
		return command.Apply{Action: rules.RevealSecret{Pith: id}}, nil
	case "add-beside":
		findAddedPith := func(f *forest.Forest) forest.PithID { return f.LastID() }
		return applyAndShowPith(r, rules.AddPith{AdjacentPithID: id, PithEdit: edit}, findAddedPith), nil
	}
	edit = omitUnchangedText(edit, getShownChecksums(r, r.Campaign.Forest.Pith(id)))
	if edit == (forest.PithEdit{}) {
		branches := gmview.RenderBranches(r.Campaign.Campaign, tables.LoadLibrary(), id)
		return command.NewReply(slices.Insert(branches, 0, renderPith(r, r.Campaign, id))...), nil
	}
	findEditedPith := func(*forest.Forest) forest.PithID { return id }
	return applyAndShowPith(r, rules.EditPith{Pith: id, PithEdit: edit}, findEditedPith), nil
}

func parsePithEdit(r *command.Request) (edit forest.PithEdit, err error) {
	edit = forest.PithEdit{Name: r.String("name"), Description: r.String("description")}
	if r.Has("secret") || r.Kind == discord.KindModalSubmit { // an emptied field removes the secret
		edit.Secret = new(r.String("secret"))
	}
	edit.Place, err = resolveOptionalID[forest.Row](r.String("place"), listPlaceCandidates(r), CodePlaceNameNotFound)
	if err != nil {
		return edit, err
	}
	edit.Faction, err = resolveOptionalID[forest.Faction](
		r.String("faction"), listFactionCandidates(r), CodeFactionNameNotFound)
	return edit, err
}

// shownPrefix begins the options of a modal that hold the checksum of each field's initial text.
const shownPrefix = "was-"

func computeChecksum(text string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), 36)
}

// getShownChecksums returns the checksums of the text that the request's modal first showed or, without one, of pith.
func getShownChecksums(r *command.Request, pith *forest.Pith) map[string]string {
	checksums := map[string]string{}
	for field, text := range map[string]string{"name": pith.Name, "description": pith.Description, "secret": pith.Secret} {
		checksums[field] = cmp.Or(r.String(shownPrefix+field), computeChecksum(text))
	}
	return checksums
}

// omitUnchangedText clears the fields of edit that the GM left as shown, so that they overwrite no newer edit.
func omitUnchangedText(edit forest.PithEdit, shownChecksums map[string]string) forest.PithEdit {
	if computeChecksum(edit.Name) == shownChecksums["name"] {
		edit.Name = ""
	}
	if computeChecksum(edit.Description) == shownChecksums["description"] {
		edit.Description = ""
	}
	if edit.Secret != nil && computeChecksum(*edit.Secret) == shownChecksums["secret"] {
		edit.Secret = nil
	}
	return edit
}

// applyAndShowPith applies action, and heads the reply with the pith that findPith selects in the edited forest.
func applyAndShowPith(
	r *command.Request,
	action rules.Action,
	findPith func(*forest.Forest) forest.PithID,
) command.Apply {
	return command.Apply{
		Action: action,
		EditReply: func(result *service.Result, messages []discord.Message) []discord.Message {
			details := renderPith(r, result.Campaign, findPith(result.Campaign.Forest))
			return slices.Insert(removeEphemeralMessages(messages), 0, details)
		},
	}
}

// renderPith omits what lies beyond the pith if the GM's own character is there.
func renderPith(r *command.Request, campaign *store.Campaign, id forest.PithID) discord.Message {
	view := campaign.View()
	hasCharacterThere := slices.ContainsFunc(view.LivingCharacters(), func(character rules.CharacterView) bool {
		if !r.OwnsCharacter(character) {
			return false
		}
		pith := view.Scene(character.Group).Pith
		return pith != nil && pith.ID == id
	})
	return gmview.RenderPith(campaign.Campaign, id, hasCharacterThere)
}
