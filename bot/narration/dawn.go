package narration

import (
	"fmt"

	"forestdeep/rules"
)

func renderCamped(e rules.Camped) []Line {
	switch {
	case e.Outside:
		return newLine("⛺", "%s rests beyond the trees.", e.Group).toSlice()
	case e.InShelter:
		return newLine("🛖", "%s beds down in shelter.", e.Group).toSlice()
	case e.FireExtinguished:
		return newLine("⛺", "%s puts out the fire, and camps with none.", e.Group).toSlice()
	case e.Kind == rules.Fire:
		return newLine("🔥", "%s camps and builds a fire.", e.Group).toSlice()
	}
	return newLine("⛺", "%s camps with no fire.", e.Group).toSlice()
}

func renderFireKept(e rules.FireKept) []Line {
	return newLine("🔥", "%s keeps a fire through the night.", e.Group).toSlice()
}

func renderDawned(e rules.Dawned, selector variantSelector) []Line {
	text := selector.selectOne(listDawnVariants(e))
	return []Line{{Icon: "🌄", Label: fmt.Sprintf("Day %d.", e.Day), Text: text, Bold: true}}
}

// listDawnVariants returns the variants with the highest enmity threshold that e reaches.
func listDawnVariants(e rules.Dawned) []string {
	variants := loadTextVariants()
	if e.Outside {
		return variants.DawnsOutside
	}
	highest := 0
	for threshold := range variants.Dawns {
		if threshold <= e.Enmity {
			highest = max(highest, threshold)
		}
	}
	return variants.Dawns[highest]
}

func renderDaysInterrupted(e rules.DaysInterrupted) []Line {
	lines := newLine(
		"⏳",
		"Time stops here, after %d of %d days: the table is needed.",
		e.ElapsedDayCount,
		e.Requested,
	).toSlice()
	for _, risk := range e.Risks {
		lines = append(lines, newLine("⚠️", "Another night like the last, and %s", DescribeRisk(risk)))
	}
	return lines
}

func renderScheduleSet(e rules.ScheduleSet) []Line {
	if e.Description == "" {
		return newLine("🕰️", "Dawn comes by the clock no longer.").toSlice()
	}
	return newLine("🕰️", "Dawn now comes by the clock: %s.", e.Description).toSlice()
}

var dawnBlockerTexts = map[rules.DawnBlocker]string{
	rules.BlockedByFog:        "Dawn waits until the Fog has been faced. At the next, standing orders answer.",
	rules.BlockedByChoice:     "Dawn waits for an answer to what you have met. By the next, the safest is taken.",
	rules.BlockedByFight:      "Dawn waits for the fight. At the next, it is fought out for you.",
	rules.BlockedByGM:         "Dawn waits until the GM lets play go on.",
	rules.BlockedByInactivity: "Nobody has stirred for two days. Dawn waits until somebody does.",
	rules.BlockedByCamp:       "Dawn waits for a camp to be chosen. If none is by the next, a fire is lit.",
}

func renderDawnBlocked(e rules.DawnBlocked) []Line {
	lines := newLine("⏳", "%s", dawnBlockerTexts[e.Blocker]).withBold().toSlice()
	if e.Blocker == rules.BlockedByCamp {
		for _, risk := range e.Risks {
			lines = append(lines, newLine("⚠️", "With no fire, %s", DescribeRisk(risk)))
		}
	}
	return lines
}
