package rest

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/discord"
)

// A component is the payload of an action row, a button, a select menu, a menu option, a Label or a text input.
type component struct {
	Type        discordgo.ComponentType   `json:"type,omitempty"`
	Components  []component               `json:"components,omitempty"`
	Component   *component                `json:"component,omitempty"` // the input of a Label
	CustomID    string                    `json:"custom_id,omitempty"`
	Style       int                       `json:"style,omitempty"`
	Label       string                    `json:"label,omitempty"`
	Emoji       *discordgo.ComponentEmoji `json:"emoji,omitempty"`
	Value       string                    `json:"value,omitempty"`
	Placeholder string                    `json:"placeholder,omitempty"`
	Options     []component               `json:"options,omitempty"`
	Default     bool                      `json:"default,omitempty"`
	MinValues   *int                      `json:"min_values,omitempty"`
	Required    *bool                     `json:"required,omitempty"`
}

var buttonStyles = [...]discordgo.ButtonStyle{
	discord.StyleSecondary: discordgo.SecondaryButton,
	discord.StylePrimary:   discordgo.PrimaryButton,
	discord.StyleSuccess:   discordgo.SuccessButton,
	discord.StyleDanger:    discordgo.DangerButton,
}

// encodeRows returns an action row for each non-empty element of rows.
func encodeRows(rows []discord.Row) []component {
	var actionRows []component
	for rowIndex, row := range rows {
		switch {
		case len(row.Buttons) == 0:
		case row.MenuPlaceholder != "":
			actionRows = append(actionRows, newActionRow(encodeMenu(row, "menu"+strconv.Itoa(rowIndex))))
		default:
			actionRows = append(actionRows, newActionRow(encodeButtons(row.Buttons)...))
		}
	}
	return actionRows
}

func newActionRow(children ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Components: children}
}

func encodeButtons(buttons []discord.Button) []component {
	encoded := make([]component, len(buttons))
	for i, button := range buttons {
		encoded[i] = encodeLabelAndEmoji(button)
		encoded[i].Type = discordgo.ButtonComponent
		encoded[i].CustomID = button.CustomID
		encoded[i].Style = int(buttonStyles[button.Style])
	}
	return encoded
}

func encodeMenu(row discord.Row, customID string) component {
	menu := component{Type: discordgo.SelectMenuComponent, CustomID: customID, Placeholder: row.MenuPlaceholder}
	for _, button := range row.Buttons {
		option := encodeLabelAndEmoji(button)
		option.Value = button.CustomID
		menu.Options = append(menu.Options, option)
	}
	return menu
}

func encodeLabelAndEmoji(button discord.Button) component {
	encoded := component{Label: truncateMiddle(button.Label, maxButtonLabelLength)}
	if button.Emoji != "" {
		encoded.Emoji = &discordgo.ComponentEmoji{Name: button.Emoji}
	}
	return encoded
}
