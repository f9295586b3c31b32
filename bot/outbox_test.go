package bot_test

import (
	"net/http"
	"testing"

	"forestdeep/bot/fakediscord/discordtest"
)

// newFollowUpFixture returns a fixture in which "/gm dawn days" responds ephemerally, so that its public message is a
// follow-up.
func newFollowUpFixture(t *testing.T) *fixture {
	fx := newFixtureInDeep(t, "Ash")
	fx.GM().RunCommand("/forest house-rules rule:morning:secret")
	return fx
}

func TestOutbox_PostsFailedFollowUpToChannel(t *testing.T) {
	fx := newFollowUpFixture(t)
	fx.failRoutes(http.StatusNotFound, "/webhooks/")
	fx.GM().RunCommand("/gm dawn days:1")
	fx.WaitForDelivery("Day 2.")
	fx.User("Ash").ClickButton("A:").AssertContains("Day 2")
}

func TestOutbox_SendsOneDigestAfterOutage(t *testing.T) {
	fx := newFollowUpFixture(t)
	fx.failRoutes(http.StatusForbidden, "/webhooks/", "/channels/")
	for range 3 {
		fx.GM().RunCommand("/gm dawn days:1")
	}
	fx.stopBot()
	fx.failRoutes(0)
	fx.startBot()
	for _, text := range []string{"may not have reached you", "Day 2.", "Day 3.", "Day 4."} {
		fx.WaitForDelivery(text)
	}
	fx.User("Ash").ClickButton("Campfire").AssertContains("Day 5")
}

func TestOutbox_RetriesPostAndDeliversOnce(t *testing.T) {
	fx := newScheduledFixture(t)
	discordtest.InjectFault(
		fx.discord, discordtest.Fault{Route: "POST .*/messages", Status: 502, AfterHandling: true, FailureCount: 6},
	)
	fx.AdvanceClock(day)
	fx.WaitForDelivery("Day 2.")
}

func TestOutbox_FallsBackFromForbiddenThreadToChannel(t *testing.T) {
	fx := newFollowUpFixture(t)
	thread := fx.channel.EnsureThread("aside")
	fx.failRoutes(http.StatusForbidden, "/webhooks/", thread.ID)
	fx.GM().InChannel(thread).RunCommand("/gm dawn days:1")
	fx.WaitForDelivery("Day 2.")
}
