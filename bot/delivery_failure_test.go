package bot_test

import (
	"slices"
	"strings"
	"testing"

	"forestdeep/bot/fakediscord/discordtest"
)

func TestOutbox_ReplacesFilteredMessageWithNotice(t *testing.T) {
	fx := newScheduledFixture(t)
	discordtest.InjectFault(
		fx.discord, discordtest.Fault{Route: "POST .*/messages", Status: 400, Body: `{"code": 200000}`},
	)
	fx.AdvanceClock(day)
	fx.WaitForDelivery("would not let the bot show")
	fx.User("Ash").RunCommand("/journal").AssertContains("Day 2.")
}

func TestOutbox_DigestAbbreviates365Days(t *testing.T) {
	fx := newFixture(t, "Ash")
	fx.GM().RunCommand("/forest house-rules rule:morning:secret")
	fx.runDuringOutage(func() { fx.GM().RunCommand("/gm dawn days:365") })
	fx.WaitForDelivery("days pass")
}

func TestHandle_AppliesAndDeliversOnceOnCallbackFailure(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	discordtest.InjectFault(fx.discord, discordtest.Fault{Route: "POST .*/callback", AfterHandling: true})
	fx.User("Ash").RunCommand("/camp with:fire")
	fx.WaitForDelivery("Day 2.")
	fx.User("Ash").RunCommand("/look").AssertContains("Day 2")
}

func TestInput_IsEscapedAndMentionsNobodyInEveryView(t *testing.T) {
	const userText = "``` @everyone <@&123> ||x||"
	fx := newEmptyFixture(t)
	gm, ash := fx.GM(), fx.User("Ash")
	gm.RunCommandWithFile(
		"/forest create mode:classic size:small only-mine:true name:"+userText+" places:", []byte("Place\n"+userText+"\n"),
	)
	ash.RunCommand("/join intelligence:12 wisdom:12 name:" + userText)
	ash.EnterDeep().AssertContains(`@everyone`)
	pithName := fx.Campaign().Forest.Pith(fx.Campaign().Groups[0].Pith).Name
	for _, line := range []string{
		"/note text:", "/roll dice:d6 label:", "/gm enmity set:1 why:", "/gm whisper who:#1 text:",
		"/gm pith which:" + pithName + " name:",
	} {
		gm.RunCommand(line + userText).AssertContains("@everyone")
	}
	for _, line := range []string{"/look", "/party", "/journal", "/forage"} {
		ash.RunCommand(line).AssertContains("@everyone")
	}
	gm.RunCommand("/forest schedule at:8 zone:utc")
	fx.AdvanceClock(day)
	fx.WaitForDelivery("Day 2.")
	gm.RunCommand("/forest house-rules rule:morning:secret")
	fx.runDuringOutage(func() { gm.RunCommand("/gm dawn days:1") })

	messages := slices.Concat(fx.channel.ListVisibleMessages(gm.Member), fx.channel.ListVisibleMessages(ash.Member))
	for _, m := range messages {
		markdown := m.Content
		for _, embed := range m.Embeds {
			markdown += embed.Title + embed.Description
		}
		mentionsOthers := slices.ContainsFunc(m.NotifiedIDs, func(id string) bool { return id != ash.ID })
		if mentionsOthers || strings.Contains(markdown, "||x") || strings.Contains(markdown, "<@&") {
			t.Errorf("got %q with mentions %v, expected escaped text that mentions only Ash", markdown, m.NotifiedIDs)
		}
	}
}
