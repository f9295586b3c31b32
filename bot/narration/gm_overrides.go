package narration

import (
	"fmt"
	"strings"

	"forestdeep/rules"
)

func renderCharacterOverridden(e rules.CharacterOverridden) []Line {
	var changes []string
	addNumber := func(label string, value *int) {
		if value != nil {
			changes = append(changes, fmt.Sprintf("%s %d", label, *value))
		}
	}
	addNumber("paranoia", e.Paranoia)
	addNumber("hp", e.HP)
	addNumber("clock", e.Clock)
	addNumber("moves left", e.Moves)
	addNumber("Fogs met", e.FogCount)
	if e.Fate != "" {
		changes = append(changes, string(e.Fate))
	}
	if e.NewPlayer {
		changes = append(changes, "a new player")
	}
	return newLine("✒️", "The GM amends %s.", e.Name).withCalculation("%s", strings.Join(changes, ", ")).toSlice()
}

func renderGroupRelocated(e rules.GroupRelocated) []Line {
	location := "at " + e.Destination
	if e.Lost {
		location = "lost"
	} else if e.Destination == "" {
		location = "outside"
	}
	return newLine("🌀", "The trees shift, and %s is %s.", FormatMidSentence(e.Group), location).toSlice()
}

func renderPithRevealed(e rules.PithRevealed) []Line {
	return newLine("🗺️", "%s %s the map.", e.Name, selectIf(e.Hidden, "fades from", "is now on")).toSlice()
}

func renderPithEdited(e rules.PithEdited) []Line {
	change := "is rewritten"
	if e.Added {
		change = "has grown"
	} else if e.Removed {
		change = "is gone"
	}
	if e.WasEntrance {
		change += ", and with it an entrance"
	}
	return newLine("✒️", "Pith %d, %s, %s.", e.Pith, e.Name, change).toSlice()
}

func renderPathEdited(e rules.PathEdited) []Line {
	change := selectIf(e.Removed, "joined no longer", "joined: "+e.Type.String())
	return newLine("✒️", "%s and %s are %s.", e.From, e.To, change).toSlice()
}

func renderSurroundingsChanged(e rules.SurroundingsChanged) []Line {
	return newLine("🌲", "The Forest shifts around %s.", FormatMidSentence(e.Group)).toSlice()
}
