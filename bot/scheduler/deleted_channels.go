package scheduler

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/time/rate"

	"forestdeep/bot/discord"
)

// These bound the REST requests of channel checks. Even if every response is a 403, they stay well below Discord's
// limit of 10,000 invalid requests in 10 minutes.
const (
	channelChecksPerSecond = 5
	channelCheckBurst      = 25
)

// A ChannelChecker returns discord.ErrUnknownChannel if a channel or thread has been deleted.
type ChannelChecker interface {
	CheckChannel(ctx context.Context, channelID string) error
}

// A channelCheck is a campaign's channel that may have been deleted.
type channelCheck struct{ guildID, channelID string }

// A checkQueue is a FIFO queue without duplicates.
type checkQueue struct {
	mu       sync.Mutex
	checks   []channelCheck
	isQueued map[channelCheck]bool
	wakeup   chan struct{}
}

func newCheckQueue() *checkQueue {
	return &checkQueue{isQueued: map[channelCheck]bool{}, wakeup: make(chan struct{}, 1)}
}

func (q *checkQueue) enqueue(check channelCheck) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.isQueued[check] {
		q.isQueued[check], q.checks = true, append(q.checks, check)
	}
	select {
	case q.wakeup <- struct{}{}:
	default:
	}
}

func (q *checkQueue) dequeue() (check channelCheck, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.checks) == 0 {
		return check, false
	}
	check, q.checks = q.checks[0], q.checks[1:]
	delete(q.isQueued, check)
	return check, true
}

// OnChannelDeleted deletes the campaign of channelID, if any, and keeps it restorable.
func (s *Scheduler) OnChannelDeleted(guildID, channelID string) {
	session := s.service.Lock(channelID)
	defer session.Unlock()
	if err := session.Load(); err == nil && session.Campaign == nil {
		return
	}
	if err := session.Delete(guildID, false); err != nil {
		s.log.Error().Err(err).Str("channel", channelID).Msg("deleting the campaign of a deleted channel failed")
		return
	}
	s.log.Info().Str("guild", guildID).Str("channel", channelID).Msg("deleted the campaign of a deleted channel")
}

// ReconcileChannels queues a check of each campaign of guildID whose channel is not in existingIDs. Absence alone
// proves nothing, because the gateway lists neither archived threads nor private ones that the bot is not in.
func (s *Scheduler) ReconcileChannels(guildID string, existingIDs []string) {
	channelIDs, err := s.store.ListChannels(guildID)
	if err != nil {
		s.log.Error().Err(err).Str("guild", guildID).Msg("listing a guild's campaigns failed")
	}
	for _, channelID := range channelIDs {
		if !slices.Contains(existingIDs, channelID) {
			s.channelChecks.enqueue(channelCheck{guildID, channelID})
		}
	}
}

// OnUnknownChannel queues a check of channelID, to which a post has failed, if it has a campaign.
func (s *Scheduler) OnUnknownChannel(channelID string) {
	if campaign, _ := s.store.LoadCampaign(channelID); campaign != nil {
		s.channelChecks.enqueue(channelCheck{campaign.Guild, channelID})
	}
}

// RunChannelChecks performs the queued checks, one at a time, until ctx is done.
// Any result other than discord.ErrUnknownChannel leaves the campaign in place.
func (s *Scheduler) RunChannelChecks(ctx context.Context, checker ChannelChecker) {
	limiter := rate.NewLimiter(channelChecksPerSecond, channelCheckBurst)
	for ctx.Err() == nil {
		check, ok := s.channelChecks.dequeue()
		if !ok {
			select {
			case <-ctx.Done():
			case <-s.channelChecks.wakeup:
			}
			continue
		}
		if limiter.Wait(ctx) == nil && errors.Is(checker.CheckChannel(ctx, check.channelID), discord.ErrUnknownChannel) {
			s.OnChannelDeleted(check.guildID, check.channelID)
		}
	}
}
