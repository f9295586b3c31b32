package fakediscord

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// Component is an action row, a label, a button, a select menu or a text input, in Discord's JSON format.
type Component struct {
	Type        discordgo.ComponentType   `json:"type"`
	CustomID    string                    `json:"custom_id,omitempty"`
	Label       string                    `json:"label,omitempty"`
	Description string                    `json:"description,omitempty"`
	Style       int                       `json:"style,omitempty"`
	Emoji       *discordgo.ComponentEmoji `json:"emoji,omitempty"`
	URL         string                    `json:"url,omitempty"`
	Disabled    bool                      `json:"disabled,omitempty"`
	Placeholder string                    `json:"placeholder,omitempty"`
	Options     []MenuOption              `json:"options,omitempty"`
	MinValues   *int                      `json:"min_values,omitempty"`
	MaxValues   int                       `json:"max_values,omitempty"`
	Value       string                    `json:"value,omitempty"`
	Required    *bool                     `json:"required,omitempty"`
	MinLength   int                       `json:"min_length,omitempty"`
	MaxLength   int                       `json:"max_length,omitempty"`
	Components  []Component               `json:"components,omitempty"` // of an action row
	Component   *Component                `json:"component,omitempty"`  // of a label
}

type (
	// Button is a Component of type button.
	Button = Component
	// Menu is a Component of type string select.
	Menu = Component
	// MenuOption is one option of a Menu.
	MenuOption = discordgo.SelectMenuOption
)

const (
	// labelComponent wraps one input of a modal. discordgo has no constant for it.
	labelComponent discordgo.ComponentType = 18

	maxInputLength = 4000
)

// IsOptional reports whether a modal input may be submitted empty.
func (c Component) IsOptional() bool { return c.Required != nil && !*c.Required }

// getMaxLength returns the max_length of a text input, or Discord's default.
func (c Component) getMaxLength() int { return cmp.Or(c.MaxLength, maxInputLength) }

// filterComponents returns the children of rows that have componentType.
func filterComponents(rows []Component, componentType discordgo.ComponentType) []Component {
	var matches []Component
	for _, row := range rows {
		for _, component := range row.Components {
			if component.Type == componentType {
				matches = append(matches, component)
			}
		}
	}
	return matches
}

func findEnabledComponent(components []Component, customID string) (Component, error) {
	for _, component := range components {
		if component.CustomID == customID && customID != "" && !component.Disabled {
			return component, nil
		}
	}
	return Component{}, fmt.Errorf("no enabled component has the custom ID %q", customID)
}
