package bot_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/fakediscord"
	"forestdeep/bot/fakediscord/discordtest"
)

const day = 24 * time.Hour

func TestScheduler_PostsDawnWithRollAndButtons(t *testing.T) {
	fx := newScheduledFixture(t)
	ash := fx.User("Ash")
	ash.ClickButton("Campfire").AssertContains("Day 1", "Enmity 3", "[Cold camp")
	fx.QueueRolls(12)
	fx.AdvanceClock(20 * time.Hour)
	fx.WaitForDelivery("d20 12 + enmity 8 = 20")
	ash.ClickButton("A:").AssertContains("Ash goes", "Day 2")
	ash.ClickButton("Campfire")
	ash.ClickButton("Cold camp").AssertContains("puts out the fire")
	fx.GM().RunCommand("/forest schedule at:9pm").AssertContains("Today's dawn has come already")
}

func TestSchedule_ParsesInputVariants(t *testing.T) {
	fx := newFixture(t)
	gm := fx.GM()
	gm.AssertRejected("/forest schedule", "no schedule")
	gm.AssertRejected("/forest schedule at:8 zone:CST", "America/Chicago")
	_, zones := gm.RequestSuggestions("forest schedule", "zone", "new y")
	for _, options := range []string{
		"at:8 zone:new york", "at:8am zone:" + zones[0], "at:8:00 AM", "at:08.00 weekdays:mon-fri", "at:٨",
	} {
		gm.RunCommand("/forest schedule "+options).AssertContains("08:00 America/New_York", "<t:1799672400:F>")
	}
	gm.RunCommand("/forest schedule at:off").AssertContains("no longer").AssertNotContains("Next dawn")
	fx.channel.SetDeniedPermissions(discordgo.PermissionSendMessages)
	gm.AssertRejected("/forest schedule at:9", "could not post")
}

func TestScheduler_CoalescesDawnsMissedWhileOffline(t *testing.T) {
	fx := newScheduledFixture(t)
	fx.stopBot()
	fx.clockOffset.Add(int64(3*day + 19*time.Hour)) // 07:00 on Friday
	fx.startBot()
	fx.WaitForDelivery("Day 2.")
	fx.RestartBot()
	fx.User("Ash").RunCommand("/forage").AssertContains("Day 2")
	fx.AdvanceClock(time.Hour)
	fx.WaitForDelivery("Day 3.")
	fx.WaitForDelivery("Day 2.")
}

func TestScheduler_PostsOnceIfRestartedBeforeAcknowledgement(t *testing.T) {
	fx := newScheduledFixture(t)
	discordtest.InjectFault(fx.discord, discordtest.Fault{Route: "POST .*/messages", AfterHandling: true, Hang: true})
	fx.AdvanceClock(day)
	fx.WaitUntil("the dawn is posted", func() bool { return fx.CountPosts(fx.channel, "Day 2.") == 1 })
	fx.RestartBot()
	fx.WaitForDelivery("d20")
}

func TestOverdueDawn_IsAppliedBeforePlayerAction(t *testing.T) {
	fx := newScheduledFixture(t)
	fx.stopWorkers()
	fx.AdvanceClock(day)
	fx.User("Ash").RunCommand("/deed what:harm-tree").AssertPublic().AssertContains("Day 2.", "enmity 3 + 1 = 4")
	fx.RestartBot()
	fx.WaitForDelivery("Day 2.")
}

func TestScheduler_PausesIdleCampaignAndNotifiesOnce(t *testing.T) {
	fx := newScheduledFixture(t)
	for n := range 5 {
		fx.AdvanceClock(day)
		fx.WaitUntil(fmt.Sprintf("dawn %d is processed", n), func() bool { return fx.Campaign().NextDawnAt.After(fx.Now()) })
	}
	fx.WaitForDelivery("Nobody has stirred")
	fx.User("Ash").ClickButton("Campfire").AssertContains("Day 4")
}

func TestScheduler_DeletedChannelDoesNotBlockOthers(t *testing.T) {
	fx := newScheduledFixture(t)
	deleted, third := fx.guild.EnsureChannel("deleted"), fx.guild.EnsureChannel("third")
	for i, channel := range []*fakediscord.Channel{deleted, third} {
		fx.GM().InChannel(channel).RunCommand("/forest create mode:classic")
		fx.GM().InChannel(channel).RunCommand(fmt.Sprint("/forest schedule zone:utc at:", 7+2*i))
	}
	deleted.Delete()
	fx.AdvanceClock(day)
	fx.WaitUntil("both remaining channels get their dawn", func() bool {
		return fx.CountPosts(fx.channel, "Day 2.")+fx.CountPosts(third, "Day 2.") == 2
	})
	fx.waitForOneDeletion(2)
}

func TestScheduler_RetriesForbiddenPostAndNotifiesGM(t *testing.T) {
	fx := newScheduledFixture(t)
	attempts := discordtest.InjectFault(
		fx.discord, discordtest.Fault{Route: "POST .*/messages", Status: 403, Body: `{"code": 50013}`},
	)
	fx.QueueRolls(2, 13)
	fx.AdvanceClock(day)
	fx.WaitUntil("posts are paused", func() bool { return fx.LogContains("outbox queue blocked") })
	fx.GM().RunCommand("/party").AssertContains("was not allowed to post")
	fx.WaitForDelivery("d20 13 + enmity 3 = 16")
	fx.GM().RunCommand("/party").AssertNotContains("was not allowed")
	if attempts.Load() != 2 {
		t.Errorf("got %d post attempts, expected 2", attempts.Load())
	}
}

func TestDeferredDawn_StaysPendingAfterUndoOrReschedule(t *testing.T) {
	fx := newScheduledFixture(t)
	ash, gm := fx.User("Ash"), fx.GM()
	gm.RunCommand("/gm fog")
	ash.RunCommand("/fog path number:1")
	fx.AdvanceClock(day)
	fx.WaitForDelivery("Dawn waits")
	gm.RunCommand("/forest schedule at:9pm")
	ash.ClickButton("I die")
	ash.ClickButton("Die").AssertContains("Day 2.")
	gm.RunCommand("/gm undo").AssertContains("Day 1", "It destroys")
	ash.ClickButton("I win").AssertContains("Day 2.")
}

func TestImport_DoesNotAdvanceDayOfCampedParty(t *testing.T) {
	fx := newScheduledFixture(t)
	fx.User("Ash").RunCommand("/camp with:fire")
	ash := fx.User("Ash").InChannel(fx.guild.EnsureChannel("elsewhere"))
	ash.RunCommandWithFile(importCommand, fx.GM().RunCommand("/forest export").FirstAttachment()).AssertContains("Day 1")
	ash.ClickButton("Sleep till dawn").AssertContains("Day 2.", "enmity 3 + 5 = 8")
}

func TestOverdueDawn_IsPostedIfResponseIsModal(t *testing.T) {
	fx := newScheduledFixture(t)
	fx.clockOffset.Add(int64(day)) // does not wake the scheduler
	fx.User("Ash").RunCommand("/character edit")
	fx.WaitForDelivery("Day 2.")
}

func TestScheduler_LockedCampaignDoesNotBlockOthers(t *testing.T) {
	fx := newScheduledFixture(t)
	locked := fx.guild.EnsureChannel("locked")
	fx.GM().InChannel(locked).RunCommand("/forest create mode:classic")
	fx.GM().InChannel(locked).RunCommand("/forest schedule zone:utc at:7")
	defer fx.store.LockCampaign(locked.ID)()
	fx.AdvanceClock(day)
	fx.WaitForDelivery("Day 2.")
}
