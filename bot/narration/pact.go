package narration

import (
	"cmp"
	"fmt"

	"forestdeep/rules"
	"forestdeep/rules/content"
)

var pactTermTexts = map[content.PactTerm]string{
	content.NoFire: "no fire", content.NoLight: "no light", content.NoOffence: "no deed that offends",
}

// DescribePactTerm returns what pact still requires, such as "no fire for 2 nights".
func DescribePactTerm(pact rules.Pact) string {
	nights := FormatCount(pact.NightsLeft, "night")
	term := pactTermTexts[pact.Term] + " for " + nights
	switch pact.Term {
	case content.Visit:
		term = fmt.Sprintf("reach %s within %s", pact.PithName, nights)
	case content.Judged:
		term = "within " + nights
	}
	return selectIf(pact.Text == "", term, "“"+pact.Text+"”, "+term)
}

// DescribePactBoon returns what keeping pact earns, such as "enmity −10, no hunt for 3 dawns".
func DescribePactBoon(pact rules.Pact) string {
	boon := cmp.Or(FormatEffects(pact.Boon), "nothing")
	return boon + selectIf(pact.Protection > 0, ", no hunt for "+FormatCount(pact.Protection, "dawn"), "")
}

func renderPactVoided(rules.PactVoided) []Line {
	return newLine("🤝", "The Forest lets the pact drop.").toSlice()
}

func renderHuntWaived(e rules.HuntWaived) []Line {
	return newLine("🐺", "The Wolves keep their side of the pact.").
		withCalculation("no hunt until after day %d", e.LastDay).toSlice()
}

func renderPactUnavailable(rules.PactUnavailable) []Line {
	return newLine("🤝", "The Forest has no bargain for you now.").toSlice()
}

func renderPactMade(e rules.PactMade) []Line {
	return newLine("🤝", "A pact with the Forest: %s.", DescribePactTerm(e.Pact)).withBold().toSlice()
}

func renderPactEnded(e rules.PactEnded) []Line {
	line := newLine("🤝", "The pact is %s.", selectIf(e.Kept, "kept", "broken")).withBold()
	if e.Protection > 0 {
		line = line.withCalculation("no hunt for %s", FormatCount(e.Protection, "dawn"))
	}
	return []Line{line, {Text: cmp.Or(e.Text, "The Forest takes note.")}}
}
