package bot_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/fakediscord/discordtest"
)

func TestOutbox_ReplacesOnlyRejectedMessage(t *testing.T) {
	for name, test := range map[string]struct{ rejectionCount, expectedNoticeCount int }{
		"notice accepted": {1, 1},
		"notice rejected": {2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			fx := newFixtureInDeep(t, "Ash", "Briar", "Cob")
			fx.User("Briar").RunCommand("/split who:Briar")
			fx.User("Cob").RunCommand("/split who:Cob")
			fx.GM().RunCommand("/forest schedule at:8 zone:utc")
			postCountBefore := fx.CountPosts(fx.channel, "")
			discordtest.InjectFault(fx.discord, discordtest.Fault{
				Route: "POST .*/messages", SkipCount: 1, FailureCount: test.rejectionCount,
				Status: http.StatusBadRequest, Body: `{"code": 200000}`,
			})
			fx.AdvanceClock(day) // posts the narration, then one scene for each of the 3 groups
			fx.WaitForDelivery("Day 2.")
			noticeCount := fx.CountPosts(fx.channel, "would not let the bot show")
			otherCount := fx.CountPosts(fx.channel, "") - postCountBefore - noticeCount
			if noticeCount != test.expectedNoticeCount || otherCount != 3 {
				t.Errorf("got %d notices and %d other posts, expected %d and 3", noticeCount, otherCount, test.expectedNoticeCount)
			}
		})
	}
}

func TestOutbox_RetriesBlockedChannelWithoutCommand(t *testing.T) {
	fx := newScheduledFixture(t)
	fx.channel.SetDeniedPermissions(discordgo.PermissionSendMessages)
	fx.AdvanceClock(day)
	fx.WaitUntil("the queue is blocked", func() bool { return fx.LogContains("queue blocked") })
	fx.channel.SetDeniedPermissions(0)
	fx.WaitUntil("the dawn is posted", func() bool {
		fx.AdvanceClock(time.Second)
		return fx.CountPosts(fx.channel, "Day 2.") > 0
	})
	fx.WaitForDelivery("Day 2.")
}

func TestOutbox_DoesNotRepeatDeliveredReplyAfterRestart(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	// The reply is delivered but its record stays in the outbox, as when the process is killed after the reply.
	fx.channel.SetDeniedPermissions(discordgo.PermissionSendMessages)
	discordtest.InjectFault(
		fx.discord, discordtest.Fault{Route: "/callback", AfterHandling: true, Status: http.StatusNotFound},
	)
	fx.User("Ash").RunCommand("/camp with:fire")
	fx.WaitUntil("the queue is blocked", func() bool { return fx.LogContains("queue blocked") })
	fx.stopBot()
	fx.channel.SetDeniedPermissions(0)
	fx.startBot()
	fx.WaitForDelivery("Day 2.")
	fx.AssertNeverPublic("may not have reached you")
}
