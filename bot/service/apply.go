package service

import (
	"errors"
	"slices"

	"forestdeep/bot/narration"
	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/store"
)

// ActionRequest is an action and its origin.
type ActionRequest struct {
	rules.ActionRequest
	UserID string // empty for the scheduler
	// AcceptedWarning confirms the action only if the rules still raise an equal warning.
	AcceptedWarning *rules.ConfirmationRequiredError
	// ConfirmationKey names the pending confirmation that the commit deletes, if any.
	ConfirmationKey string
	// UpdateMetadata, if set, edits the metadata in the same commit.
	UpdateMetadata func(*store.CampaignMetadata)

	pingedIDs []string // users to ping whose pings UpdateMetadata has already counted
}

// Result is a committed action.
type Result struct {
	Request  ActionRequest
	Campaign *store.Campaign // after the action
	Events   []rules.EventRecord
	Sections []narration.Section
	// Outbox must be acknowledged once the public messages are delivered. It is nil if no event is public.
	Outbox *store.OutboxRecord
	// UndoneEntries are the journal entries of the action that an undo reverted.
	UndoneEntries []store.Entry
}

// ListAllSections returns Sections, preceded by those of the transient events, such as a vote.
func (r *Result) ListAllSections() []narration.Section {
	transient := slices.DeleteFunc(slices.Clone(r.Events), func(record rules.EventRecord) bool {
		return !isTransient(record)
	})
	return append(narration.RenderEvents(transient, ""), r.Sections...)
}

// HasEvent reports whether result contains an event of type E.
func HasEvent[E any](result *Result) bool {
	return slices.ContainsFunc(result.Events, func(record rules.EventRecord) bool {
		_, ok := record.Event.(E)
		return ok
	})
}

// Apply applies request to the campaign and commits it. An error from package rules is returned unchanged.
func (s *Session) Apply(request ActionRequest) (*Result, error) {
	return s.applyAndCommit(s.Campaign, request, func(change store.Change) (*store.Campaign, error) {
		return s.service.store.SaveChange(s.Campaign, change)
	})
}

type commitFunc func(store.Change) (*store.Campaign, error)

func (s *Session) applyAndCommit(before *store.Campaign, request ActionRequest, commit commitFunc) (*Result, error) {
	request.GMAtHand = before.IsGMAtHand(before.GMs)
	request.Player = request.UserID
	game, events, err := s.service.applyRules(before.Campaign, request)
	if err != nil {
		return nil, err
	}
	narrated := slices.DeleteFunc(slices.Clone(events), isTransient)
	sections := narration.RenderEvents(narrated, game.View().BuildPublicSeed())
	result := &Result{Request: request, Events: events, Sections: sections}
	change := store.Change{
		Campaign:             store.Campaign{CampaignMetadata: before.CampaignMetadata, Campaign: game},
		Kind:                 classifyChange(result),
		Entries:              buildEntries(request, &game, result.Sections),
		ResolvedConfirmation: request.ConfirmationKey,
	}
	if request.UpdateMetadata != nil {
		request.UpdateMetadata(&change.CampaignMetadata)
	}
	pingedIDs := append(userTracker{&change.Campaign, s.service.Now()}.recordAction(before, result), request.pingedIDs...)
	if slices.ContainsFunc(events, func(record rules.EventRecord) bool { return record.Audience == rules.Everyone }) {
		result.Outbox = &store.OutboxRecord{ActionID: request.ID, MentionUserIDs: pingedIDs}
		change.Outbox = result.Outbox
	}
	result.Campaign, err = commit(change)
	if err != nil {
		return nil, wrapSaveError(err)
	}
	s.setCampaign(before, result.Campaign)
	return result, nil
}

func (s *Service) applyRules(game rules.Campaign, request ActionRequest) (rules.Campaign, []rules.EventRecord, error) {
	after, events, err := game.ApplyAction(request.ActionRequest, tables.LoadContent(), s.Dice)
	warning, needsConfirmation := errors.AsType[rules.ConfirmationRequiredError](err)
	if !needsConfirmation || request.AcceptedWarning == nil || !warning.Equal(*request.AcceptedWarning) {
		return after, events, err
	}
	request.Confirmed = true
	return game.ApplyAction(request.ActionRequest, tables.LoadContent(), s.Dice)
}

func isTransient(record rules.EventRecord) bool { return record.HasCategory(rules.CategoryTransient) }

// classifyChange decides how an action affects the undo history. One with nothing to narrate, such as a vote that does
// not carry, is not a step of its own.
func classifyChange(result *Result) store.ChangeKind {
	if len(result.Sections) == 0 {
		return store.ChangeJournalOnly
	}
	switch result.Request.Action.(type) {
	case rules.Undo:
		return store.ChangeUndo
	case rules.JournalAction:
		return store.ChangeJournalOnly
	case rules.ScheduledDawn, rules.SetSchedule:
		if !HasEvent[rules.Dawned](result) && !HasEvent[rules.OrdersFollowed](result) && !HasEvent[rules.VoteClosed](result) {
			return store.ChangeJournalOnly
		}
	}
	return store.ChangeAction
}
