package format

import (
	"time"

	"forestdeep/rules"
	"forestdeep/rules/schedule"
)

// A Snapshot is the part of a campaign that is written with every action.
// The forest and the inactive characters are large and rarely change, so they are separate records.
type Snapshot struct {
	CampaignMetadata
	rules.State
}

// CampaignMetadata is the part of a campaign that package rules does not see. Undo does not revert it.
type CampaignMetadata struct {
	Guild              string
	Channel            string
	GMs                []string       // user IDs
	CreationActionID   rules.ActionID // the action that created or imported the campaign
	UndeliveredSecrets []Secret

	Schedule     schedule.Schedule
	NextDawnAt   time.Time   // zero if no dawn is scheduled
	LastDawnDate string      // the local date of the last scheduled dawn
	NextTimerAt  time.Time   // the next reminder or vote deadline; zero if there is none
	Users        []UserState // shared between snapshots; change it with PutUser

	// The store maintains the remaining fields.
	Revision          int  // the number of actions, less those undone
	LastActionEntries Span // the journal entries of the action that created Revision
	EntryCount        int  // the length of the journal
	ForestRevision    int  // the revision that last stored the forest; zero in format 1

	StorageID     string // the prefix of the campaign's keys; not stored in the snapshot
	JournalBytes  int    // at least the size of the journal's records; zero in format 1
	ForestBytes   int    // the size of the forest's record; not stored in the snapshot
	InactiveBytes int    // the same for the inactive characters
}

// CountBytes returns the size of the campaign, excluding its snapshots and undo history.
func (m *CampaignMetadata) CountBytes() int { return m.JournalBytes + m.ForestBytes + m.InactiveBytes }

type snapshotRecord struct {
	Guild              string         `json:"guild"`
	Channel            string         `json:"channel"`
	GMs                []string       `json:"gms"`
	CreationActionID   rules.ActionID `json:"opened"`
	UndeliveredSecrets []Secret       `json:"unheard,omitempty"`
	Schedule           scheduleRecord `json:"schedule,omitzero"`
	NextDawnAt         time.Time      `json:"due,omitzero"`
	LastDawnDate       string         `json:"last_date,omitempty"`
	NextTimerAt        time.Time      `json:"timer,omitzero"`
	Users              []UserState    `json:"users,omitempty"`
	Revision           int            `json:"step"`
	LastActionEntries  Span           `json:"told"`
	EntryCount         int            `json:"entries"`
	JournalBytes       int            `json:"journal_bytes,omitzero"`
	ForestRevision     int            `json:"forest_step,omitzero"`
	stateRecord
}

type scheduleRecord struct {
	Hour     int               `json:"hour"`
	Minute   int               `json:"minute"`
	Zone     string            `json:"zone"`
	Weekdays schedule.Weekdays `json:"weekdays"`
}

func encodeSnapshot(s Snapshot) snapshotRecord {
	return snapshotRecord{
		Guild: s.Guild, Channel: s.Channel, GMs: s.GMs, CreationActionID: s.CreationActionID,
		UndeliveredSecrets: s.UndeliveredSecrets,
		Schedule:           scheduleRecord(s.Schedule), NextDawnAt: s.NextDawnAt, LastDawnDate: s.LastDawnDate,
		NextTimerAt: s.NextTimerAt, Users: s.Users, ForestRevision: s.ForestRevision,
		Revision: s.Revision, LastActionEntries: s.LastActionEntries, EntryCount: s.EntryCount, JournalBytes: s.JournalBytes,
		stateRecord: encodeState(s.State),
	}
}

func decodeSnapshot(r snapshotRecord) Snapshot {
	metadata := CampaignMetadata{
		Guild: r.Guild, Channel: r.Channel, GMs: r.GMs, CreationActionID: r.CreationActionID,
		UndeliveredSecrets: r.UndeliveredSecrets,
		Schedule:           schedule.Schedule(r.Schedule), NextDawnAt: r.NextDawnAt, LastDawnDate: r.LastDawnDate,
		NextTimerAt: r.NextTimerAt, Users: r.Users, ForestRevision: r.ForestRevision,
		Revision: r.Revision, LastActionEntries: r.LastActionEntries, EntryCount: r.EntryCount, JournalBytes: r.JournalBytes,
	}
	return Snapshot{metadata, decodeState(r.stateRecord)}
}
