package service

import (
	"errors"

	"forestdeep/rules"
	"forestdeep/rules/ruleerror"
	"forestdeep/store"
)

// CodeNothingToUndo is returned when no earlier state is stored.
const CodeNothingToUndo ruleerror.Code = "nothing_to_undo"

// Undo restores the state before the last action, and marks that action's journal entries as undone.
// It sets request.Action.
func (s *Session) Undo(request ActionRequest) (*Result, error) {
	previous, err := s.service.store.LoadPreviousState(s.Campaign)
	if errors.Is(err, store.ErrNothingToUndo) {
		return nil, ruleerror.New(CodeNothingToUndo, "depth", store.UndoDepth)
	}
	if err != nil {
		return nil, err
	}
	entries, err := s.service.store.ListEntries(s.channelID, s.Campaign.LastActionEntries)
	if err != nil {
		return nil, err
	}
	previous.Forest = previous.Forest.WithIDsReserved(s.Campaign.Forest)
	request.Action = rules.Undo{To: previous, Summary: summarizeEntries(entries)}
	result, err := s.Apply(request)
	if err != nil {
		return nil, err
	}
	result.UndoneEntries = entries
	return result, nil
}

// summarizeEntries returns the first public line of entries, or "" if all are secret.
func summarizeEntries(entries []store.Entry) string {
	for _, entry := range entries {
		if entry.Audience == rules.Everyone && len(entry.Lines) > 0 {
			return entry.Lines[0].String()
		}
	}
	return ""
}
