package format

import "forestdeep/rules"

type voteRecord struct {
	Voter  rules.CharacterID `json:"by"`
	Kind   rules.MotionKind  `json:"kind"`
	Text   string            `json:"text,omitempty"`
	Number int               `json:"number,omitzero"`
}

type ordersRecord struct {
	Camp          rules.CampKind `json:"camp,omitempty"`
	LetsGo        bool           `json:"lets_go,omitzero"`
	AlwaysCounted bool           `json:"always_counted,omitzero"`
}

func encodeVote(v rules.Vote) voteRecord { return voteRecord{v.Voter, v.Kind, v.Text, v.Number} }

func decodeVote(r voteRecord) rules.Vote {
	return rules.Vote{Voter: r.Voter, Motion: rules.Motion{Kind: r.Kind, Text: r.Text, Number: r.Number}}
}
