// Package rules implements the game as a pure function: a campaign, an action and a dice roller produce either the
// next campaign and a list of events, or an error. It performs no I/O, reads no clock and contains no wording.
package rules

import "forestdeep/rules/forest"

// A Campaign is one party in one forest. ApplyAction never mutates it, so it is safe for concurrent reads.
type Campaign struct {
	State
	Forest             *forest.Forest
	InactiveCharacters []*Character // in the order that they left play
}

// State is the part of a Campaign that can change with every action.
type State struct {
	Day          int
	Enmity       int
	Hunt         bool
	HuntSecret   bool
	Held         bool         // the GM has paused every group
	Characters   []*Character // living characters, sorted by ID
	Groups       []*Group
	LastGroupID  GroupID
	Visited      []forest.PithID // sorted
	Revealed     []forest.PithID // revealed by the GM; sorted
	LastActionID ActionID
	FightID      ActionID // the action that spawned the Fog's creatures

	DawnCalled bool // the current day was started by CallDawn or ScheduledDawn, not as a side effect

	Expedition   Expedition
	RumourFound  bool
	WantMet      bool
	Whispers     []Whisper // not yet delivered
	HouseRules   []HouseRule
	DawnSchedule DawnScheduleState
	DieStats     []DieStats

	FightRule   FightRule // empty for the default
	TakenPrizes []TakenPrize

	Mode          Mode
	Factions      []Faction
	Scars         []Scar          // oldest first
	Explored      []forest.PithID // piths whose situation is over; sorted
	Tethers       []Tether        // oldest first
	UsedShelters  []forest.PithID // piths that gave shelter in this expedition; sorted
	MetEncounters []string        // IDs; sorted
	OmenID        string          // secret: the encounter of the last omen, until it is met
	Pacts         []Pact          // every one that has been offered
	Legacy        Legacy
}

// An ActionID identifies an action. It is unique across campaigns.
type ActionID string

// NewCampaign returns a Classic campaign in f on day 1, with no characters.
func NewCampaign(f *forest.Forest, id ActionID) Campaign {
	state := State{Day: 1, Characters: []*Character{}, Groups: []*Group{}, Visited: []forest.PithID{}, LastActionID: id}
	state.Mode = Classic
	return Campaign{State: state, Forest: f}
}

// clone copies c, its living characters and its groups. Every other slice and pointer, including Forest and
// InactiveCharacters, is shared with c: replace it, never mutate it. The random play test checks this.
func (c Campaign) clone() Campaign {
	c.Characters = cloneEach(c.Characters)
	c.Groups = cloneEach(c.Groups)
	return c
}
