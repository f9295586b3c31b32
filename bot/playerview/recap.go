package playerview

import (
	"forestdeep/bot/discord"
	"forestdeep/rules"
)

// maxRecapLineLength bounds the runes of one RecapLine.
const maxRecapLineLength = 160

// A RecapLine is one public event that a user missed.
type RecapLine struct {
	Day  int
	Text string
}

// RenderRecap returns an ephemeral message with lines, which follow sinceDay, and the state of userID's characters.
func RenderRecap(v rules.View, userID string, sinceDay int, lines []RecapLine) discord.Message {
	var events, characters []discord.Text
	for _, line := range lines {
		text := []rune(line.Text)
		if len(text) > maxRecapLineLength {
			text = append(text[:maxRecapLineLength-1], '…')
		}
		events = append(events, discord.Textf("**Day %d** %s", line.Day, string(text)))
	}
	for _, m := range v.LivingCharacters() {
		if m.Player == userID && len(characters) < maxListedNames {
			characters = append(characters,
				discord.Textf("📍 %s · %s 🧠 %s", FormatLocation(v.Scene(m.Group)), m.Name, formatParanoia(m)))
		}
	}
	message := NewEphemeralMessage(JoinParagraphs(
		JoinLines(events...), JoinLines(JoinLines(characters...), "-# /journal has it all."),
	))
	message.Title, message.Footer = discord.Textf("Since day %d", sinceDay), FormatFooter(v.Party(), "")
	return message
}
