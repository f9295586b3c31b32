package playerview

import (
	"forestdeep/bot/discord"
	"forestdeep/rules"
)

// maxShownScars is the number of a pith's most recent scars that a scene describes.
const maxShownScars = 3

func renderScars(scars []rules.Scar) (text discord.Text) {
	for _, scar := range scars[max(len(scars)-maxShownScars, 0):] {
		text = JoinLines(text, FormatParagraphs("*", scar.Text))
	}
	return text
}
