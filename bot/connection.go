package bot

import (
	"context"
	"errors"

	"forestdeep/bot/discord"
	"forestdeep/bot/outbox"
	"forestdeep/bot/scheduler"
)

// Connection makes the requests to Discord that answer no interaction.
type Connection interface {
	outbox.Poster
	scheduler.ChannelChecker
}

// monitoredPoster calls onUnknownChannel for each post that fails because its channel is deleted.
type monitoredPoster struct {
	outbox.Poster
	onUnknownChannel func(channelID string)
}

func (p monitoredPoster) Post(ctx context.Context, channelID string, messages []discord.Message) (int, error) {
	deliveredCount, err := p.Poster.Post(ctx, channelID, messages)
	if errors.Is(err, discord.ErrUnknownChannel) {
		p.onUnknownChannel(channelID)
	}
	return deliveredCount, err
}
