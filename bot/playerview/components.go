package playerview

import (
	"slices"

	"forestdeep/bot/discord"
)

// JoinButton opens the modal that creates a character.
var JoinButton = discord.Button{
	CustomID: EncodeCustomID("join", ModalOption, "1"), Label: "Join", Emoji: "🥾", Style: discord.StyleSuccess,
}

var helpButton = NewButton("❔", "How to play", "help")

// NewButton returns a button that runs command with options, given as alternating names and values.
func NewButton(emoji, label, command string, options ...string) discord.Button {
	return discord.Button{CustomID: EncodeCustomID(command, options...), Label: label, Emoji: emoji}
}

// NewChronicleButton returns a button that downloads the chronicle through command, "journal" or "gm journal".
func NewChronicleButton(command string) discord.Button {
	return NewButton("📜", "Chronicle", command, "download", "true")
}

func withPrimaryStyle(b discord.Button) discord.Button {
	b.Style = discord.StylePrimary
	return b
}

// includeButtonsIf returns buttons if condition is true, and otherwise nil.
func includeButtonsIf(condition bool, buttons ...discord.Button) []discord.Button {
	if condition {
		return buttons
	}
	return nil
}

func newRow(buttons ...discord.Button) discord.Row { return discord.Row{Buttons: buttons} }

// concatIntoRow returns one row with the buttons of all lists.
func concatIntoRow(lists ...[]discord.Button) discord.Row { return newRow(slices.Concat(lists...)...) }

func splitIntoRows(buttons []discord.Button, rowSize int) (rows []discord.Row) {
	for chunk := range slices.Chunk(buttons, rowSize) {
		rows = append(rows, newRow(chunk...))
	}
	return rows
}

// BuildChoiceRows returns choices as one row of buttons if they fit, and otherwise as select menus with placeholder.
func BuildChoiceRows(placeholder string, choices []discord.Button) (rows []discord.Row) {
	if len(choices) <= discord.MaxButtonsPerRow {
		return []discord.Row{newRow(choices...)}
	}
	for chunk := range slices.Chunk(choices, discord.MaxChoices) {
		rows = append(rows, discord.Row{MenuPlaceholder: placeholder, Buttons: chunk})
	}
	return rows
}
