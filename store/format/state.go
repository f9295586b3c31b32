package format

import (
	"cmp"

	"forestdeep/rules"
	"forestdeep/rules/forest"
)

type stateRecord struct {
	Day          int                `json:"day"`
	Enmity       int                `json:"enmity"`
	Hunt         bool               `json:"hunt"`
	HuntSecret   bool               `json:"hunt_secret,omitzero"`
	Held         bool               `json:"held,omitzero"`
	Characters   []characterRecord  `json:"characters"`
	Groups       []groupRecord      `json:"groups"`
	LastGroupID  rules.GroupID      `json:"last_group"`
	Visited      []forest.PithID    `json:"visited"`
	Revealed     []forest.PithID    `json:"revealed,omitempty"`
	LastActionID rules.ActionID     `json:"latest"`
	FightID      rules.ActionID     `json:"fight,omitempty"`
	DawnCalled   bool               `json:"dawn_called,omitzero"`
	Expedition   expeditionRecord   `json:"expedition,omitzero"`
	RumourFound  bool               `json:"rumour_found,omitzero"`
	WantMet      bool               `json:"want_met,omitzero"`
	Whispers     []whisperRecord    `json:"whispers,omitempty"`
	HouseRules   []rules.HouseRule  `json:"house_rules,omitempty"`
	DawnSchedule dawnScheduleRecord `json:"mornings,omitzero"`
	DieStats     []dieStatsRecord   `json:"tally,omitempty"`

	FightRule   rules.FightRule    `json:"fights,omitempty"`
	TakenPrizes []takenPrizeRecord `json:"taken_prizes,omitempty"`

	Mode          rules.Mode      `json:"mode"` // empty in format 1
	Factions      []factionRecord `json:"factions"`
	Scars         []scarRecord    `json:"scars,omitempty"`
	Explored      []forest.PithID `json:"explored,omitempty"`
	Tethers       []tetherRecord  `json:"tethers,omitempty"`
	UsedShelters  []forest.PithID `json:"used_shelters,omitempty"`
	MetEncounters []string        `json:"met,omitempty"`
	OmenID        string          `json:"omen,omitempty"`
	Pacts         []pactRecord    `json:"pacts"`
	Legacy        legacyRecord    `json:"legacy,omitzero"`
}

type expeditionRecord struct {
	StartDay        int                 `json:"began"`
	InactiveCount   int                 `json:"gone"`
	NonParticipants []rules.CharacterID `json:"non_participants,omitempty"`
}

type whisperRecord struct {
	To   rules.CharacterID `json:"to"`
	Text string            `json:"text"`
	Day  int               `json:"day"`
}

type dawnScheduleRecord struct {
	Scheduled bool              `json:"scheduled,omitzero"`
	IdleDawns int               `json:"idle,omitzero"`
	Blocker   rules.DawnBlocker `json:"waits,omitempty"`
}

type dieStatsRecord struct {
	Sides int `json:"d"`
	Rolls int `json:"rolls"`
	Sum   int `json:"sum"`
}

func encodeState(s rules.State) stateRecord {
	return stateRecord{
		Day: s.Day, Enmity: s.Enmity, Hunt: s.Hunt, HuntSecret: s.HuntSecret, Held: s.Held,
		LastGroupID: s.LastGroupID, Visited: s.Visited, Revealed: s.Revealed,
		LastActionID: s.LastActionID, FightID: s.FightID, DawnCalled: s.DawnCalled,
		RumourFound: s.RumourFound, WantMet: s.WantMet, HouseRules: s.HouseRules,
		FightRule: s.FightRule, TakenPrizes: mapSlice(s.TakenPrizes, encodeTakenPrize),

		Characters:   encodeCharacters(s.Characters),
		Groups:       mapSlice(s.Groups, encodeGroup),
		Expedition:   expeditionRecord(s.Expedition),
		Whispers:     mapSlice(s.Whispers, func(w rules.Whisper) whisperRecord { return whisperRecord(w) }),
		DawnSchedule: dawnScheduleRecord(s.DawnSchedule),
		DieStats:     mapSlice(s.DieStats, func(d rules.DieStats) dieStatsRecord { return dieStatsRecord(d) }),

		Mode: s.Mode, Explored: s.Explored, UsedShelters: s.UsedShelters,
		MetEncounters: s.MetEncounters, OmenID: s.OmenID, Pacts: mapSlice(s.Pacts, encodePact),
		Factions: mapSlice(s.Factions, func(f rules.Faction) factionRecord { return factionRecord(f) }),
		Tethers:  mapSlice(s.Tethers, func(t rules.Tether) tetherRecord { return tetherRecord(t) }),
		Scars:    mapSlice(s.Scars, func(scar rules.Scar) scarRecord { return scarRecord(scar) }),
		Legacy:   encodeLegacy(s.Legacy),
	}
}

func decodeState(r stateRecord) rules.State {
	return rules.State{
		Day: r.Day, Enmity: r.Enmity, Hunt: r.Hunt, HuntSecret: r.HuntSecret, Held: r.Held,
		LastGroupID: r.LastGroupID, Visited: r.Visited, Revealed: r.Revealed,
		LastActionID: r.LastActionID, FightID: r.FightID, DawnCalled: r.DawnCalled,
		RumourFound: r.RumourFound, WantMet: r.WantMet, HouseRules: r.HouseRules,
		FightRule: r.FightRule, TakenPrizes: mapSlice(r.TakenPrizes, decodeTakenPrize),

		Characters:   decodeCharacters(r.Characters),
		Groups:       mapSlice(r.Groups, decodeGroup),
		Expedition:   rules.Expedition(r.Expedition),
		Whispers:     mapSlice(r.Whispers, func(w whisperRecord) rules.Whisper { return rules.Whisper(w) }),
		DawnSchedule: rules.DawnScheduleState(r.DawnSchedule),
		DieStats:     mapSlice(r.DieStats, func(d dieStatsRecord) rules.DieStats { return rules.DieStats(d) }),

		Mode: cmp.Or(r.Mode, rules.Classic), Explored: r.Explored, UsedShelters: r.UsedShelters,
		MetEncounters: r.MetEncounters, OmenID: r.OmenID, Pacts: mapSlice(nilIfEmpty(r.Pacts), decodePact),
		Factions: mapSlice(nilIfEmpty(r.Factions), func(f factionRecord) rules.Faction { return rules.Faction(f) }),
		Tethers:  mapSlice(r.Tethers, func(t tetherRecord) rules.Tether { return rules.Tether(t) }),
		Scars:    mapSlice(r.Scars, func(scar scarRecord) rules.Scar { return rules.Scar(scar) }),
		Legacy:   decodeLegacy(r.Legacy),
	}
}
