package playerview

import (
	"slices"

	"forestdeep/bot/discord"
	"forestdeep/rules"
)

// addMossAnswerButton adds the GM's button that answers the first pending question to the moss. It goes in the last
// row of buttons that has room, or else in a row of its own.
func addMossAnswerButton(rows []discord.Row, s *rules.Scene) []discord.Row {
	if len(s.MossAskers) == 0 {
		return rows
	}
	asker := s.MossAskers[0]
	button := NewButton("🌿", "Answer "+asker.Name+" (GM)", "gm whisper", "who", FormatIDOption(asker.ID), ModalOption, "1")
	for i, row := range slices.Backward(rows) {
		if row.MenuPlaceholder == "" && len(row.Buttons) < discord.MaxButtonsPerRow {
			rows[i].Buttons = append(slices.Clip(row.Buttons), button)
			return rows
		}
	}
	if len(rows) < discord.MaxRows-1 { // one row stays free for ListenRow
		return append(rows, newRow(button))
	}
	return rows
}
