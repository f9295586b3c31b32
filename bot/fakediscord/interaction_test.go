package fakediscord_test

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/fakediscord"
)

var testComponents = components{
	newRow(discordgo.Button{Label: "Go", CustomID: "go"}, discordgo.Button{Label: "No", CustomID: "no", Disabled: true}),
	newRow(discordgo.SelectMenu{CustomID: "direction", Options: []fakediscord.MenuOption{
		{Label: "North", Value: "n"}, {Label: "East", Value: "e"},
	}}),
}

func TestRunCommandLine_ConvertsOptionsToDeclaredTypes(t *testing.T) {
	f := newFixture(t)
	photoID := f.server.UploadFile("cat.txt", []byte("purr"))
	line := "/pet add name:Mage's Cat legs:4 tame:True owner:@briar coat:Thick fur photo:" + photoID
	_, received := f.runCommand(line, responseMessage, &responseData{Content: "ok"})

	got := jsonObject{}
	for _, option := range received.ApplicationCommandData().Options[0].Options {
		got[option.Name] = option.Value
	}
	f.assertEqual(got, jsonObject{
		"name": "Mage's Cat", "legs": 4.0, "tame": true, "owner": f.briar.ID, "coat": "fur", "photo": photoID,
	})
	f.assertEqual([]any{received.Member.User.ID, received.Member.Permissions}, []any{f.ash.ID, int64(16)})
	f.assertEqual(received.ChannelID, f.channel.ID)

	content, err := f.bot.Request("GET", received.ApplicationCommandData().Resolved.Attachments[photoID].URL, nil)
	f.requireNoError(err)
	f.assertEqual(string(content), "purr")
}

func TestRunCommandLine_RejectsInvalidInput(t *testing.T) {
	f := newFixture(t)
	for line, expected := range map[string]string{
		"hello":                               "begins with /",
		"/pong":                               "no command /pong",
		"/pet":                                "needs one of: add",
		"/ping loudly":                        "no place for",
		"/pet add":                            `"name" is required`,
		"/pet add nmae:Rex":                   "no option called nmae",
		"/pet add Rex legs:9":                 "at most 8",
		"/pet add Rex legs:-1":                "at least 0",
		"/pet add Rex legs:1.5":               "whole number",
		"/pet add Rex legs:NaN":               "must be a number",
		"/pet add Rex tame:maybe":             "True or False",
		"/pet add Rex owner:Cole":             "member of this server",
		"/pet add Rex photo:cat.png":          "needs a file",
		"/pet add Rex coat:wool":              "one of: fur, scales",
		"/pet add " + strings.Repeat("🐺", 11): "at most 20 characters",
	} {
		_, err := f.ash.RunCommandLine(f.channel, line)
		f.assertErrorContains(err, expected)
	}
}

func TestEphemeralMessage_IsAccessibleOnlyToRecipient(t *testing.T) {
	f := newFixture(t)
	data := &responseData{Content: "secret", Flags: discordgo.MessageFlagsEphemeral, Components: testComponents}
	sent, received := f.runCommand("/ping", responseMessage, data)
	_, err := f.bot.FollowupMessageCreate(received, true, &discordgo.WebhookParams{Content: "public"})
	f.requireNoError(err)

	f.assertVisibleTexts(f.ash, "secret", "public")
	f.assertVisibleTexts(f.briar, "public")
	f.assertEqual(len(sent.Messages()), 2)
	_, err = f.briar.ClickButton(sent.Messages()[0], "go")
	f.assertErrorContains(err, "cannot see")

	f.requireNoError(f.bot.InteractionResponseDelete(received))
	f.assertVisibleTexts(f.ash, "public")
}

func TestFollowUp_InheritsVisibilityOfDeferredResponse(t *testing.T) {
	f := newFixture(t)
	sent, received := f.runCommand("/ping", responseDeferred, nil)
	f.assertEqual(sent.Messages()[0].Loading, true)

	followUp := &discordgo.WebhookParams{Content: "secret", Flags: discordgo.MessageFlagsEphemeral}
	_, err := f.bot.FollowupMessageCreate(received, true, followUp)
	f.requireNoError(err)
	f.assertVisibleTexts(f.briar, "secret")
}

// newFiles returns one file whose name and content are both name.
func newFiles(name string) []*discordgo.File {
	return []*discordgo.File{{Name: name, Reader: strings.NewReader(name)}}
}

func TestEditOriginal_PreservesOmittedFields(t *testing.T) {
	f := newFixture(t)
	data := &responseData{Content: "one", Components: testComponents, Files: newFiles("a")}
	sent, received := f.runCommand("/ping", responseMessage, data)

	_, err := f.bot.InteractionResponseEdit(received, &discordgo.WebhookEdit{Content: new("two"), Files: newFiles("b")})
	f.requireNoError(err)
	m := sent.Messages()[0]
	f.assertEqual([]any{m.Content, len(m.Buttons()), len(m.Files)}, []any{"two", 2, 2})

	_, err = f.bot.InteractionResponseEdit(received, &discordgo.WebhookEdit{
		Components: &components{}, Files: newFiles("c"), Attachments: &[]*discordgo.MessageAttachment{{ID: "0"}},
	})
	f.requireNoError(err)
	m = sent.Messages()[0]
	f.assertEqual([]any{m.Content, len(m.Buttons()), len(m.Files), string(m.Files[0].Bytes)}, []any{"two", 0, 1, "c"})
}

func TestComponentResponse_UpdatesSourceMessage(t *testing.T) {
	f := newFixture(t)
	sent, _ := f.runCommand("/ping", responseMessage, &responseData{Content: "initial", Components: testComponents})
	message := sent.Messages()[0]

	waitForResponse := f.queueResponse(responseUpdate, &responseData{Content: "north"})
	_, err := f.briar.SelectOptions(message, "direction", "n")
	f.requireNoError(err)
	received := waitForResponse()
	f.assertEqual([]any{received.Message.ID, received.MessageComponentData().Values}, []any{message.ID, []string{"n"}})
	f.assertVisibleTexts(f.ash, "north")

	waitForResponse = f.queueResponse(responseDeferredUpdate, nil)
	_, err = f.ash.ClickButton(message, "go")
	f.requireNoError(err)
	_, err = f.bot.InteractionResponseEdit(waitForResponse(), &discordgo.WebhookEdit{Content: new("too late")})
	f.requireNoError(err)
	f.assertVisibleTexts(f.ash, "too late")

	_, err = f.ash.ClickButton(message, "no")
	f.assertErrorContains(err, "no enabled component")
	_, err = f.ash.SelectOptions(message, "direction", "s")
	f.assertErrorContains(err, "no option")
}

func TestSubmitModal_PreservesInitialValues(t *testing.T) {
	f := newFixture(t)
	sent, _ := f.runCommand("/ping", responseModal, &responseData{CustomID: "form", Title: "Pet", Components: components{
		newRow(discordgo.TextInput{CustomID: "name", Label: "Name", Style: discordgo.TextInputShort, Required: true}),
		newRow(discordgo.TextInput{CustomID: "legs", Label: "Legs", Style: discordgo.TextInputShort, Value: "4"}),
	}})
	_, err := f.ash.SubmitModal(sent.Modal(), nil)
	f.assertErrorContains(err, "Name needs")

	waitForResponse := f.queueResponse(responseMessage, &responseData{Content: "ok"})
	_, err = f.ash.SubmitModal(sent.Modal(), map[string]string{"name": "Rex"})
	f.requireNoError(err)
	f.assertEqual(waitForResponse().ModalSubmitData().Components, components{
		new(newRow(&discordgo.TextInput{CustomID: "name", Value: "Rex"})),
		new(newRow(&discordgo.TextInput{CustomID: "legs", Value: "4"})),
	})
}

func TestRequestAutocomplete_OmitsInvalidOptions(t *testing.T) {
	f := newFixture(t)
	waitForResponse := f.queueResponse(responseChoices, &responseData{Choices: choices{{Name: "Rex", Value: "rex"}}})
	sent, err := f.ash.RequestAutocomplete(f.channel, "pet add", map[string]string{"name": "r", "legs": "many"}, "name")
	f.requireNoError(err)

	f.assertEqual(
		waitForResponse().ApplicationCommandData().Options[0].Options,
		[]*discordgo.ApplicationCommandInteractionDataOption{{Name: "name", Type: stringOption, Value: "r", Focused: true}},
	)
	f.assertEqual(sent.Choices(), []fakediscord.Choice{{Name: "Rex", Value: "rex"}})
}

func TestCallback_SecondResponseIsViolationUnlessRedelivered(t *testing.T) {
	f := newFixture(t)
	secondResponse := &discordgo.InteractionResponse{Type: responseMessage, Data: &responseData{Content: "again"}}
	sent, received := f.runCommand("/ping", responseMessage, &responseData{Content: "once"})
	f.assertErrorContains(f.bot.InteractionRespond(received, secondResponse), "40060")
	sent.Redeliver()
	f.assertErrorContains(f.bot.InteractionRespond(<-f.interactions, secondResponse), "40060")

	f.assertEqual(len(f.server.Violations()), 1)
	f.assertVisibleTexts(f.ash, "once")
}

func TestCallback_RejectsResponseAfterTimeout(t *testing.T) {
	f := newFixture(t)
	_, err := f.ash.RunCommandLine(f.channel, "/ping")
	f.assertErrorContains(err, fakediscord.ErrResponseTimeout.Error())
	err = f.bot.InteractionRespond(<-f.interactions, &discordgo.InteractionResponse{Type: responseDeferred})
	f.assertErrorContains(err, "10062")
	f.assertEqual(len(f.server.Violations()), 1)
}
