package fakediscord_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/fakediscord"
)

func TestCreateMessage_RequiresPermissionsForItsParts(t *testing.T) {
	f := newFixture(t)
	thread := f.channel.EnsureThread("thread")
	allPermissions := f.runCommandIn(f.channel).AppPermissions
	// Each row holds the error codes of a text, an embed and a file in the channel, then of a text in its thread.
	for denied, expected := range map[int64][4]int{
		0:                                {},
		discordgo.PermissionViewChannel:  {50001, 50001, 50001, 50001},
		discordgo.PermissionSendMessages: {50013, 50013, 50013, 0},
		discordgo.PermissionEmbedLinks:   {0, 50013, 0, 0},
		discordgo.PermissionAttachFiles:  {0, 0, 50013, 0},
		discordgo.PermissionSendMessagesInThreads: {0, 0, 0, 50013},
	} {
		f.channel.SetDeniedPermissions(denied)
		got := [4]int{
			f.postMessage(f.channel, &discordgo.MessageSend{Content: "text"}),
			f.postMessage(f.channel, &discordgo.MessageSend{Embeds: []*discordgo.MessageEmbed{{Title: "embed"}}}),
			f.postMessage(f.channel, &discordgo.MessageSend{Files: newFiles("file")}),
			f.postMessage(thread, &discordgo.MessageSend{Content: "text"}),
		}
		f.assertEqual(got, expected)
		f.assertEqual(f.runCommandIn(thread).AppPermissions, allPermissions&^denied)
	}
	f.assertEqual(f.server.Violations(), []string(nil))
}

// postMessage posts message in channel and returns Discord's JSON error code, or 0 on success.
func (f *fixture) postMessage(channel *fakediscord.Channel, message *discordgo.MessageSend) int {
	f.Helper()
	_, err := f.bot.ChannelMessageSendComplex(channel.ID, message)
	if restErr, ok := errors.AsType[*discordgo.RESTError](err); ok {
		return restErr.Message.Code
	}
	f.requireNoError(err)
	return 0
}

func TestSetEveryonePermissions_DeterminesAppPermissions(t *testing.T) {
	f := newFixture(t)
	f.guild.SetEveryonePermissions(discordgo.PermissionViewChannel)
	f.assertEqual(f.runCommandIn(f.channel).AppPermissions, int64(discordgo.PermissionViewChannel))
	f.assertEqual(f.postMessage(f.channel, &discordgo.MessageSend{Content: "text"}), 50013)
}

func TestListMessages_PaginatesAndRequiresHistoryPermission(t *testing.T) {
	f := newFixture(t)
	for number := range 4 {
		f.postMessage(f.channel, &discordgo.MessageSend{Content: strconv.Itoa(number)})
	}
	listContents := func(afterID string) (contents []string) {
		messages, err := f.bot.ChannelMessages(f.channel.ID, 2, "", afterID, "")
		f.requireNoError(err)
		for _, message := range messages {
			contents = append(contents, message.Content)
		}
		return contents
	}
	f.assertEqual(listContents(""), []string{"3", "2"})
	f.assertEqual(listContents(f.channel.ListVisibleMessages(f.ash)[0].ID), []string{"2", "1"})
	f.channel.SetDeniedPermissions(discordgo.PermissionReadMessageHistory)
	f.assertEqual(listContents(""), []string(nil))
}

func TestPrivateThread_AllowsOnlyResponsesUntilBotIsAdded(t *testing.T) {
	f := newFixture(t)
	thread := f.channel.EnsurePrivateThread("private")
	f.assertEqual(f.runCommandIn(thread).AppPermissions, f.runCommandIn(f.channel).AppPermissions)
	f.assertEqual(f.postMessage(thread, &discordgo.MessageSend{Content: "text"}), 50001)
	_, err := f.bot.Channel(thread.ID)
	f.assertErrorContains(err, "50001")

	thread.AddBot()
	f.assertEqual(f.postMessage(thread, &discordgo.MessageSend{Content: "text"}), 0)
	got, err := f.bot.Channel(thread.ID)
	f.requireNoError(err)
	f.assertEqual([]any{got.Type, got.ParentID}, []any{discordgo.ChannelTypeGuildPrivateThread, f.channel.ID})
}

func TestDelete_DispatchesEventAndMakesChannelUnknown(t *testing.T) {
	f := newFixture(t)
	deletedThread, orphanedThread := f.channel.EnsureThread("deleted"), f.channel.EnsureThread("orphaned")
	var event discordgo.Channel
	deletedThread.Delete()
	f.waitForEvent("THREAD_DELETE", &event)
	f.assertEqual([]string{event.ID, event.GuildID, event.ParentID}, []string{deletedThread.ID, f.guild.ID, f.channel.ID})
	f.channel.Delete()
	f.waitForEvent("CHANNEL_DELETE", &event)
	f.assertEqual(event.ID, f.channel.ID)

	for _, channel := range []*fakediscord.Channel{f.channel, deletedThread, orphanedThread} {
		f.assertEqual(f.postMessage(channel, &discordgo.MessageSend{Content: "text"}), 10003)
		_, err := f.bot.Channel(channel.ID)
		f.assertErrorContains(err, "10003")
		_, err = f.ash.RunCommandLine(channel, "/ping")
		f.assertErrorContains(err, "deleted")
	}
}

func TestGuildCreate_ListsChannelsAndActiveVisibleThreads(t *testing.T) {
	f := newFixture(t)
	var guild discordgo.Guild
	f.waitForEvent("GUILD_CREATE", &guild)
	f.guild.EnsureChannel("deleted").Delete()
	f.guild.EnsureChannel("hidden").SetDeniedPermissions(discordgo.PermissionViewChannel)
	f.channel.EnsureThread("active")
	f.channel.EnsurePrivateThread("private")
	archived := f.channel.EnsureThread("archived")
	archived.Archive()
	unarchived := f.channel.EnsureThread("unarchived")
	unarchived.Archive()
	f.postMessage(unarchived, &discordgo.MessageSend{Content: "text"})

	f.guild.AddBot()
	f.waitForEvent("GUILD_CREATE", &guild)
	var names []string
	for _, channel := range slices.Concat(guild.Channels, guild.Threads) {
		names = append(names, channel.Name)
	}
	f.assertEqual(names, []string{"category", "hall", "hidden", "active", "unarchived"})
	got, err := f.bot.Channel(archived.ID)
	f.requireNoError(err)
	f.assertEqual(got.ThreadMetadata.Archived, true)
}

func TestModifyChannel_OnlyUnarchivesUnlockedThreads(t *testing.T) {
	f := newFixture(t)
	thread := f.channel.EnsureThread("thread")
	thread.Archive()
	unarchive := &discordgo.ChannelEdit{Archived: new(false)}
	got, err := f.bot.ChannelEdit(thread.ID, unarchive)
	f.requireNoError(err)
	f.assertEqual(got.ThreadMetadata.Archived, false)

	_, err = f.bot.ChannelEdit(thread.ID, &discordgo.ChannelEdit{Name: "renamed"})
	f.assertErrorContains(err, "50013")
	thread.Lock()
	_, err = f.bot.ChannelEdit(thread.ID, unarchive)
	f.assertErrorContains(err, "160005")
}
