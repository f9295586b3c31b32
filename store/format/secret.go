package format

import "slices"

// A Secret is a range of the journal in which the entries for Player have not been delivered. Day is the earliest day
// of those entries. A range keeps the snapshot small however many secrets a player leaves unread.
type Secret struct {
	Player string `json:"player"`
	Span
}

// ListUndeliveredSpans returns the ranges that hold the undelivered secrets of player.
func (m *CampaignMetadata) ListUndeliveredSpans(player string) (spans []Span) {
	for _, secret := range m.UndeliveredSecrets {
		if secret.Player == player {
			spans = append(spans, secret.Span)
		}
	}
	return spans
}

// AddUndeliveredSecret replaces m.UndeliveredSecrets with a copy that includes entry number, the journal's last.
func (m *CampaignMetadata) AddUndeliveredSecret(player string, day, number int) {
	m.UndeliveredSecrets = slices.Clone(m.UndeliveredSecrets)
	for i, secret := range slices.Backward(m.UndeliveredSecrets) {
		if secret.Player == player {
			m.UndeliveredSecrets[i].Span = Span{Day: min(secret.Day, day), First: secret.First, Last: number}
			return
		}
	}
	m.UndeliveredSecrets = append(m.UndeliveredSecrets, Secret{player, Span{Day: day, First: number, Last: number}})
}

// MarkDelivered replaces m.UndeliveredSecrets with a copy that excludes the entries for player up to lastNumber.
func (m *CampaignMetadata) MarkDelivered(player string, lastNumber int) {
	var remaining []Secret
	for _, secret := range m.UndeliveredSecrets {
		if secret.Player == player {
			secret.First = max(secret.First, lastNumber+1)
		}
		if secret.First <= secret.Last {
			remaining = append(remaining, secret)
		}
	}
	m.UndeliveredSecrets = remaining
}
