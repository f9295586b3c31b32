package handlers

import (
	"regexp"
	"strconv"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// armourField is the modal's AC. Unlike the integer option "ac", it also accepts "descending [ascending]".
const armourField = "armour"

var armourPattern = regexp.MustCompile(`^(?:(\d{1,2})|-?\d{0,2} ?[\[(] ?(\d{1,2}) ?[\])])$`)

// buildCombatModal holds the fighting numbers of character, for which the five fields of buildSheetModal have no room.
func buildCombatModal(character rules.CharacterView) *discord.Modal {
	newField := func(customID, label string, value *int) discord.ModalField {
		field := discord.ModalField{CustomID: customID, Label: label, Optional: true}
		if value != nil {
			field.Value = strconv.Itoa(*value)
		}
		return field
	}
	return &discord.Modal{
		CustomID: playerview.EncodeCustomID("character edit",
			command.ActorOption, playerview.FormatIDOption(character.ID), playerview.CombatFormOption, "1"),
		Title: character.Name + " in a fight",
		Fields: []discord.ModalField{
			newField("hd", "HD or level (2 if blank)", character.HD),
			newField("hp", "Hit points (from HD if blank)", character.HP),
			newField(armourField, "AC, as 12 or 7 [12] (13 if blank)", character.AC),
			newField("attack", "Attack bonus (from HD if blank)", character.Attack),
			{CustomID: "damage", Label: "Damage, such as 1d8 (1d6 if blank)", Value: character.Damage, Optional: true},
		},
	}
}

// mergeCombatForm returns sheet with its fighting numbers replaced by those of the modal. A blank field clears one.
func mergeCombatForm(sheet rules.Sheet, options command.Options) (rules.Sheet, error) {
	sheet.HD, sheet.HP, sheet.Attack = options.Int("hd"), options.Int("hp"), options.Int("attack")
	sheet.Damage, sheet.AC = options.String("damage"), nil
	input := normalize.CleanLine(options.String(armourField))
	if input == "" {
		return sheet, nil
	}
	match := armourPattern.FindStringSubmatch(input)
	if match == nil {
		return sheet, ruleerror.New(CodeACUnreadable, "input", command.TruncateInput(input))
	}
	ac, err := strconv.Atoi(match[1] + match[2])
	sheet.AC = &ac
	return sheet, err
}
