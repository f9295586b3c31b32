// Package scheduler runs the time-driven work: scheduled dawns, reminders, vote deadlines, data retention and checks
// for deleted channels.
package scheduler

import (
	"context"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"forestdeep/bot/announce"
	"forestdeep/bot/outbox"
	"forestdeep/bot/service"
	"forestdeep/store"
)

const (
	// maxSleep bounds the delay after a host suspend, which timers do not count, and before a failed dawn is retried.
	maxSleep = time.Minute
	// maxDawnsInFlight bounds the dawns that are committed but not yet posted.
	maxDawnsInFlight = 16
)

// Scheduler is safe for concurrent use.
type Scheduler struct {
	service    *service.Service
	store      *store.Store
	dispatcher *outbox.Dispatcher
	log        zerolog.Logger
	wakeup     chan struct{}
	dawnSlots  chan struct{} // a semaphore of maxDawnsInFlight

	channelChecks *checkQueue
	lastErasureAt time.Time // used only by Run

	confirmedRemovals sync.Map // IDs of the guilds that Discord has reported as removed since start-up
}

// New returns a Scheduler that does nothing until Run.
func New(svc *service.Service, campaigns *store.Store, dispatcher *outbox.Dispatcher, log zerolog.Logger) *Scheduler {
	return &Scheduler{
		service: svc, store: campaigns, dispatcher: dispatcher, log: log,
		wakeup: make(chan struct{}, 1), dawnSlots: make(chan struct{}, maxDawnsInFlight),
		channelChecks: newCheckQueue(),
	}
}

// Wake makes Run check for due work now.
func (s *Scheduler) Wake() {
	select {
	case s.wakeup <- struct{}{}:
	default:
	}
}

// Run applies due dawns, oldest first, and deletes expired data until ctx is done.
func (s *Scheduler) Run(ctx context.Context) {
	for {
		if err := s.deleteExpiredGuilds(); err != nil {
			s.log.Error().Err(err).Msg("deleting the campaigns of removed guilds failed")
		}
		dueDawns, nextDawnAt, err := s.store.ListDueDawns(s.service.Now())
		if err != nil {
			s.log.Error().Err(err).Msg("listing due dawns failed")
		}
		s.processDueDawns(ctx, dueDawns)
		s.eraseExpiredCampaigns()

		sleep := maxSleep
		if !nextDawnAt.IsZero() {
			sleep = min(sleep, nextDawnAt.Sub(s.service.Now()))
		}
		select {
		case <-ctx.Done():
			return
		case <-s.wakeup:
		case <-time.After(sleep):
		}
	}
}

// processDueDawns commits dawns concurrently, so that one locked campaign delays no other.
func (s *Scheduler) processDueDawns(ctx context.Context, dueDawns []store.DueDawn) {
	var workers sync.WaitGroup
	defer workers.Wait()
	for _, due := range dueDawns {
		select {
		case <-ctx.Done():
			return
		case s.dawnSlots <- struct{}{}:
			workers.Go(func() { s.processDueDawn(due) })
		}
	}
}

func (s *Scheduler) releaseDawnSlot() { <-s.dawnSlots }

// processDueDawn commits one dawn and queues its messages. It releases a dawn slot after the first attempt to post.
func (s *Scheduler) processDueDawn(due store.DueDawn) {
	delivery := outbox.Delivery{ChannelID: due.Channel, OnFirstAttempt: s.releaseDawnSlot}
	err := service.RecoverPanic(func() error { return s.applyDueDawn(due, &delivery) })
	if err != nil {
		s.log.Error().Err(err).Str("channel", due.Channel).Time("due_at", due.At).Msg("scheduled dawn failed")
	}
	if len(delivery.Records) == 0 {
		s.releaseDawnSlot()
		return
	}
	s.dispatcher.Enqueue(due.Channel, delivery)
}

// applyDueDawn commits the dawn and adds its outbox record and messages to delivery.
func (s *Scheduler) applyDueDawn(due store.DueDawn, delivery *outbox.Delivery) error {
	session := s.service.Lock(due.Channel)
	defer session.Unlock()
	if err := session.Load(); err != nil {
		return err
	}
	if session.Campaign == nil || !session.Campaign.GetNextDueTime().Equal(due.At) {
		return s.store.DeleteDueDawn(due) // a command has applied it, or the schedule has changed
	}
	result, err := session.ApplyDueDawn()
	if result != nil && result.Outbox != nil {
		delivery.Records = []store.OutboxRecord{*result.Outbox}
		delivery.Messages = s.dispatcher.Announcer.RenderResult(result, announce.Origin{}).Messages
	}
	return err
}
