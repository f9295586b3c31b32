package narration

import (
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// renderLevelChange returns the line for a move between the floor and another level.
func renderLevelChange(e rules.Walked) []Line {
	switch e.Level {
	case forest.CanopyLevel:
		return newLine("🧗", "%s climbs, bough over bough, to %s.", e.Group, e.To).toSlice()
	case forest.RootwaysLevel:
		return newLine("🕳️", "%s crawls down under the roots, to %s.", e.Group, e.To).toSlice()
	}
	verb := selectIf(e.Path == forest.CanopyWay, "climbs down out of the light", "comes up out of the earth")
	return newLine("👣", "%s %s, to %s.", e.Group, verb, e.To).toSlice()
}

func renderCharacterSlipped(e rules.CharacterSlipped) []Line {
	return newLine("🍂", "A bough gives way, and %s falls a long way before another catches them.", e.Name).
		withCalculation("d%d 1", rules.FallDie).toSlice()
}

func renderHorsesTethered(e rules.HorsesTethered) []Line {
	return newLine("🐴", "You leave %s tied at %s.", FormatCount(e.Horses, "horse"), e.PithName).toSlice()
}

func renderHorsesCollected(e rules.HorsesCollected) []Line {
	return newLine("🐴", "You untie the %s that waited here.", FormatCount(e.Horses, "horse")).toSlice()
}
