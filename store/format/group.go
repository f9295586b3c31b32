package format

import (
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

type groupRecord struct {
	ID      rules.GroupID   `json:"id"`
	Pith    nullableInt     `json:"pith"`            // null if the group is outside or lost
	Level   string          `json:"level,omitempty"` // derived from Pith, and set only in an export
	Lost    *int            `json:"lost"`            // the lost clock; null unless the group is lost
	Fog     *fogRecord      `json:"fog"`
	Trail   []forest.PithID `json:"trail,omitempty"`
	SceneID rules.ActionID  `json:"scene"`
	suppliesRecord
	HungryDays     int            `json:"hungry_days,omitzero"`
	Camp           rules.CampKind `json:"camp,omitempty"`
	LastCamp       rules.CampKind `json:"last_camp,omitempty"`
	Hidden         bool           `json:"hidden,omitzero"`
	Tracked        bool           `json:"tracked,omitzero"`
	Halt           rules.Halt     `json:"halt,omitempty"`
	AskedIfLeaving bool           `json:"asked,omitzero"`

	Fight        *fightRecord `json:"fight"`
	BeatenWolves int          `json:"beaten_wolves,omitzero"`

	Situation *situationRecord `json:"situation"`
	Items     []itemRecord     `json:"items"`
	Boons     boonsRecord      `json:"boons,omitzero"`
	NightRoll int              `json:"night_roll,omitzero"`
	Votes     []voteRecord     `json:"votes,omitempty"`
}

type suppliesRecord struct {
	Rations   int `json:"rations,omitzero"`
	Followers int `json:"followers,omitzero"`
	Horses    int `json:"horses,omitzero"`
}

type fogRecord struct {
	Step        rules.FogStep `json:"step"`
	PathCount   int           `json:"paths"`
	CorrectPath int           `json:"right,omitzero"`
	HorsesLoose bool          `json:"horses_loose,omitzero"`
	StruckPaths rules.PathSet `json:"struck,omitzero"`
}

func encodeGroup(g *rules.Group) groupRecord {
	var lostClock *int
	if g.LocationKind == rules.LocationLost {
		lostClock = new(g.LostClock)
	}
	return groupRecord{
		ID: g.ID, Pith: nullableInt(g.Pith), Lost: lostClock, Fog: (*fogRecord)(g.Fog),
		Votes: mapSlice(g.Votes, encodeVote),
		Trail: g.Trail, SceneID: g.SceneID, suppliesRecord: suppliesRecord(g.Supplies),
		HungryDays: g.HungryDays, Camp: g.Camp, LastCamp: g.LastCamp,
		Hidden: g.Hidden, Tracked: g.Tracked, Halt: g.Halt, AskedIfLeaving: g.AskedIfLeaving,
		Fight: encodeFight(g.Fight), BeatenWolves: g.BeatenWolves,
		Situation: encodeSituation(g.Situation), Items: mapSlice(g.Items, encodeItem), Boons: boonsRecord(g.Boons),
		NightRoll: g.NightRoll,
	}
}

func decodeGroup(r groupRecord) *rules.Group {
	location := rules.NewLocation(forest.PithID(r.Pith))
	if r.Lost != nil { // Pith is kept, so that validation rejects a record that has both
		location.LocationKind, location.LostClock = rules.LocationLost, *r.Lost
	}
	return &rules.Group{
		ID: r.ID, Location: location, Fog: (*rules.Fog)(r.Fog),
		Votes: mapSlice(r.Votes, decodeVote),
		Trail: r.Trail, SceneID: r.SceneID, Supplies: rules.Supplies(r.suppliesRecord),
		HungryDays: r.HungryDays, Camp: r.Camp, LastCamp: r.LastCamp,
		Hidden: r.Hidden, Tracked: r.Tracked, Halt: r.Halt, AskedIfLeaving: r.AskedIfLeaving,
		Fight: decodeFight(r.Fight), BeatenWolves: r.BeatenWolves,
		Situation: decodeSituation(r.Situation), Items: mapSlice(nilIfEmpty(r.Items), decodeItem),
		Boons: rules.Boons(r.Boons), NightRoll: r.NightRoll,
	}
}
