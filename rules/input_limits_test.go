package rules_test

import (
	"strings"
	"testing"

	"forestdeep/rules"
)

func TestApplyAction_LimitsTextLengthInRunes(t *testing.T) {
	newName := func(text string) rules.Action {
		return rules.JoinParty{Sheet: modifySheet(mortal, func(s *rules.Sheet) { s.Name = text })}
	}
	newNote := func(text string) rules.Action { return rules.JournalAction{Event: rules.NoteAdded{Text: text}} }
	fx := newFixture(t)
	fx.mustApply(newName(strings.Repeat("é", rules.MaxNameLength)), newNote(strings.Repeat("é", rules.MaxTextLength)))
	fx.assertRefused(newName(strings.Repeat("é", rules.MaxNameLength+1)), "A name can be at most 60 characters long")
	fx.assertRefused(newNote(strings.Repeat("é", rules.MaxTextLength+1)), "A note can be at most 1000 characters long")
}
