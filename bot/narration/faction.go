package narration

import (
	"fmt"
	"regexp"
	"strings"

	"forestdeep/rules"
	"forestdeep/rules/content"
)

var sentenceStartPattern = regexp.MustCompile(`(^|[.?!] )\p{Ll}`)

// capitalizeSentences capitalizes each sentence of text, which may start with a name such as "the Ninth Queen".
func capitalizeSentences(text string) string {
	return sentenceStartPattern.ReplaceAllStringFunc(text, strings.ToUpper)
}

// FormatClock returns a clock as filled and empty marks, such as "●●○○".
func FormatClock(clock, clockMax int) string {
	return strings.Repeat("●", clock) + strings.Repeat("○", clockMax-clock)
}

// FormatStanding returns standing with its sign, such as "+1" or "−2".
func FormatStanding(standing int) string {
	return selectIf(standing > 0, "+", "") + formatNumber(standing)
}

func renderGoalRolled(e rules.GoalRolled) []Line {
	progress := selectIf(e.Roll >= rules.MinGoalRoll, "come nearer their aim, to", "still mean to")
	return newLine("⏳", "%s %s %s.", Capitalize(e.FactionName), progress, e.Aim).
		withCalculation("d%d %d, needs %d: clock %d of %d", rules.GoalDie, e.Roll, rules.MinGoalRoll, e.Clock, e.ClockMax).
		toSlice()
}

func renderGoalFinished(e rules.GoalFinished) []Line {
	if len(e.PithNames) == 0 {
		return newLine("⌛", "%s found nowhere to %s.", Capitalize(e.FactionName), e.Aim).toSlice()
	}
	return newLine("⌛", "%s have done what they meant to, at %s: %s.",
		Capitalize(e.FactionName), joinNames(e.PithNames), e.Aim).toSlice()
}

func renderTraceFound(e rules.TraceFound) []Line {
	return newLine("👑", "%s", e.Text).withCalculation("the work of %s", e.FactionName).toSlice()
}

func renderGoalHinted(e rules.GoalHinted) []Line {
	if e.IsTalk {
		return newLine("🗣️", "Talk of %s: %s", e.FactionName, capitalizeSentences(e.Text)).toSlice()
	}
	return newLine("👁️", "%s", e.Text).toSlice()
}

func renderHostilityShown(e rules.HostilityShown) []Line {
	return newLine("👑", "%s have not forgotten you.", Capitalize(e.Name)).
		withCalculation("standing %s: hostile", FormatStanding(e.Standing)).toSlice()
}

var parleyFormats = map[rules.ParleyTopic]string{
	rules.AskDemand:  "%s asks %s what they want, and is brought before %s.",
	rules.AskShelter: "%s asks %s for a night's shelter, and %s allows it.",
	rules.AskGuide:   "%s asks %s for a guide, and %s finds one.",
	rules.AskPact:    "%s asks %s for the Forest's terms, and %s goes to listen.",
}

func renderParleyOpened(e rules.ParleyOpened) []Line {
	return newLine("👑", parleyFormats[e.Topic], e.Name, e.FactionName, e.Leader).toSlice()
}

func renderFactionEdited(e rules.FactionEdited) []Line {
	return newLine("👑", "You have had a word with %s.", e.Name).toSlice()
}

// DescribeErrand returns where the bearer of the want must go, such as "Ash must reach the Moss Library".
func DescribeErrand(errand rules.WantErrand) string {
	if errand.Destination == content.TargetLibrary {
		return errand.Name + " must reach the Moss Library"
	}
	return errand.Name + " must get out of the Deep"
}

func renderWantErrand(e rules.WantErrand) []Line {
	return newLine("🌳", "For the Forest to have what it wants, %s.", DescribeErrand(e)).withBold().toSlice()
}

func renderSteadingFounded(e rules.SteadingFounded) []Line {
	return newLine("🏡", "You lay a hearthstone at %s, and nothing stops you.", e.PithName).
		withCalculation("a steading: no enmity for a campfire or stone").withBold().toSlice()
}

func renderDeedPermitted(rules.DeedPermitted) []Line {
	return []Line{{Calculation: "no enmity: this is your steading"}}
}

func renderRumourRenewed(e rules.RumourRenewed) []Line {
	return []Line{
		{Text: e.Lead},
		newLine("✨", "%s", e.Text).withCalculation("%s of the forest's centre", e.Bearing).withBold(),
	}
}

func renderWantGlimpsed(e rules.WantGlimpsed) []Line {
	text := fmt.Sprintf("Through the Fog, %s %s. It wants to be found.",
		joinNamesWithVerb(e.Names, "glimpses", "glimpse"), e.Text)
	line := newLine("👁️", "%s", text)
	if e.Bearing != nil {
		line = line.withCalculation("%s of the forest's centre", *e.Bearing)
	}
	return line.toSlice()
}

func renderFollowRolled(e rules.FollowRolled) []Line {
	text := selectIf(e.Roll == 1, "Something has come out of the trees after %s.", "Nothing comes in the night for %s.")
	return newLine("🌫️", text, e.ItemName).
		withCalculation("d%d %d: the Fog follows on 1", rules.FollowDie, e.Roll).toSlice()
}
