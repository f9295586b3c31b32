package bot_test

import (
	"slices"
	"strings"
	"testing"

	"forestdeep/bot/fakediscord"
	"forestdeep/bot/tables"
)

func TestSituationCard_KeepsItsTextAboveTheOutcomeAfterRepost(t *testing.T) {
	fx, situation := newExploringFixture(t, "Ash")
	ash, choice := fx.User("Ash"), situation.Choices[0]
	ash.ClickButton("Explore")
	ash.RunCommand("/look")
	fx.QueueRolls(1)
	ash.ClickButton(choice.Label).AssertContains(situation.Text + "\n👉 Ash: " + choice.Label)
}

func TestSituationCard_HasItsPathsInAMenu(t *testing.T) {
	fx, _ := newExploringFixture(t, "Ash")
	isPath := func(button fakediscord.Button) bool { return strings.HasPrefix(button.Label, "A: ") }
	card := fx.User("Ash").ClickButton("Explore").Messages()[0]
	if slices.ContainsFunc(card.Buttons(), isPath) {
		t.Errorf("got rows %+v, expected no path among the buttons", card.Rows)
	}
	fx.User("Ash").ClickButton("A: ").AssertContains("Ash goes")
}

func TestEncounterCard_ShowsItsTextOnceAfterAnOffering(t *testing.T) {
	fx, _ := newExploringFixture(t, "Ash")
	fx.GM().RunCommand("/gm apply effect:item target:salt")
	fx.GM().RunCommand("/gm encounter reaction:wary")
	text := fx.Campaign().Groups[0].Situation.Text
	card := fx.User("Ash").RunCommand("/use item:salt").AssertContains("friendly")
	if count := strings.Count(card.Text(), text); count != 1 {
		t.Errorf("got the encounter's text %d times, expected once", count)
	}
}

func TestSecretButton_ShowsOnlyTheGMALostGroupsOutcomes(t *testing.T) {
	fx, _ := newExploringFixture(t, "Ash")
	fx.GM().RunCommand("/gm apply effect:move target:lost")
	fx.GM().RunCommand("/gm encounter reaction:wary")
	open := fx.Campaign().Groups[0].Situation
	choices := tables.LoadLibrary().Situations[open.ID].Choices
	for _, choice := range choices {
		if choice.IsOffered(open.Reaction) {
			fx.GM().ClickButton("Secret").AssertEphemeral().AssertContains(findLongestPart(choice.Text))
			fx.User("Ash").ClickButton("Secret").AssertNotContains(findLongestPart(choice.Text))
		}
	}
}

func TestFightCard_StaysOneMessageOverManyRounds(t *testing.T) {
	fx, _ := newFightFixture(t, "Ash", "Briar", "Cole")
	fx.assertNewMessages(0, func() {
		for range 40 {
			fx.QueueRolls(2, 2, 2, 2, 2)
			fx.User("Ash").ClickButton("Next round")
		}
	})
	fx.waitForNewestCard("The party fights 2 Wolves", "Round 39.", "Round 40.")
}

func TestFogFightCard_DoesNotPromiseALostGroupAPith(t *testing.T) {
	fx, _ := newExploringFixture(t, "Ash")
	fx.GM().RunCommand("/gm apply effect:move target:lost")
	fx.QueueRolls(1)
	fx.GM().RunCommand("/gm fog")
	fx.User("Ash").RunCommand("/fog path number:1").AssertContains("[Yield · lost afresh]").AssertNotContains("dragged")
}

func TestFightCard_WarnsOnlyOfAFoeThatKills(t *testing.T) {
	fx, start := newFightFixture(t, "Ash")
	start.AssertNotContains("dies")
	fx.GM().RunCommand("/fight do:end")
	fx.GM().RunCommand("/gm apply effect:fight target:wight").AssertContains("Lose, and one of you dies")
}
