package fakediscord

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Modal is a form that the bot opened for one member.
type Modal struct {
	CustomID string      `json:"custom_id"`
	Title    string      `json:"title"`
	Rows     []Component `json:"components"` // labels, or action rows that contain one text input

	interaction *Interaction // whose response opened the modal
}

// Inputs returns the modal's text inputs and select menus from top to bottom.
// An input inside a label has that label's Label and Description.
func (m *Modal) Inputs() []Component {
	inputs := make([]Component, len(m.Rows))
	for index, row := range m.Rows {
		if row.Type == labelComponent {
			inputs[index] = *row.Component
			inputs[index].Label, inputs[index].Description = row.Label, row.Description
		} else {
			inputs[index] = row.Components[0]
		}
	}
	return inputs
}

// buildSubmission validates values and returns the "components" field of a modal submit interaction.
func (m *Modal) buildSubmission(values map[string]string) ([]jsonObject, error) {
	inputs := m.Inputs()
	for customID := range values {
		if _, err := findEnabledComponent(inputs, customID); err != nil {
			return nil, err
		}
	}
	rows := make([]jsonObject, len(inputs))
	for index, input := range inputs {
		value, ok := values[input.CustomID]
		if !ok {
			value = input.InitialValue()
		}
		field, err := buildSubmittedField(input, value)
		if err != nil {
			return nil, err
		}
		if m.Rows[index].Type == labelComponent {
			rows[index] = jsonObject{"type": labelComponent, "component": field}
		} else {
			rows[index] = jsonObject{"type": discordgo.ActionsRowComponent, "components": []jsonObject{field}}
		}
	}
	return rows, nil
}

// InitialValue returns the value that a modal input has when it opens, in the format of SubmitModal.
func (c Component) InitialValue() string {
	if c.IsMenu() {
		return strings.Join(c.listDefaultValues(), "\n")
	}
	return c.Value
}

func buildSubmittedField(input Component, value string) (jsonObject, error) {
	isOmitted := value == "" && input.IsOptional()
	if !input.IsMenu() {
		if err := validateLength(value, max(input.MinLength, 1), input.getMaxLength()); err != nil && !isOmitted {
			return nil, fmt.Errorf("%s %w", input.Label, err)
		}
		return jsonObject{"type": input.Type, "custom_id": input.CustomID, "value": value}, nil
	}
	selected := []string{}
	for choice := range strings.Lines(value) {
		selected = append(selected, input.resolveOptionValue(strings.TrimSuffix(choice, "\n")))
	}
	if err := input.validateSelection(selected); err != nil && !isOmitted {
		return nil, fmt.Errorf("%s: %w", input.Label, err)
	}
	return jsonObject{"type": input.Type, "custom_id": input.CustomID, "values": selected}, nil
}

// resolveOptionValue returns the value of the option labelled choice, or choice itself
// if it is an option's value or matches no label.
func (c Component) resolveOptionValue(choice string) string {
	index := slices.IndexFunc(c.Options, func(o MenuOption) bool { return o.Label == choice })
	if index < 0 || c.hasOptionValue(choice) {
		return choice
	}
	return c.Options[index].Value
}
