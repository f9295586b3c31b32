package bot_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestChronicle_KeepsCalculationsWithTextAndPlotsDayOne(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash, gm := fx.User("Ash"), fx.GM()
	gm.RunCommand("/gm enmity change:15 why:They burned a hedge")
	ash.RunCommand("/moss question:Where is my sister?")
	ash.ClickButton("Eat the moss")
	gm.RunCommand("/gm dawn")
	page := ash.RunCommand("/journal download:true").FirstAttachment()
	for _, pattern := range []string{
		`They burned a hedge\.? <small class="calculation">\(enmity 0 → 15\)</small>`,
		`<strong>Ash eats the moss[^<]* <small class="calculation">\([^<]+\)</small></strong>`,
		`<text x="38" y="144" text-anchor="middle">1</text>`,
	} {
		if !regexp.MustCompile(pattern).Match(page) {
			t.Errorf("chronicle does not match %s", pattern)
		}
	}
}

func TestChronicle_TellsFightAndCollapsesItsRounds(t *testing.T) {
	fx, _ := newFightFixture(t, "Ash", "Briar", "Cole")
	ash := fx.User("Ash")
	ash.RunCommand("/roll dice:1d6")
	fx.QueueRolls(2, 2, 2, 2, 2) // every attack misses
	ash.ClickButton("Next round")
	fx.GM().RunCommand("/fight do:end")
	ash.RunCommand("/note text:Round 1. We roll no dice")
	_, day, _ := strings.Cut(string(ash.RunCommand("/journal download:true").FirstAttachment()), `<article class="day"`)
	story, routine, _ := strings.Cut(day, `<details class="routine">`)
	for text, isRoutine := range map[string]bool{
		"The party fights 2 Wolves": false, "The GM ends the fight": false, "We roll no dice": false,
		"Round 1. You miss": true, "Ash rolls": true,
	} {
		inStory, inRoutine := strings.Contains(story, text), strings.Contains(routine, text)
		if inStory == isRoutine || inRoutine != isRoutine {
			t.Errorf("%q: got story %t and routine %t, expected routine %t", text, inStory, inRoutine, isRoutine)
		}
	}
}
