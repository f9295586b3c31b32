package rest

import (
	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/discord"
)

// labelComponent is the type of a Label, which wraps one input of a modal. discordgo has no constant for it.
const labelComponent discordgo.ComponentType = 18

func newModalCallback(modal *discord.Modal) callback {
	labels := make([]component, len(modal.Fields))
	for i, field := range modal.Fields {
		input := encodeTextInput(field)
		if len(field.Choices) > 0 {
			input = encodeModalMenu(field)
		}
		input.CustomID, input.Required = field.CustomID, new(!field.Optional)
		label := truncateMiddle(field.Label, maxModalLabelLength)
		labels[i] = component{Type: labelComponent, Label: label, Component: &input}
	}
	title := truncateMiddle(modal.Title, maxModalLabelLength)
	data := map[string]any{"custom_id": modal.CustomID, "title": title, "components": labels}
	return callback{Type: discordgo.InteractionResponseModal, Data: data}
}

func encodeTextInput(field discord.ModalField) component {
	style := discordgo.TextInputShort
	if field.Multiline {
		style = discordgo.TextInputParagraph
	}
	value := truncateEnd(field.Value, maxInputValueLength)
	return component{Type: discordgo.TextInputComponent, Style: int(style), Value: value}
}

func encodeModalMenu(field discord.ModalField) component {
	menu := component{Type: discordgo.SelectMenuComponent}
	if field.Optional {
		menu.MinValues = new(0)
	}
	for _, choice := range field.Choices {
		label := truncateMiddle(choice.Name, maxChoiceNameLength)
		isPreselected := choice.Value == field.Value
		menu.Options = append(menu.Options, component{Label: label, Value: choice.Value, Default: isPreselected})
	}
	return menu
}
