package format

import (
	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

type legacyRecord struct {
	Traces          []traceRecord     `json:"traces,omitempty"`
	Steading        forest.PithID     `json:"steading,omitzero"`
	WantDay         int               `json:"want_day,omitzero"`
	WantBearer      rules.CharacterID `json:"want_bearer,omitzero"`
	WantDestination string            `json:"want_destination,omitempty"`
	ProtectedUntil  int               `json:"protected_until,omitzero"`
	PastPrizes      []string          `json:"past_prizes,omitempty"`
	SettledPrizes   []string          `json:"settled_prizes,omitempty"`
	FirstRumour     string            `json:"first_rumour,omitempty"`
}

type traceRecord struct {
	Faction content.FactionID `json:"faction"`
	GoalID  string            `json:"goal"`
	Pith    forest.PithID     `json:"pith"`
	Other   forest.PithID     `json:"other,omitzero"`
	Pending bool              `json:"pending,omitzero"`
}

func encodeLegacy(l rules.Legacy) legacyRecord {
	return legacyRecord{
		Traces:   mapSlice(l.Traces, func(trace rules.Trace) traceRecord { return traceRecord(trace) }),
		Steading: l.Steading, WantDay: l.WantDay, WantBearer: l.WantBearer, WantDestination: l.WantDestination,
		ProtectedUntil: l.ProtectedUntil, PastPrizes: l.PastPrizes, SettledPrizes: l.SettledPrizes,
		FirstRumour: l.FirstRumour,
	}
}

func decodeLegacy(r legacyRecord) rules.Legacy {
	return rules.Legacy{
		Traces:   mapSlice(r.Traces, func(trace traceRecord) rules.Trace { return rules.Trace(trace) }),
		Steading: r.Steading, WantDay: r.WantDay, WantBearer: r.WantBearer, WantDestination: r.WantDestination,
		ProtectedUntil: r.ProtectedUntil, PastPrizes: r.PastPrizes, SettledPrizes: r.SettledPrizes,
		FirstRumour: r.FirstRumour,
	}
}
