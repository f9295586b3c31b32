package handlers

import (
	"cmp"
	"strconv"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

var (
	nameOption         = command.StringOption("name", "What the party calls them.", rules.MaxNameLength)
	intelligenceOption = command.IntOption("intelligence", "With wisdom, it makes their paranoia.", 1, rules.MaxScore)
	wisdomOption       = command.IntOption("wisdom", "With intelligence, it makes their paranoia.", 1, rules.MaxScore)

	optionalSheetOptions = []command.Option{
		command.ChoiceOption("kind", "The Forest pardons minor deeds in elves and druids.",
			rules.Mortal, rules.Elf, rules.Druid),
		command.BoolOption("friend", "Friends of the Deep travel twice as fast."),
		command.BoolOption("forager", "A forager feeds ten mouths. True unless you say not."),
		command.IntOption("hd", "Hit dice, for the Fog's creature to copy.", 0, rules.MaxScore),
		command.IntOption("attack", "Attack bonus.", -rules.MaxScore, rules.MaxScore),
		command.StringOption("damage", "Damage, such as 1d8.", rules.MaxNameLength),
		command.IntOption("hp", "Hit points when unhurt, in a living forest. From HD, unless you say.", 1, rules.MaxHP),
		command.IntOption("ac", "Ascending armour class, in a living forest. 13, unless you say.", 0, rules.MaxAC),
		command.IntOption("paranoia", "Their whole pool, in place of intelligence and wisdom.", 2, 2*rules.MaxScore),
	}
	sheetOptions = append([]command.Option{nameOption, intelligenceOption, wisdomOption}, optionalSheetOptions...)

	defaultSheet = rules.Sheet{Intelligence: 10, Wisdom: 10, Kind: rules.Mortal, Forager: true}
)

// minRolledScore is the lowest score that 3d6 gives. A lower input is probably a modifier.
const minRolledScore = 3

// buildScorePrompt returns a question if the request changes a score to less than minRolledScore, and otherwise nil.
func buildScorePrompt(r *command.Request, before, after rules.Sheet) *command.ConfirmationPrompt {
	isUnchanged := before.Intelligence == after.Intelligence && before.Wisdom == after.Wisdom
	if isUnchanged || r.Has("paranoia") || min(after.Intelligence, after.Wisdom) >= minRolledScore {
		return nil
	}
	return &command.ConfirmationPrompt{
		ButtonLabel: "They are scores",
		Text: discord.Textf(
			"Intelligence %d and wisdom %d give %s only **%d paranoia**. Are they scores, and not modifiers? "+
				"Scores usually run from 3 to 18. If your game has none, give **paranoia** in their place: 21 is ordinary.",
			after.Intelligence,
			after.Wisdom,
			after.Name,
			after.Intelligence+after.Wisdom,
		),
	}
}

// mergeSheet returns base with the given options applied. The option "paranoia" sets both scores to half of it.
func mergeSheet(base rules.Sheet, options command.Options) (rules.Sheet, error) {
	if options.Has(playerview.CombatFormOption) {
		return mergeCombatForm(base, options)
	}
	if paranoia := options.Int("paranoia"); paranoia != nil {
		if options.HasAny(intelligenceOption, wisdomOption) {
			return base, ruleerror.New(CodeScoresAndParanoia)
		}
		base.Intelligence, base.Wisdom = (*paranoia+1)/2, *paranoia/2
	}
	return rules.Sheet{
		Name:         cmp.Or(normalize.CleanName(options.String("name")), base.Name),
		Kind:         cmp.Or(rules.Kind(options.String("kind")), base.Kind),
		Intelligence: options.IntOr("intelligence", base.Intelligence),
		Wisdom:       options.IntOr("wisdom", base.Wisdom),
		Friend:       options.BoolOr("friend", base.Friend),
		Forager:      options.BoolOr("forager", base.Forager),
		HD:           cmp.Or(options.Int("hd"), base.HD),
		Attack:       cmp.Or(options.Int("attack"), base.Attack),
		Damage:       cmp.Or(options.String("damage"), base.Damage),
		HP:           cmp.Or(options.Int("hp"), base.HP),
		AC:           cmp.Or(options.Int("ac"), base.AC),
	}, nil
}

// buildSheetModal holds the five most important options, which is Discord's limit for a modal.
func buildSheetModal(customID, title string, sheet rules.Sheet) *discord.Modal {
	friend := "no"
	if sheet.Friend {
		friend = "yes"
	}
	return &discord.Modal{CustomID: customID, Title: title, Fields: []discord.ModalField{
		{CustomID: "name", Label: "Name", Value: sheet.Name},
		{CustomID: "intelligence", Label: "Intelligence (the score, such as 12)", Value: strconv.Itoa(sheet.Intelligence)},
		{CustomID: "wisdom", Label: "Wisdom (the score, such as 12)", Value: strconv.Itoa(sheet.Wisdom)},
		{CustomID: "kind", Label: "Elf or druid?", Value: string(sheet.Kind), Optional: true, Choices: []discord.Choice{
			{Name: "Neither: a mortal", Value: string(rules.Mortal)},
			{Name: "An elf", Value: string(rules.Elf)},
			{Name: "A druid", Value: string(rules.Druid)},
		}},
		{
			CustomID: "friend", Label: "Friend of the Deep? Only if your GM says so", Value: friend, Optional: true,
			Choices: []discord.Choice{{Name: "No", Value: "no"}, {Name: "Yes", Value: "yes"}},
		},
	}}
}
