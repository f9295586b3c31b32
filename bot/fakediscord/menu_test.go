package fakediscord_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/fakediscord"
)

func TestSelectOptions_RetainsSelectionUntilMessageIsEdited(t *testing.T) {
	f := newFixture(t)
	menuData := &responseData{Content: "menu", Components: testComponents}
	sent, _ := f.runCommand("/ping", responseMessage, menuData)
	message := sent.Messages()[0]
	selectValue := func(member *fakediscord.Member, value string, responseType discordgo.InteractionResponseType) {
		f.Helper()
		waitForResponse := f.queueResponse(responseType, menuData)
		interaction, err := member.SelectOptions(message, "direction", value)
		f.requireNoError(err)
		waitForResponse()
		f.assertEqual(interaction.ResponseType(), responseType)
	}

	selectValue(f.ash, "n", responseMessage)
	_, err := f.ash.SelectOptions(message, "direction", "n")
	f.assertErrorContains(err, fakediscord.ErrSelectionUnchanged.Error())
	f.assertEqual(sent.Messages()[0].GetSelectedValues(f.ash, message.Menus()[0]), []string{"n"})

	selectValue(f.briar, "n", responseDeferredUpdate)
	_, err = f.briar.SelectOptions(message, "direction", "n")
	f.assertErrorContains(err, fakediscord.ErrSelectionUnchanged.Error())

	selectValue(f.ash, "e", responseUpdate)
	selectValue(f.ash, "e", responseUpdate)
	selectValue(f.briar, "n", responseUpdate)
	f.assertEqual(sent.Messages()[0].GetSelectedValues(f.briar, message.Menus()[0]), []string(nil))
}

func TestSelectOptions_SendsNothingForDefaultOption(t *testing.T) {
	f := newFixture(t)
	menu := discordgo.SelectMenu{CustomID: "m", Options: []fakediscord.MenuOption{{Label: "A", Value: "a", Default: true}}}
	sent, _ := f.runCommand("/ping", responseMessage, &responseData{Components: components{newRow(menu)}})
	_, err := f.ash.SelectOptions(sent.Messages()[0], "m", "a")
	f.assertErrorContains(err, fakediscord.ErrSelectionUnchanged.Error())
}
