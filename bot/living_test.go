package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/dice"
)

// newExploringFixture is newFixtureInDeep in living mode. It also returns a built-in situation whose first choice has
// a check and needs nothing, and makes that the situation of the party's pith.
func newExploringFixture(t *testing.T, players ...string) (*fixture, *content.Situation) {
	fx := newFixtureInDeep(t, players...)
	fx.GM().RunCommand("/forest house-rules mode:living").AssertContains("The forest is living")
	var selectedSecret string
	library := tables.LoadLibrary()
	for secret, situation := range library.SituationBySecret {
		first := situation.Choices[0]
		isFreeCheck := first.Check != "" && first.IsUnconditional() && first.Cost == nil
		if isFreeCheck && !situation.Binding && secret > selectedSecret {
			selectedSecret = secret
		}
	}
	fx.GM().RunCommand(fmt.Sprintf("/gm pith which:#%d secret:%s", fx.Campaign().Groups[0].Pith, selectedSecret))
	return fx, library.SituationBySecret[selectedSecret]
}

// findLongestPart returns the longest part of text that has no placeholder.
func findLongestPart(text string) string {
	return slices.MaxFunc(strings.Split(text, "{name}"), func(a, b string) int { return len(a) - len(b) })
}

func TestExplore_ShowsChancesButNoOutcomeAndSurvivesRestartAndUndo(t *testing.T) {
	fx, situation := newExploringFixture(t, "Ash", "Briar")
	ash, choice := fx.User("Ash"), situation.Choices[0]
	passText, failText := findLongestPart(choice.Text), findLongestPart(choice.Failure.Text)
	card := ash.ClickButton("Explore").AssertContains("Ash 60% · Briar 60%").AssertNotContains(passText, failText)
	if count := strings.Count(card.Text(), situation.Text); count != 1 {
		t.Errorf("got the situation's text %d times, expected once", count)
	}
	fx.GM().ClickButton("Secret").AssertEphemeral().AssertContains(passText, failText)
	fx.RestartBot()
	fx.QueueRolls(13)
	fx.User("Briar").ClickButton(choice.Label).AssertContains("Briar fails", failText).AssertNotContains(passText)
	fx.GM().RunCommand("/gm undo")
	fx.QueueRolls(12)
	ash.RunCommand("/explore choice:1").AssertContains("Ash passes", passText)
}

func TestExplore_OwnSecretCallsGMAtHandOrOffersOracle(t *testing.T) {
	fx, _ := newExploringFixture(t, "Ash")
	gm, ash := fx.GM(), fx.User("Ash")
	gm.RunCommand(fmt.Sprintf("/gm pith which:#%d secret:The well coughs.", fx.Campaign().Groups[0].Pith))
	ash.RunCommand("/explore").AssertContains("The GM knows what").AssertNotContains("coughs")
	ash.ClickButton("Reveal").AssertEphemeral().AssertNotContains("coughs")
	gm.ClickButton("Reveal").AssertContains("The well coughs.")
	gm.RunCommand("/gm undo")
	gm.RunCommand("/gm undo")
	gm.RunCommand("/join name:Moth intelligence:9 wisdom:9")
	ash.RunCommand("/explore").AssertContains("[Ask the oracle]").AssertNotContains("coughs")
}

func TestGMApply_ShowsReasonAndArithmeticAndKeepsClockSecret(t *testing.T) {
	fx, _ := newExploringFixture(t, "Ash", "Briar")
	gm := fx.GM()
	gm.AssertRejected("/gm apply effect:paranoia amount:-2", "who")
	gm.AssertRejected("/gm apply effect:enmity amount:lots", "amount")
	gm.AssertRejected("/gm apply effect:standing amount:1", "target")
	fx.QueueRolls(3)
	gm.RunCommand("/gm apply effect:paranoia amount:−d6 who:Ash reason:The well coughed.").
		AssertContains("The well coughed.", "Ash 23 − 3 = 20")
	gm.RunCommand("/gm apply effect:standing amount:+2 target:ants")
	gm.RunCommand("/gm apply effect:clock amount:1 target:ants")
	gm.RunCommand("/gm apply effect:item target:warm-spyglass who:Briar")
	fx.User("Ash").RunCommand("/party").AssertContains("the Ants +2", "with Briar")
	fx.User("Ash").RunCommand("/journal").AssertNotContains("clock")
}

func TestLivingState_SurvivesExport(t *testing.T) {
	fx, _ := newExploringFixture(t, "Ash")
	for _, line := range []string{
		"/gm apply effect:item target:warm-spyglass", "/gm apply effect:scar target:grave", "/gm apply effect:shelter",
		"/gm apply effect:pact", "/explore choice:1", "/gm encounter",
	} {
		fx.GM().RunCommand(line)
	}
	export := fx.GM().RunCommand("/forest export")
	if diff := cmp.Diff(fx.Campaign().State, export.ParseExport().State); diff != "" {
		t.Errorf("state (-stored +exported):\n%s", diff)
	}
	if state := fx.Campaign().State; len(state.Pacts) == 0 || state.Groups[0].Situation == nil {
		t.Errorf("got %+v, expected a pact and an open situation", state)
	}
}

func TestClassicMode_ShowsNothingLiving(t *testing.T) {
	ash := newFixtureInDeep(t, "Ash").User("Ash")
	ash.RunCommand("/look").AssertNotContains("Explore", "Hide")
	ash.RunCommand("/help topic:commands").AssertNotContains("explore", "Signs")
	ash.AssertRejected("/explore", "classic")
}

// alterLivingSecrets returns a copy of c with different secrets, except those of the forest that signs disclose.
func alterLivingSecrets(c rules.Campaign) rules.Campaign {
	c.Forest = new(*c.Forest)
	c.Forest.Piths, c.Factions = slices.Clone(c.Forest.Piths), slices.Clone(c.Factions)
	for i := range c.Forest.Piths {
		c.Forest.Piths[i].Secret = ""
	}
	for i := range c.Factions {
		c.Factions[i].Clock = c.Factions[i].ClockMax - c.Factions[i].Clock
	}
	c.OmenID, c.MetEncounters = "another", nil
	return c
}

func TestLivingRandomPlay_OutputHasNoSecretOrUntakenOutcome(t *testing.T) {
	fx := newEmptyFixture(t)
	fx.roller = dice.NewSeededRoller("living dice")
	gm, random, openCount := fx.GM(), dice.NewSeededRoller("living clicks"), 0
	gm.RunCommand("/forest create size:medium seed:living")
	for range 120 {
		if len(fx.Campaign().Characters) == 0 {
			gm.RunCommand("/join name:Ash intelligence:30 wisdom:30")
		}
		game := fx.Campaign().Campaign
		if open := game.Groups[0].Situation; open != nil && !open.IsCustom() {
			openCount++
			capture := func() string { return gm.RunCommand("/look").Text() + gm.RunCommand("/party").Text() }
			expected := capture()
			fx.replaceCampaign(alterLivingSecrets(game))
			if diff := cmp.Diff(expected, capture()); diff != "" {
				t.Fatalf("the output depends on a secret:\n%s", diff)
			}
			fx.replaceCampaign(game)
			for _, choice := range tables.LoadLibrary().Situations[open.ID].Choices {
				for _, outcome := range choice.Outcomes() {
					if strings.Contains(expected, findLongestPart(outcome.Text)) {
						t.Fatalf("the card of %s shows the outcome %q", open.ID, outcome.Text)
					}
				}
			}
		}
		labels := slices.DeleteFunc(gm.RunCommand("/look").Labels(), skippedLabelPattern.MatchString)
		gm.clickAndConfirm(labels[random.IntN(min(len(labels), 5))])
	}
	if openCount < 5 {
		t.Errorf("got %d open situations, expected at least 5", openCount)
	}
}
