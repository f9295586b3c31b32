package format

import (
	"forestdeep/rules"
)

// Cards is the delivery state of a campaign's scene cards. It is saved with the acknowledgement of a delivery,
// so after a crash it may lag behind the channel; the unacknowledged outbox records then replace the cards.
type Cards struct {
	CreationActionID rules.ActionID `json:"opened"` // of the campaign that posted them
	Live             []Card         `json:"live"`
}

// A Card is the public message of one scene, which is edited until the scene ends.
type Card struct {
	GroupIDs  []rules.GroupID `json:"groups"` // empty for the opening card
	SceneKey  string          `json:"scene"`  // changes when the scene ends
	ChannelID string          `json:"channel,omitempty"`
	MessageID string          `json:"message,omitempty"` // empty until the message is delivered
	PostedAt  int64           `json:"posted,omitzero"`   // Unix seconds

	// Opening and Recent are the Markdown of the first action and of the later ones.
	Opening   string `json:"opening,omitempty"`
	Recent    string `json:"recent,omitempty"`
	Described bool   `json:"described,omitzero"`
}
