package format

import (
	"cmp"
	"slices"
	"time"

	"forestdeep/rules"
)

// MaxUsers is the maximum length of CampaignMetadata.Users.
const MaxUsers = 100

// A NotifyLevel is a user's choice of pings.
type NotifyLevel string

// The values of NotifyLevel.
const (
	NotifyDefault NotifyLevel = ""        // every kind, merged and limited per game day
	NotifyAll     NotifyLevel = "all"     // every kind, with no limit
	NotifyAwaited NotifyLevel = "awaited" // like NotifyDefault, but only when play waits for the user
	NotifyNever   NotifyLevel = "never"
)

// A UserState is what one campaign keeps about one of its players or GMs. Times are Unix seconds, or 0 for none.
type UserState struct {
	UserID string      `json:"id"`
	Notify NotifyLevel `json:"notify,omitempty"`

	PingDay   int   `json:"ping_day,omitzero"`  // the game day that PingCount is for
	PingCount int   `json:"pings,omitzero"`     // the pings on PingDay
	PingedAt  int64 `json:"pinged_at,omitzero"` // of the last ping, unless the user has acted since
	RemindAt  int64 `json:"remind_at,omitzero"`
	// ProposalSceneID is the scene of a proposal that awaits the user's approval, while RemindAt is set.
	ProposalSceneID rules.ActionID `json:"proposal,omitempty"`

	// The game day, the journal length and the time of the user's last action or recap.
	SeenDay        int   `json:"seen_day,omitzero"`
	SeenEntryCount int   `json:"seen_entries,omitzero"`
	SeenAt         int64 `json:"seen_at,omitzero"`
}

// FindUser returns the state of userID, which has only UserID set if none is stored.
func (m *CampaignMetadata) FindUser(userID string) (user UserState, found bool) {
	if index := m.findUserIndex(userID); index >= 0 {
		return m.Users[index], true
	}
	return UserState{UserID: userID}, false
}

func (m *CampaignMetadata) findUserIndex(userID string) int {
	return slices.IndexFunc(m.Users, func(user UserState) bool { return user.UserID == userID })
}

// PutUser replaces m.Users with a copy that holds user. At MaxUsers, it evicts the user with the oldest SeenAt.
func (m *CampaignMetadata) PutUser(user UserState) {
	index := m.findUserIndex(user.UserID)
	if index < 0 && len(m.Users) >= MaxUsers {
		oldest := slices.MinFunc(m.Users, func(a, b UserState) int { return cmp.Compare(a.SeenAt, b.SeenAt) })
		index = m.findUserIndex(oldest.UserID)
	}
	m.Users = slices.Clone(m.Users)
	if index < 0 {
		m.Users = append(m.Users, user)
	} else {
		m.Users[index] = user
	}
}

// GetNextDueTime returns the time under which the dawn index lists the campaign: the earlier of NextTimerAt and
// NextDawnAt. It is zero if no dawn is scheduled.
func (m *CampaignMetadata) GetNextDueTime() time.Time {
	if !m.NextTimerAt.IsZero() && m.NextTimerAt.Before(m.NextDawnAt) {
		return m.NextTimerAt
	}
	return m.NextDawnAt
}
