package store

import "forestdeep/store/format"

type (
	// CampaignMetadata is the part of a campaign that package rules does not see.
	CampaignMetadata = format.CampaignMetadata
	// Entry is one section of a campaign's journal.
	Entry = format.Entry
	// EntryKind classifies an Entry.
	EntryKind = format.EntryKind
	// JournalLine is one event of an Entry.
	JournalLine = format.JournalLine
	// DawnSnapshot holds the values that the chronicle plots for one dawn.
	DawnSnapshot = format.DawnSnapshot
	// Span is a range of journal entries.
	Span = format.Span
	// Secret is a range of the journal that has entries not yet shown to one player.
	Secret = format.Secret
	// OutboxRecord marks a committed action whose messages have not been delivered.
	OutboxRecord = format.OutboxRecord
	// PendingConfirmation is a command that waits for confirmation or approval.
	PendingConfirmation = format.PendingConfirmation
	// Cards is the delivery state of a campaign's scene cards.
	Cards = format.Cards
	// Card is the public message of one scene.
	Card = format.Card
	// UserState is what a campaign keeps about one user.
	UserState = format.UserState
	// NotifyLevel is a user's choice of pings.
	NotifyLevel = format.NotifyLevel
	// Export is a whole campaign, including its secrets.
	Export = format.Export
)

// The values of NotifyLevel.
const (
	NotifyDefault = format.NotifyDefault
	NotifyAll     = format.NotifyAll
	NotifyAwaited = format.NotifyAwaited
	NotifyNever   = format.NotifyNever
)

// The entry kinds.
const (
	EntryNote           = format.EntryNote
	EntryRoll           = format.EntryRoll
	EntryMilestone      = format.EntryMilestone
	EntryAdministrative = format.EntryAdministrative
	EntryCorrupt        = format.EntryCorrupt
)
