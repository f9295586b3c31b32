package outbox

import (
	"testing"

	"forestdeep/bot/discord"
	"forestdeep/rules"
	"forestdeep/store"
	"forestdeep/store/format"
)

func TestContainsPublicLines_RequiresEveryPublicLine(t *testing.T) {
	entries := []store.Entry{
		{Audience: rules.Everyone, Lines: []format.JournalLine{{Text: "Ash camps."}, {Text: "Day 2."}}},
		{Audience: rules.GM, Lines: []format.JournalLine{{Text: "A secret."}}},
	}
	for name, test := range map[string]struct {
		responses []discord.Text
		expected  bool
	}{
		"complete":    {[]discord.Text{"Ash camps.", "**Day 2.**"}, true},
		"interrupted": {[]discord.Text{"Ash camps."}, false},
		"no response": {nil, false},
	} {
		if got := containsPublicLines(test.responses, entries); got != test.expected {
			t.Errorf("%s: got %t, expected %t", name, got, test.expected)
		}
	}
}
