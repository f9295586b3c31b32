package mapimage

import (
	"fmt"
	"strings"

	"forestdeep/bot/narration"
	"forestdeep/rules/normalize"
)

// maxAltTextLength is Discord's limit on an attachment's description.
const maxAltTextLength = 1024

func (l *layout) formatCaption() string {
	var parts []string
	seenCount := len(filterSeenNodes(l.nodes))
	switch {
	case l.Complete:
		parts = []string{"GM’s map", narration.FormatCount(seenCount, "pith")}
	case seenCount == 0:
		parts = []string{"Unexplored"}
	default:
		parts = []string{narration.FormatCount(seenCount, "pith") + " known"}
	}
	if l.Day > 0 {
		parts = append(parts, fmt.Sprint("day ", l.Day))
	}
	return strings.Join(parts, " · ")
}

// buildAltText describes the groups, then their piths, then the other piths, up to maxAltTextLength.
func (l *layout) buildAltText() string {
	prefix := "Map of"
	if l.isCropped {
		prefix = "Map of part of"
	}
	if !l.isFloor() {
		prefix += " the " + l.Level.String() + " of"
	}
	sentences := []string{fmt.Sprintf("%s %s: %s.", prefix, l.Title, strings.ReplaceAll(l.formatCaption(), " ·", ","))}
	for _, marker := range l.markers {
		sentences = append(sentences, fmt.Sprintf("%s: at %s.", marker.title, marker.node))
	}
	for _, hasGroup := range []bool{true, false} {
		for _, n := range l.visibleNodes {
			if l.hasGroupAt(n.ID) == hasGroup {
				sentences = append(sentences, l.describeExits(n))
			}
		}
	}
	return joinAltText(sentences)
}

func (n *node) String() string { return fmt.Sprintf("%s (%d)", n.Name, n.ID) }

func (l *layout) describeExits(n *node) string {
	var exits []string
	for _, scar := range n.listDrawnScars() {
		exits = append(exits, scar.Label)
	}
	if n.Entrance {
		exits = append(exits, "an entrance on the "+n.Side.String()+" side")
	}
	for _, path := range l.Paths {
		if path.From == n.ID || path.To == n.ID {
			description := fmt.Sprintf("%s to %d", path.Type, path.From+path.To-n.ID)
			if n.ID == l.letteredPith {
				description += formatLetterSuffix(l.findExitLetter(path))
			}
			exits = append(exits, description)
		}
	}
	for _, exit := range l.UnexploredExits {
		if exit.From == n.ID {
			suffix := formatLetterSuffix(l.getUnexploredExitLetter(exit))
			exits = append(exits, fmt.Sprintf("unexplored %s %s%s", exit.Type, exit.Bearing, suffix))
		}
	}
	exits = append(exits, l.describeLevelExits(n)...)
	return fmt.Sprintf("%s: %s.", n, normalize.JoinList(exits, "and"))
}

func formatLetterSuffix(letter string) string {
	if letter == "" {
		return ""
	}
	return " (" + letter + ")"
}

// joinAltText joins the leading sentences that fit in maxAltTextLength, and appends a suffix if it omits any.
func joinAltText(sentences []string) string {
	const truncationSuffix = " And more."
	text := sentences[0]
	for _, sentence := range sentences[1:] {
		// Discord counts UTF-16 code units. The UTF-8 byte count is an upper bound of that.
		if len(text)+1+len(sentence) > maxAltTextLength-len(truncationSuffix) {
			return text + truncationSuffix
		}
		text += " " + sentence
	}
	return text
}
