package format

import (
	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

type factionRecord struct {
	ID       content.FactionID `json:"id"`
	Name     string            `json:"name"`
	Standing int               `json:"standing"`
	Clock    int               `json:"clock"`
	ClockMax int               `json:"clock_max"`

	Leader      string              `json:"leader,omitempty"`
	Rival       content.FactionID   `json:"rival,omitempty"`
	GoalID      string              `json:"goal,omitempty"`
	SignSeen    bool                `json:"sign_seen,omitzero"`
	TalkHeard   bool                `json:"talk_heard,omitzero"`
	DemandsLeft int                 `json:"demands_left,omitzero"`
	AskedDay    int                 `json:"asked_day,omitzero"`
	AskedTopics []rules.ParleyTopic `json:"asked,omitempty"`
}

type scarRecord struct {
	Pith  forest.PithID `json:"pith"`
	ID    string        `json:"id"`
	Label string        `json:"label"`
	Text  string        `json:"text"`
}

type boonsRecord struct {
	Shelter   bool `json:"shelter,omitzero"`
	CalmNight bool `json:"calm_night,omitzero"`
	PassCheck bool `json:"pass_check,omitzero"`
	ClueSteps int  `json:"clue,omitzero"`
}

type effectRecord struct {
	Kind     content.EffectKind `json:"kind"`
	Dice     content.Dice       `json:"dice,omitzero"`
	Negative bool               `json:"negative,omitzero"`
	Target   string             `json:"target,omitempty"`
}

type itemRecord struct {
	ID      string            `json:"id"`
	Name    string            `json:"name"`
	Use     content.ItemUse   `json:"use"`
	Effects []effectRecord    `json:"effects,omitempty"`
	Bearer  rules.CharacterID `json:"bearer"`
	Prize   bool              `json:"prize,omitzero"`
	UsedDay int               `json:"used_day,omitzero"`
}

type situationRecord struct {
	ID           string            `json:"id"`
	Text         string            `json:"text"`
	Pith         forest.PithID     `json:"pith,omitzero"`
	Faction      content.FactionID `json:"faction,omitempty"`
	Binding      bool              `json:"binding,omitzero"`
	Choices      []choiceRecord    `json:"choices"`
	CalledGM     bool              `json:"called_gm,omitzero"`
	Title        string            `json:"title,omitempty"`
	Count        int               `json:"count,omitzero"`
	Reaction     content.Reaction  `json:"reaction,omitempty"`
	ReactionText string            `json:"reaction_text,omitempty"`
}

type choiceRecord struct {
	Label    string            `json:"label"`
	Needs    requirementRecord `json:"needs,omitzero"`
	ItemName string            `json:"item_name,omitempty"`
	Cost     []effectRecord    `json:"cost,omitempty"`
	Check    content.Ability   `json:"check,omitempty"`
}

type requirementRecord struct {
	Item     string `json:"item,omitempty"`
	Standing int    `json:"standing,omitzero"`
	Gifted   bool   `json:"gifted,omitzero"`
	Light    bool   `json:"light,omitzero"`
}

type pactRecord struct {
	ID         string           `json:"id"`
	Status     rules.PactStatus `json:"status"`
	Term       content.PactTerm `json:"term"`
	NightsLeft int              `json:"nights_left"`
	Pith       forest.PithID    `json:"pith,omitzero"`
	PithName   string           `json:"pith_name,omitempty"`
	Boon       []effectRecord   `json:"boon,omitempty"`
	Penalty    []effectRecord   `json:"penalty,omitempty"`
	Protection int              `json:"protection,omitzero"`
	Text       string           `json:"text,omitempty"`
}

func encodePact(p rules.Pact) pactRecord {
	return pactRecord{
		p.ID, p.Status, p.Term, p.NightsLeft, p.Pith, p.PithName, encodeEffects(p.Boon), encodeEffects(p.Penalty),
		p.Protection, p.Text,
	}
}

func decodePact(r pactRecord) rules.Pact {
	return rules.Pact{
		ID: r.ID, Status: r.Status, Term: r.Term, NightsLeft: r.NightsLeft, Pith: r.Pith, PithName: r.PithName,
		Boon: decodeEffects(r.Boon), Penalty: decodeEffects(r.Penalty), Protection: r.Protection, Text: r.Text,
	}
}

func encodeEffects(effects []rules.Effect) []effectRecord {
	return mapSlice(effects, func(e rules.Effect) effectRecord { return effectRecord(e) })
}

func decodeEffects(records []effectRecord) []rules.Effect {
	return mapSlice(records, func(r effectRecord) rules.Effect { return rules.Effect(r) })
}

func encodeItem(i rules.Item) itemRecord {
	return itemRecord{i.ID, i.Name, i.Use, encodeEffects(i.Effects), i.Bearer, i.Prize, i.UsedDay}
}

func decodeItem(r itemRecord) rules.Item {
	return rules.Item{
		ID: r.ID, Name: r.Name, Use: r.Use, Effects: decodeEffects(r.Effects),
		Bearer: r.Bearer, Prize: r.Prize, UsedDay: r.UsedDay,
	}
}

func encodeSituation(s *rules.Situation) *situationRecord {
	if s == nil {
		return nil
	}
	return &situationRecord{
		ID: s.ID, Text: s.Text, Pith: s.Pith, Faction: s.Faction, Binding: s.Binding, CalledGM: s.CalledGM,
		Title: s.Title, Count: s.Count, Reaction: s.Reaction, ReactionText: s.ReactionText,
		Choices: mapSlice(s.Choices, func(c rules.Choice) choiceRecord {
			return choiceRecord{c.Label, requirementRecord(c.Needs), c.ItemName, encodeEffects(c.Cost), c.Check}
		}),
	}
}

func decodeSituation(r *situationRecord) *rules.Situation {
	if r == nil {
		return nil
	}
	return &rules.Situation{
		ID: r.ID, Text: r.Text, Pith: r.Pith, Faction: r.Faction, Binding: r.Binding, CalledGM: r.CalledGM,
		Title: r.Title, Count: r.Count, Reaction: r.Reaction, ReactionText: r.ReactionText,
		Choices: mapSlice(nilIfEmpty(r.Choices), func(c choiceRecord) rules.Choice {
			return rules.Choice{
				Label: c.Label, Needs: content.Requirement(c.Needs), ItemName: c.ItemName,
				Cost: decodeEffects(c.Cost), Check: c.Check,
			}
		}),
	}
}

// nilIfEmpty is for a list that is written as [] even if it is nil.
func nilIfEmpty[T any](items []T) []T {
	if len(items) == 0 {
		return nil
	}
	return items
}
