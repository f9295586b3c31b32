package playerview

import (
	"strings"

	"forestdeep/bot/discord"
)

// JoinLines joins the non-empty parts with line breaks.
func JoinLines(parts ...discord.Text) discord.Text { return discord.Join("\n", parts...) }

// JoinParagraphs joins the non-empty parts with blank lines.
func JoinParagraphs(parts ...discord.Text) discord.Text { return discord.Join("\n\n", parts...) }

// JoinWithDots joins the non-empty parts with middle dots.
func JoinWithDots(parts ...discord.Text) discord.Text { return discord.Join(" · ", parts...) }

// IncludeTextIf returns text if condition is true, and otherwise empty text, which the Join functions skip.
func IncludeTextIf(condition bool, text discord.Text) discord.Text {
	if condition {
		return text
	}
	return ""
}

// FormatParagraphs escapes text and encloses each of its lines in marker, since emphasis cannot span paragraphs.
func FormatParagraphs(marker discord.Text, text string) discord.Text {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if line != "" {
			lines[i] = string(marker + discord.EscapeMarkdown(line) + marker)
		}
	}
	return discord.Text(strings.Join(lines, "\n"))
}
