package bot_test

import (
	"strings"
	"testing"
)

func TestGMCommands_RejectPlayers(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	for _, command := range fx.discord.Commands() {
		if !strings.HasPrefix(command.Name, "gm ") && command.Name != "forest export" && command.Name != "forest delete" {
			continue
		}
		line := "/" + command.Name
		for _, o := range command.Options {
			if o.Required && len(o.Choices) > 0 {
				line += " " + o.Name + ":" + o.Choices[0].Name
			} else if o.Required {
				line += " " + o.Name + ":1"
			}
			if !o.Autocomplete {
				continue
			}
			if names, _ := ash.RequestSuggestions(command.Name, o.Name, ""); len(names) > 0 {
				t.Errorf("/%s: got suggestions %v for a player, expected none", command.Name, names)
			}
		}
		ash.AssertRejected(line, "Only this campaign's GM")
	}
}

func TestHold_BlocksActionsUntilReleased(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash, gm := fx.User("Ash"), fx.GM()
	gm.RunCommand("/gm hold").AssertPublic().AssertContains("Play waits for the GM").AssertNotContains("[A:", "[Campfire")
	ash.AssertRejected("/travel to:A", "The GM is holding the party")
	ash.AssertRejected("/camp", "The GM is holding the party")
	fx.AssertUnchanged(func() { ash.ClickButton("Continue").AssertEphemeral().AssertContains("Only this campaign's GM") })
	gm.RunCommand("/gm hold").AssertContains("Play goes on")
	ash.ClickButton("A:").AssertContains("Ash goes")
}

func TestGMCommands_SetEnmityHuntAndWolfReaction(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm := fx.GM()
	gm.RunCommand("/gm enmity set:2 why:An old slight").AssertPublic().AssertContains("An old slight", "enmity 0 → 2")
	fx.QueueRolls(5, 6)
	gm.RunCommand("/gm wolves").AssertContains("The Wolves are gentle", "2d6 11 − enmity 2 = 9")
	gm.RunCommand("/gm hunt do:start").AssertContains("The Wolves are hunting").AssertNotContains("found on")
	gm.RunCommand("/gm wolves").AssertContains("hostile", "no roll")
	gm.RunCommand("/gm hunt do:end").AssertNotContains("· The Wolves are hunting")
	gm.RunCommand("/gm enmity change:-9").AssertContains("enmity 2 → 0")
	gm.AssertRejected("/gm enmity", "Give set or change")
	gm.AssertRejected("/gm enmity set:1 change:1", "not both")
}

func TestDawn_365DaysFitOneMessage(t *testing.T) {
	fx := newFixture(t, "Ash")
	fx.GM().RunCommand("/gm enmity set:400")
	year := fx.GM().RunCommand("/gm dawn days:365").AssertContains("363 days pass", "Day 366", "Enmity 35")
	if len(year.Messages()) != 1 || fx.Campaign().EntryCount < 365 {
		t.Fatalf(
			"got %d messages and %d journal entries, expected 1 and at least 365", len(year.Messages()),
			fx.Campaign().EntryCount,
		)
	}
}

func TestHide_ReducesEnmityUntilGroupMoves(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm := fx.GM()
	fx.User("Ash").RunCommand("/camp with:fire")
	gm.RunCommand("/gm hide who:Ash").AssertContains("Ash is hidden", "Hidden")
	gm.RunCommand("/gm dawn days:3").AssertContains("Enmity 2")
	fx.User("Ash").RunCommand("/travel to:A").AssertNotContains("Hidden")
}

func TestGMEnmity_SeparatesReasonFromCalculation(t *testing.T) {
	newFixture(t, "Ash").GM().RunCommand("/gm enmity set:15 why:They burned a hedge").
		AssertContains("They burned a hedge. enmity 0 → 15")
}
