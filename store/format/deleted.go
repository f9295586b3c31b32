package format

import "time"

// A DeletedCampaign describes a campaign that has no channel and is kept for restoration.
// It holds no user data: that remains in the campaign's own records.
type DeletedCampaign struct {
	ID         string    `json:"id"`
	Guild      string    `json:"guild"`
	ForestName string    `json:"forest"`
	DeletedAt  time.Time `json:"deleted_at,omitzero"` // zero once erasure has begun
}

// The codecs of deleted campaigns and of the storage ID that a channel is bound to.
var (
	DeletedCampaignCodec = newCodec(identity[DeletedCampaign], identity[DeletedCampaign])
	StorageIDCodec       = newCodec(identity[string], identity[string])
)
