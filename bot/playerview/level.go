package playerview

import (
	"slices"
	"strings"

	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// maxListedTethers bounds the tethers on a card. The newest are shown.
const maxListedTethers = 3

// levelRules summarizes what each level gives and costs. The floor has no entry.
var levelRules = map[forest.Level]discord.Text{
	forest.CanopyLevel:   "Daylight and a view. Falls, and no fire, forage, hiding or horses",
	forest.RootwaysLevel: "Hidden from the hunt. No forage, and the dark costs double",
}

// FormatExitDirection returns the direction of exit: "north-east", or "up to the canopy" for a way to another level.
func FormatExitDirection(exit rules.ExitView) string {
	if !exit.Bearing.IsVertical() {
		return exit.Bearing.String()
	}
	vertical, compass, isSlanted := strings.Cut(exit.Bearing.Abbreviation(), " ")
	if isSlanted {
		compass = " (" + compass + ")"
	}
	return vertical + " to the " + exit.Level.String() + compass
}

func formatExit(exit rules.ExitView) string {
	if exit.Bearing.IsVertical() {
		return narration.Capitalize(FormatExitDirection(exit))
	}
	return narration.Capitalize(exit.Type.String()) + ", " + exit.Bearing.String()
}

// selectPreposition returns the word that joins formatExit to the name of the destination.
func selectPreposition(exit rules.ExitView) string {
	if exit.Bearing.IsVertical() {
		return "at"
	}
	return "to"
}

// renderWayRules returns the rules of the level that exit leads to, if it is a way off the floor.
func renderWayRules(exit rules.ExitView) discord.Text {
	return IncludeTextIf(exit.Bearing.IsVertical() && exit.Level != forest.FloorLevel, "-# "+levelRules[exit.Level])
}

func hasExitTo(s *rules.Scene, level forest.Level) bool {
	return slices.ContainsFunc(s.Exits, func(exit rules.ExitView) bool { return exit.Level == level })
}

func renderFallRisk(s *rules.Scene) discord.Text {
	return IncludeTextIf(
		s.Level == forest.CanopyLevel,
		discord.Textf("🍂 Each move risks a **fall**, 1 in %d.", rules.FallDie),
	)
}

func renderTethers(s *rules.Scene) discord.Text {
	var texts []discord.Text
	for _, tether := range s.Tethers[max(len(s.Tethers)-maxListedTethers, 0):] {
		texts = append(texts, discord.Textf("🐴 %s at %s", narration.FormatCount(tether.Horses, "horse"), tether.PithName))
	}
	return JoinWithDots(texts...)
}
