package fakediscord

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// ErrSelectionUnchanged is returned by SelectOptions if the menu already displays those values.
// Discord's client sends no interaction in that case.
var ErrSelectionUnchanged = errors.New("that is already selected")

// selectionKey identifies one member's view of one select menu in a message.
type selectionKey struct {
	member   *Member
	customID string
}

// IsMenu reports whether the component is a string select menu.
func (c Component) IsMenu() bool { return c.Type == discordgo.SelectMenuComponent }

// getSelectionRange returns the min_values and max_values of a select menu, or Discord's defaults.
func (c Component) getSelectionRange() (minCount, maxCount int) {
	minCount = 1
	if c.MinValues != nil {
		minCount = *c.MinValues
	}
	return minCount, max(c.MaxValues, 1)
}

func (c Component) hasOptionValue(value string) bool {
	return slices.ContainsFunc(c.Options, func(o MenuOption) bool { return o.Value == value })
}

func (c Component) listDefaultValues() []string {
	var values []string
	for _, option := range c.Options {
		if option.Default {
			values = append(values, option.Value)
		}
	}
	return values
}

func (c Component) validateSelection(values []string) error {
	if minCount, maxCount := c.getSelectionRange(); len(values) < minCount || len(values) > maxCount {
		return fmt.Errorf("choose from %d to %d options", minCount, maxCount)
	}
	for _, value := range values {
		if !c.hasOptionValue(value) {
			return fmt.Errorf("the menu has no option %q", value)
		}
	}
	return nil
}

// GetSelectedValues returns the values that the client of viewer displays in menu: the viewer's
// last selection since the message was last edited, or else the menu's default options.
func (m Message) GetSelectedValues(viewer *Member, menu Menu) []string {
	if values, ok := m.selections[selectionKey{viewer, menu.CustomID}]; ok {
		return values
	}
	return menu.listDefaultValues()
}

// recordSelection stores values as the selection of member in menu, or returns ErrSelectionUnchanged.
func (m *Message) recordSelection(member *Member, menu Menu, values []string) error {
	values = slices.Sorted(slices.Values(values))
	if slices.Equal(values, slices.Sorted(slices.Values(m.GetSelectedValues(member, menu)))) {
		return ErrSelectionUnchanged
	}
	// Snapshots share the map, so it is replaced instead of modified.
	selections := map[selectionKey][]string{}
	maps.Copy(selections, m.selections)
	selections[selectionKey{member, menu.CustomID}] = values
	m.selections = selections
	return nil
}
