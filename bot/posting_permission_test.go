package bot_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"
)

const scheduleCommand = "/forest schedule at:8 zone:utc"

func TestSchedule_NamesExactlyTheMissingPermissions(t *testing.T) {
	fx := newFixture(t)
	for denied, expected := range map[int64]string{
		discordgo.PermissionAttachFiles:                                   "Allow it Attach Files in",
		discordgo.PermissionViewChannel:                                   "Allow it View Channel in",
		discordgo.PermissionSendMessages | discordgo.PermissionEmbedLinks: "Allow it Send Messages and Embed Links in",
	} {
		fx.channel.SetDeniedPermissions(denied)
		fx.GM().AssertRejected(scheduleCommand, expected)
	}
}

func TestSchedule_ChecksPermissionsOfCampaignChannel(t *testing.T) {
	fx := newFixture(t)
	fx.channel.SetDeniedPermissions(discordgo.PermissionSendMessagesInThreads)
	gm := fx.GM().InChannel(fx.channel.EnsureThread("thread"))
	gm.RunCommand(scheduleCommand).AssertNotContains("could not post") // dawn is posted in the parent channel

	gm = fx.GM().InChannel(fx.guild.EnsureForumPost("post"))
	fx.guild.EnsureForumPost("post").SetDeniedPermissions(discordgo.PermissionSendMessagesInThreads)
	gm.RunCommand("/forest create size:small")
	gm.RunCommand(scheduleCommand).AssertEphemeral().AssertContains("Allow it Send Messages in Threads in")
}

func TestSchedule_RequiresMembershipOfPrivateThread(t *testing.T) {
	fx := newEmptyFixture(t)
	fx.channel = fx.channel.EnsurePrivateThread("thread")
	fx.GM().RunCommand("/forest create size:small")
	fx.User("Ash").RunCommand("/join intelligence:12 wisdom:12 name:Ash")
	fx.GM().AssertRejected(scheduleCommand, "This thread is private", "@mentioning the bot")
	fx.channel.AddBot()
	fx.GM().RunCommand(scheduleCommand)
	fx.User("Ash").EnterDeep()
	fx.AdvanceClock(day)
	fx.WaitForDelivery("Day 2.")
}

func TestOutbox_TellsGMWhichPermissionBlocksPosts(t *testing.T) {
	fx := newScheduledFixture(t)
	fx.channel.SetDeniedPermissions(discordgo.PermissionEmbedLinks)
	fx.AdvanceClock(day)
	fx.WaitUntil("the queue is blocked", func() bool { return fx.LogContains("queue blocked") })
	fx.GM().RunCommand("/look").AssertContains("Allow it Embed Links in")
}
