package format

import "forestdeep/rules"

// An OutboxRecord marks a committed action whose messages have not been delivered to its channel.
// It holds no messages; they are rendered again from the journal entries of Span.
type OutboxRecord struct {
	Channel  string         `json:"channel"`
	ActionID rules.ActionID `json:"action"`
	Span
	MentionUserIDs []string `json:"ping,omitempty"`
}
