package fakediscord_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/fakediscord"
)

func TestCreateMessage_RejectsAndRecordsLimitViolations(t *testing.T) {
	f := newFixture(t)
	button := discordgo.Button{Label: "Go", CustomID: "go"}
	embed := &discordgo.MessageEmbed{Description: strings.Repeat("a", 3001)}
	fieldsWithoutValue := []*discordgo.MessageEmbedField{{Name: "a"}}
	cases := map[string]*discordgo.MessageSend{
		"empty message":              {},
		"length of content: 2002":    {Content: strings.Repeat("🐺", 1001)},
		"length of all embeds: 6002": {Embeds: []*discordgo.MessageEmbed{embed, embed}},
		"embed field value: 0":       {Embeds: []*discordgo.MessageEmbed{{Fields: fieldsWithoutValue}}},
		"duplicate custom_id":        {Components: components{newRow(button), newRow(button)}},
		"components in a row: 6":     {Components: components{newRow(slices.Repeat(components{button}, 6)...)}},
		"outside any row":            {Components: components{button}},
		"menu options: 0":            {Components: components{newRow(discordgo.SelectMenu{CustomID: "m"})}},
		"both parsed and listed": {Content: "a", AllowedMentions: &discordgo.MessageAllowedMentions{
			Parse: []discordgo.AllowedMentionType{discordgo.AllowedMentionTypeUsers}, Users: []string{"1"},
		}},
	}
	for expected, message := range cases {
		_, err := f.bot.ChannelMessageSendComplex(f.channel.ID, message)
		f.assertErrorContains(err, expected)
	}
	f.assertEqual(len(f.server.Violations()), len(cases))
	f.assertVisibleTexts(f.ash)
}

func TestOverwriteCommands_RetainsPreviousCommandsOnError(t *testing.T) {
	f := newFixture(t)
	optional := &fakediscord.Option{Type: stringOption, Name: "a", Description: "An option."}
	required := &fakediscord.Option{Type: stringOption, Name: "b", Description: "An option.", Required: true}
	for expected, command := range map[string]*discordgo.ApplicationCommand{
		"not a valid name":         {Name: "Ping", Description: "Ping."},
		"description of /ping: 0":  {Name: "ping"},
		"duplicate option":         {Name: "ping", Description: "Ping.", Options: options{optional, optional}},
		"after an optional option": {Name: "ping", Description: "Ping.", Options: options{optional, required}},
	} {
		_, err := f.bot.ApplicationCommandBulkOverwrite(f.bot.State.User.ID, "", []*discordgo.ApplicationCommand{command})
		f.assertErrorContains(err, expected)
	}
	f.assertEqual(len(f.server.Commands()), 2)
	registered, err := f.bot.ApplicationCommands(f.bot.State.User.ID, "")
	f.requireNoError(err)
	f.assertEqual(len(registered), 2)
}

func TestCreateMessage_AppliesAllowedMentions(t *testing.T) {
	f := newFixture(t)
	content := "<@" + f.ash.ID + "> <@" + f.briar.ID + "> @everyone"
	f.runCommand("/ping", responseMessage, &responseData{Content: content})
	for _, allowed := range []*discordgo.MessageAllowedMentions{nil, {}, {Users: []string{f.briar.ID}}} {
		message := &discordgo.MessageSend{Content: content, AllowedMentions: allowed}
		_, err := f.bot.ChannelMessageSendComplex(f.channel.ID, message)
		f.requireNoError(err)
	}
	var got [][]string
	for _, m := range f.channel.ListVisibleMessages(f.ash) {
		got = append(got, m.NotifiedIDs)
	}
	f.assertEqual(got, [][]string{{f.ash.ID, f.briar.ID}, {f.ash.ID, f.briar.ID, "everyone"}, nil, {f.briar.ID}})
}

func TestCreateMessage_DeduplicatesEnforcedNonce(t *testing.T) {
	f := newFixture(t)
	for _, content := range []string{"first", "retry"} {
		body := jsonObject{"content": content, "nonce": "n", "enforce_nonce": true}
		_, err := f.bot.Request("POST", discordgo.EndpointChannelMessages(f.channel.ID), body)
		f.requireNoError(err)
	}
	f.assertVisibleTexts(f.ash, "first")
}

func TestInterceptREST_ReplacesRequestHandling(t *testing.T) {
	f := newFixture(t)
	f.server.InterceptREST(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusForbidden)
		return true
	})
	_, err := f.bot.ChannelMessageSend(f.channel.ID, "intercepted")
	f.assertErrorContains(err, "403")

	f.server.InterceptREST(nil)
	_, err = f.bot.ChannelMessageSend(f.channel.ID, "delivered")
	f.requireNoError(err)
	f.assertVisibleTexts(f.ash, "delivered")
}

func TestServer_RecordsUnknownRouteAsViolation(t *testing.T) {
	f := newFixture(t)
	_, err := f.bot.Guild("1")
	f.assertErrorContains(err, "404")
	f.assertEqual(f.server.Violations(), []string{"GET /guilds/1: unknown route"})
}
