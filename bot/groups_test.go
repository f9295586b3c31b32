package bot_test

import (
	"slices"
	"testing"
)

func TestSplit_EachGroupHasOwnMessageAndDawnWaitsForAll(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar", "Cole")
	ash, briar := fx.User("Ash"), fx.User("Briar")
	ash.ClickButton("Split up").AssertEphemeral()
	split := ash.ClickButton("Briar").AssertContains("Briar parts from Ash and Cole", "[Regroup]")
	ashScene, briarScene := split.Messages()[:1], split.Messages()[1:]
	fx.AssertUnchanged(func() { briar.clickButtonIn(ashScene, "A:").AssertContains("another group's") })
	briar.clickButtonIn(briarScene, "A:").AssertContains("Briar goes")
	ash.clickButtonIn(ashScene, "Campfire").AssertContains("Night waits for Briar")
	if dawn := briar.RunCommand("/camp with:no-fire").AssertContains("Day 2"); len(dawn.Messages()) != 2 {
		t.Errorf("got %d dawn messages, expected 2", len(dawn.Messages()))
	}
	ash.RunCommand("/travel to:A").AssertContains("Ash and Cole meet Briar")
}

func TestSplit_ParsesNameListVariants(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar", "Cole")
	ash := fx.User("Ash")
	fx.User("Dunn").RunCommand("/join intelligence:9 wisdom:9 name:Salt, and Pepper")
	_, suggestions := ash.RequestSuggestions("split", "who", "briar, sa")
	for _, names := range []string{
		suggestions[0], "bri, salt", "Briar and Salt, and Pepper", "salt, and pepper & BRIAR", "Briar，Salt,",
	} {
		ash.RunCommand("/split who:" + names).AssertContains("Briar and Salt, and Pepper part from Ash and Cole")
		ash.RunCommand("/regroup")
	}
	ash.AssertRejected("/split who:Briar, Zed", "Nobody in the party is called “Zed”")
}

func TestConsent_RequiresAnotherPlayersApproval(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	ash, briar := fx.User("Ash"), fx.User("Briar")
	fx.GM().RunCommand("/forest house-rules").AssertEphemeral().AssertContains("Any player acts for their group.")
	fx.GM().ClickButton("A move, camp").AssertContains("House rule: A move, camp")
	ash.RunCommand("/help topic:travel").AssertContains("needs a second player's tap")

	var proposal response
	fx.AssertUnchanged(func() {
		proposal = ash.RunCommand("/camp with:fire").AssertPublic().AssertContains("Ash would camp with a fire")
		ash.ClickButton("Agree").AssertEphemeral().AssertContains("another player")
		fx.User("Lurker").ClickButton("Agree").AssertEphemeral().AssertContains("another player")
	})
	if !slices.Equal(proposal.MentionedUserIDs(), []string{briar.ID}) {
		t.Errorf("got mentions %v, expected only Briar", proposal.MentionedUserIDs())
	}
	fx.RestartBot()
	briar.ClickButtonOn(proposal, "Agree").AssertContains("Briar, seconding Ash", "Day 2")
	fx.AssertUnchanged(func() { briar.ClickButtonOn(proposal, "Agree").AssertContains(staleButtonText) })
}

func TestConsent_AcceptsEveryDestinationSyntax(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	fx.GM().RunCommand("/forest house-rules rule:consent:second")
	fx.GM().RunCommand("/gm set who:Ash moves:9")
	for _, testCase := range [][2]string{
		{"a", "take path A"}, {"welcome mat", "go to Welcome Mat"}, {"out", "leave the Deep"},
	} {
		fx.User("Ash").RunCommand("/travel to:" + testCase[0]).AssertContains(testCase[1])
		fx.User("Briar").ClickButton("Agree").AssertPublic().AssertContains("👣")
	}
}

func TestConsent_CannotBeBypassedByRegrouping(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	fx.GM().RunCommand("/forest house-rules rule:consent:second")
	fx.User("Ash").RunCommand("/split who:Ash")
	fx.User("Ash").RunCommand("/camp with:no-fire")
	fx.AssertUnchanged(func() { fx.User("Ash").RunCommand("/regroup").AssertContains("needs a tap") })
	fx.User("Briar").ClickButton("Agree").AssertContains("Day 2")
}

func TestJoin_AddsToClickedGroupAndShowsRumour(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar", "Cole")
	fx.User("Ash").RunCommand("/camp with:fire")
	fx.User("Briar").RunCommand("/split who:Briar")
	fx.User("Dunn").ClickButton("Join").SubmitModal(nil).
		AssertContains("Briar 23/24 · Dunn", fx.Campaign().Forest.Rumour.Text)
}
