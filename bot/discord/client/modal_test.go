package client

import (
	"testing"

	"forestdeep/bot/discord"
)

func TestModal_SupportsMultilineAndOptionalFields(t *testing.T) {
	modal := &discord.Modal{CustomID: "f", Title: "Form", Fields: []discord.ModalField{
		{CustomID: "a", Label: "A"},
		{CustomID: "b", Label: "B", Multiline: true, Optional: true},
	}}
	f := newFixture(t).connect()
	interaction, _ := f.runCommand("/go", func(discord.Interaction) discord.Reply { return discord.Reply{Modal: modal} })
	inputs := interaction.Modal().Inputs()
	f.assertEqual([]any{inputs[0].Style, inputs[0].IsOptional()}, []any{1, false})
	f.assertEqual([]any{inputs[1].Style, inputs[1].IsOptional()}, []any{2, true})
}

func TestModal_SubmitsTextInputsAndMenus(t *testing.T) {
	choices := []discord.Choice{{Name: "A mortal", Value: "mortal"}, {Name: "An elf", Value: "elf"}}
	modal := &discord.Modal{CustomID: "f", Title: "Form", Fields: []discord.ModalField{
		{CustomID: "text", Label: "Text", Value: "initial"},
		{CustomID: "preselected", Label: "Preselected", Choices: choices, Value: "elf"},
		{CustomID: "changed", Label: "Changed", Choices: choices, Value: "elf"},
		{CustomID: "empty", Label: "Empty", Choices: choices, Optional: true},
	}}
	f := newFixture(t).connect()
	interaction, _ := f.runCommand("/go", func(discord.Interaction) discord.Reply { return discord.Reply{Modal: modal} })

	var received discord.Interaction
	f.handlers <- func(submission discord.Interaction) discord.Reply {
		received = submission
		return discord.Reply{}
	}
	_, err := f.member.SubmitModal(interaction.Modal(), map[string]string{"changed": "mortal"})
	f.requireNoError(err)
	f.requireNoError((<-f.sendResults).err)
	f.assertEqual(received.Kind, discord.KindModalSubmit)
	f.assertEqual(received.CustomID, "f")
	expected := map[string]string{"text": "initial", "preselected": "elf", "changed": "mortal", "empty": ""}
	f.assertEqual(received.Options, expected)
}
