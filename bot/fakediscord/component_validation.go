package fakediscord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

func (v *validator) checkModal(m *Modal) {
	v.checkLength("modal title", m.Title, 1, 45)
	v.checkLength("modal custom_id", m.CustomID, 1, 100)
	v.checkRange("modal components", len(m.Rows), 1, 5)
	customIDs := map[string]bool{}
	for _, row := range m.Rows {
		if row.Type == labelComponent {
			v.checkLabel(row, customIDs)
			continue
		}
		v.checkRow(row, customIDs, discordgo.TextInputComponent)
		for _, input := range row.Components {
			v.checkLength("input label", input.Label, 1, 45)
		}
	}
}

func (v *validator) checkLabel(label Component, customIDs map[string]bool) {
	v.checkLength("label", label.Label, 1, 45)
	v.checkLength("label description", label.Description, 0, 100)
	input := label.Component
	if input == nil || !input.IsMenu() && input.Type != discordgo.TextInputComponent {
		v.addError("label %q contains neither a text input nor a string select", label.Label)
		return
	}
	v.checkComponent(*input, customIDs)
	v.checkCondition(input.Label == "", "input %q has its own label inside a label component", input.CustomID)
	v.checkCondition(!input.Disabled, "input %q is disabled, which a modal does not allow", input.CustomID)
	if minCount, _ := input.getSelectionRange(); minCount == 0 && !input.IsOptional() {
		v.addError("menu %q is required but has min_values 0", input.CustomID)
	}
}

func (v *validator) checkMessageRows(rows []Component) {
	v.checkRange("rows", len(rows), 0, 5)
	customIDs := map[string]bool{}
	for _, row := range rows {
		v.checkRow(row, customIDs, discordgo.ButtonComponent, discordgo.SelectMenuComponent)
	}
}

func (v *validator) checkRow(row Component, customIDs map[string]bool, allowedTypes ...discordgo.ComponentType) {
	v.checkCondition(row.Type == discordgo.ActionsRowComponent, "component type %d is outside any row", row.Type)
	v.checkRange("components in a row", len(row.Components), 1, 5)
	for _, c := range row.Components {
		v.checkCondition(slices.Contains(allowedTypes, c.Type), "component type %d is not allowed in this row", c.Type)
		v.checkCondition(c.Type == discordgo.ButtonComponent || len(row.Components) == 1, "only buttons may share a row")
		v.checkComponent(c, customIDs)
	}
}

func (v *validator) checkComponent(c Component, customIDs map[string]bool) {
	if c.Type == discordgo.ButtonComponent && c.Style == int(discordgo.LinkButton) {
		v.checkLength("button url", c.URL, 1, 512)
		v.checkCondition(c.CustomID == "", "link button has custom_id %q", c.CustomID)
	} else {
		v.checkLength("custom_id", c.CustomID, 1, 100)
		v.checkUnique("custom_id", c.CustomID, customIDs)
	}
	switch c.Type {
	case discordgo.ButtonComponent:
		v.checkRange("button style", c.Style, 1, 5)
		v.checkLength("button label", c.Label, 0, 80)
		v.checkCondition(c.Label != "" || c.Emoji != nil, "button %q has neither label nor emoji", c.CustomID)
	case discordgo.SelectMenuComponent:
		v.checkMenu(c)
	default:
		v.checkRange("input style", c.Style, 1, 2)
		v.checkLength("input placeholder", c.Placeholder, 0, 100)
		v.checkLength("input value", c.Value, 0, c.getMaxLength())
		v.checkRange("input max_length", c.MaxLength, 0, maxInputLength)
	}
}

func (v *validator) checkMenu(menu Menu) {
	v.checkLength("menu placeholder", menu.Placeholder, 0, 150)
	v.checkRange("menu options", len(menu.Options), 1, 25)
	minCount, maxCount := menu.getSelectionRange()
	v.checkRange("menu max_values", maxCount, minCount, len(menu.Options))
	v.checkRange("default options", len(menu.listDefaultValues()), 0, maxCount)
	values := map[string]bool{}
	for _, option := range menu.Options {
		v.checkLength("option label", option.Label, 1, 100)
		v.checkLength("option value", option.Value, 1, 100)
		v.checkLength("option description", option.Description, 0, 100)
		v.checkUnique("option value", option.Value, values)
	}
}
