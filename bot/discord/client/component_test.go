package client

import (
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/discord"
	"forestdeep/bot/fakediscord"
)

var modalReply = discord.Reply{Modal: &discord.Modal{
	CustomID: "f", Title: "Form", Fields: []discord.ModalField{{CustomID: "a", Label: "A"}},
}}

// sendMessageWithComponents returns a message with the button "button" and a menu with the option "option".
func (f *fixture) sendMessageWithComponents(isEphemeral bool) fakediscord.Message {
	f.Helper()
	message := discord.Message{Body: "source", Ephemeral: isEphemeral, Rows: []discord.Row{
		{Buttons: []discord.Button{{CustomID: "button", Label: "Button"}}},
		{MenuPlaceholder: "Menu", Buttons: []discord.Button{{CustomID: "option", Label: "Option", Emoji: "🎲"}}},
	}}
	interaction, result := f.runCommand("/go", replyWith(message))
	f.requireNoError(result.err)
	return interaction.Messages()[0]
}

func TestMenu_IsResetByEverySelection(t *testing.T) {
	type testCase struct {
		isSourceEphemeral bool
		isHandlerSlow     bool
		reply             discord.Reply
	}
	public := discord.Reply{Messages: []discord.Message{{Body: "public"}}}
	ephemeral := discord.Reply{Messages: []discord.Message{{Body: "secret", Ephemeral: true}}}
	files := []discord.File{{Name: "a.txt", Bytes: []byte("a")}}
	file := discord.Reply{Messages: []discord.Message{{Body: "file", Files: files}}}
	runConcurrently(t, map[string]testCase{
		"public reply":                      {reply: public},
		"ephemeral reply":                   {reply: ephemeral},
		"file":                              {reply: file},
		"modal":                             {reply: modalReply},
		"slow handler":                      {reply: public, isHandlerSlow: true},
		"ephemeral source, modal":           {reply: modalReply, isSourceEphemeral: true},
		"ephemeral source, public reply":    {reply: public, isSourceEphemeral: true},
		"ephemeral source, ephemeral reply": {reply: ephemeral, isSourceEphemeral: true},
	}, func(f *fixture, c testCase) {
		source := f.connect().sendMessageWithComponents(c.isSourceEphemeral)
		handler := func(interaction discord.Interaction) discord.Reply {
			f.assertEqual(interaction.CustomID, "option")
			return c.reply
		}
		for range 2 {
			if !c.isHandlerSlow {
				f.handlers <- handler
			}
			_, err := f.member.SelectOptions(source, source.Menus()[0].CustomID, "option")
			f.requireNoError(err)
			if c.isHandlerSlow {
				f.handlers <- handler
			}
			f.requireNoError((<-f.sendResults).err)
		}
		messages := f.channel.ListVisibleMessages(f.member)
		f.assertEqual(len(messages), 1+2*len(c.reply.Messages))
		f.assertEqual(messages[0].Text(), source.Text())
		f.assertEqual(messages[0].Rows, source.Rows)
	})
}

func TestMenu_OnOldEphemeralMessageIsResetByModalSubmit(t *testing.T) {
	f := newFixture(t).connect()
	source := f.sendMessageWithComponents(true)
	f.server.SetClockOffset(time.Hour) // expires the token that created source
	for range 2 {
		f.handlers <- func(discord.Interaction) discord.Reply { return modalReply }
		selection, err := f.member.SelectOptions(source, source.Menus()[0].CustomID, "option")
		f.requireNoError(err)
		f.requireNoError((<-f.sendResults).err)
		f.handlers <- replyWith(discord.Message{Body: "saved"})
		_, err = f.member.SubmitModal(selection.Modal(), map[string]string{"a": "text"})
		f.requireNoError(err)
		f.requireNoError((<-f.sendResults).err)
	}
	f.assertVisibleMessages("source", "saved", "saved")
}

func TestButton_OnEphemeralMessagePostsPublicReplyToChannel(t *testing.T) {
	deniedPermissions := map[string]int64{"can post": 0, "cannot post": discordgo.PermissionSendMessages}
	runConcurrently(t, deniedPermissions, func(f *fixture, denied int64) {
		f.channel.SetDeniedPermissions(denied)
		source := f.connect().sendMessageWithComponents(true)
		f.handlers <- replyWith(newMessages("one")...)
		_, err := f.member.ClickButton(source, "button")
		f.requireNoError(err)
		f.requireNoError((<-f.sendResults).err)
		f.assertVisibleMessages("source", "one")
		f.assertLastMessageIsChannelPost(denied == 0)
	})
}
