package narration

import (
	"fmt"
	"strings"

	"forestdeep/rules"
)

func renderCharacterJoined(e rules.CharacterJoined) []Line {
	lines := newLine("🥾", "%s joins the party.", e.Name).
		withCalculation("%s", summarizeCharacter(e.CharacterView)).toSlice()
	if e.Rumour != "" {
		lines = append(lines, Line{Icon: "✨", Text: e.Rumour})
	}
	return lines
}

func renderCharacterEdited(e rules.CharacterEdited) []Line {
	line := newLine("✒️", "%s's sheet is amended.", e.Name)
	if e.PreviousName != e.Name {
		line = newLine("✒️", "%s is now called %s.", e.PreviousName, e.Name)
	}
	return line.withCalculation("%s", summarizeCharacter(e.CharacterView)).toSlice()
}

func renderCharacterDeparted(e rules.CharacterDeparted) []Line {
	switch e.Fate {
	case rules.Boleman:
		return newLine("🌳", "%s stops, and listens, and does not move again. Bark closes over a new boleman.", e.Name).
			withBold().toSlice()
	case rules.Slain:
		return newLine("💀", "%s is slain. The Forest keeps what is left.", e.Name).withBold().toSlice()
	}
	return newLine("🏡", "%s retires from the expedition.", e.Name).toSlice()
}

func renderGroupSplit(e rules.GroupSplit) []Line {
	return newLine("↔️", "%s from %s.", joinNamesWithVerb(e.Leaving, "parts", "part"), joinNames(e.Staying)).toSlice()
}

func renderGroupsMerged(e rules.GroupsMerged) []Line {
	subject := joinNamesWithVerb(e.Arriving, "meets", "meet")
	line := newLine("🤝", "%s %s. They go on as one.", subject, joinNames(e.Waiting))
	if e.CampCancelled {
		line = line.withCalculation("a cold camp could now cost a life: choose again")
	}
	return line.withBold().toSlice()
}

// DescribeTraits lists the kind and the non-default flags of sheet: "elf, friend of the Deep".
func DescribeTraits(sheet rules.Sheet) string {
	traits := []string{string(sheet.Kind)}
	if sheet.Friend {
		traits = append(traits, "friend of the Deep")
	}
	if !sheet.Forager {
		traits = append(traits, "no forager")
	}
	return strings.Join(traits, ", ")
}

func summarizeCharacter(character rules.CharacterView) string {
	traits := DescribeTraits(character.Sheet)
	return fmt.Sprintf("%s, paranoia %d of %d", traits, character.Paranoia, character.ParanoiaMax)
}
