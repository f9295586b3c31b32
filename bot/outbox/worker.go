package outbox

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"forestdeep/bot/announce"
	"forestdeep/bot/discord"
	"forestdeep/bot/service"
)

const (
	initialRetryInterval = time.Second
	maxRetryInterval     = time.Minute
	// nonceLifetime is how long Discord can be trusted to deduplicate a repeated post.
	nonceLifetime = 90 * time.Second
)

// errMessagesStale means that a digest must replace a delivery: it was retried for longer than nonceLifetime,
// or the scene of one of its cards has ended.
var errMessagesStale = errors.New("messages are stale")

// worker drains the queue of one campaign.
type worker struct {
	dispatcher        *Dispatcher
	poster            Poster
	campaignChannelID string
}

// drainQueue sends deliveries until the queue is empty, the channel is blocked or ctx is done.
func (w *worker) drainQueue(ctx context.Context) {
	d, channelID := w.dispatcher, w.campaignChannelID
	for {
		delivery, ok := d.dequeue(channelID)
		if !ok {
			return
		}
		err := w.sendDelivery(ctx, &delivery)
		switch {
		case ctx.Err() != nil:
			return
		case err == nil:
			d.Acknowledge(delivery.Records)
		case errors.Is(err, discord.ErrChannelUnavailable) && delivery.ChannelID == channelID:
			d.log.Warn().Err(err).Str("channel", channelID).Msg("channel unavailable; outbox queue blocked")
			d.requeueRecords(channelID, delivery.Records, true)
			return
		case errors.Is(err, discord.ErrChannelUnavailable), errors.Is(err, errMessagesStale):
			d.requeueRecords(channelID, delivery.Records, false)
		default:
			d.log.Error().Err(err).Str("channel", channelID).Msg("delivery failed permanently; outbox records dropped")
			d.Acknowledge(delivery.Records)
		}
	}
}

// sendDelivery posts the messages of delivery, or a digest if it has none, and removes those that were delivered.
func (w *worker) sendDelivery(ctx context.Context, delivery *Delivery) error {
	defer delivery.reportFirstAttempt()
	if len(delivery.Messages) == 0 {
		err := service.RecoverPanic(func() (err error) {
			if delivery.isRecovered {
				delivery.Records = w.acknowledgeDelivered(ctx, delivery.Records)
			}
			delivery.Messages, err = w.dispatcher.renderDigest(w.campaignChannelID, delivery.Records)
			return err
		})
		if err != nil || len(delivery.Messages) == 0 {
			return err
		}
	}
	return w.postReplacingRejected(ctx, delivery)
}

// postReplacingRejected posts the messages of delivery, with a fallback notice for each one that Discord rejects.
// A notice that is rejected too is skipped.
func (w *worker) postReplacingRejected(ctx context.Context, delivery *Delivery) error {
	var noticeNonce string
	for len(delivery.Messages) > 0 {
		err := w.postWithRetry(ctx, delivery)
		if !errors.Is(err, discord.ErrRejected) {
			return err
		}
		rejected, remaining := delivery.Messages[0], delivery.Messages[1:]
		if noticeNonce != "" && rejected.Nonce == noticeNonce {
			w.dispatcher.log.Error().Err(err).Str("channel", w.campaignChannelID).Msg("fallback notice rejected")
			delivery.Messages = remaining
			continue
		}
		w.dispatcher.log.Warn().Err(err).Str("channel", w.campaignChannelID).
			Msg("message rejected; posting a fallback notice")
		delivery.Messages = append(buildFallbackNotice(rejected), remaining...)
		noticeNonce = delivery.Messages[0].Nonce
	}
	return nil
}

func (w *worker) postWithRetry(ctx context.Context, delivery *Delivery) error {
	staleAt := w.dispatcher.now().Add(nonceLifetime)
	post := func() (struct{}, error) {
		if w.dispatcher.now().After(staleAt) || !updateMessages(delivery.Messages) {
			return struct{}{}, backoff.Permanent(errMessagesStale)
		}
		deliveredCount, err := w.poster.Post(ctx, delivery.ChannelID, delivery.Messages)
		delivery.Messages = delivery.Messages[deliveredCount:]
		if errors.Is(err, discord.ErrChannelUnavailable) || errors.Is(err, discord.ErrRejected) {
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	}
	onRetry := func(err error, delay time.Duration) {
		w.dispatcher.log.Warn().Err(err).Str("channel", w.campaignChannelID).Dur("delay", delay).Msg("post failed; retrying")
		delivery.reportFirstAttempt()
	}
	policy := &backoff.ExponentialBackOff{
		InitialInterval: initialRetryInterval, Multiplier: 2, MaxInterval: maxRetryInterval,
	}
	_, err := backoff.Retry(ctx, post,
		backoff.WithBackOff(policy), backoff.WithMaxElapsedTime(0), backoff.WithNotify(onRetry))
	return err
}

// updateMessages brings each card in messages up to date, and returns false if the scene of one has ended.
func updateMessages(messages []discord.Message) bool {
	for i := range messages {
		if !announce.UpdateMessage(&messages[i]) {
			return false
		}
	}
	return true
}
