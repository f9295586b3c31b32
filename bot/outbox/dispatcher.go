// Package outbox delivers the public messages of committed actions at least once, in order per campaign.
package outbox

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"forestdeep/bot/announce"
	"forestdeep/bot/discord"
	"forestdeep/store"
)

// These limit the retries of blocked channels, because each 403 counts towards Discord's IP ban.
const (
	// blockedRetryInterval is the least time between the retries that players' commands cause.
	blockedRetryInterval = 2 * time.Second
	// Without commands, the delay between retries doubles from initialBlockedDelay to maxBlockedDelay.
	initialBlockedDelay = 30 * time.Second
	maxBlockedDelay     = 10 * time.Minute
	// Each scan retries at most maxRetriesPerScan queues, which is under a fifth of Discord's limit on failed requests.
	blockedScanInterval = time.Second
	maxRetriesPerScan   = 3
)

// Poster is the outbox's access to Discord's channels.
type Poster interface {
	// Post posts messages in order, and returns how many were delivered.
	Post(ctx context.Context, channelID string, messages []discord.Message) (deliveredCount int, err error)
	// ListResponses returns, by interaction ID, the text of the public responses that follow the message afterID.
	ListResponses(ctx context.Context, channelID, afterID string) (map[string][]discord.Text, error)
	// TryEdit and TryRetire wait for spare rate limit, and may fail.
	TryEdit(ctx context.Context, message discord.Message) error
	TryRetire(ctx context.Context, card discord.Message) error
}

// Delivery is the undelivered messages of some outbox records. Without Messages it is sent as a digest.
type Delivery struct {
	ChannelID string // the campaign's channel, or one of its threads
	Records   []store.OutboxRecord
	Messages  []discord.Message
	// OnFirstAttempt, if set, is called once: after the first attempt, or when queued behind another delivery.
	OnFirstAttempt func()

	isRecovered bool // some of Records were loaded at start-up, so their replies may have been delivered
}

func (d *Delivery) reportFirstAttempt() {
	if d.OnFirstAttempt != nil {
		d.OnFirstAttempt()
		d.OnFirstAttempt = nil
	}
}

// deliveryQueue holds the pending deliveries of one campaign.
type deliveryQueue struct {
	deliveries   []Delivery
	workerActive bool
	blocked      bool // Discord refused the last post to the campaign's channel
	blockedAt    time.Time
	retryDelay   time.Duration // from blockedAt to the next timed retry
	gmNotified   bool
}

// Dispatcher runs one worker for each campaign that has pending deliveries. It is safe for concurrent use.
type Dispatcher struct {
	// Announcer renders the messages of actions, and queues its own edits here.
	Announcer     *announce.Announcer
	optionalEdits chan optionalEdit

	store  *store.Store
	now    func() time.Time
	log    zerolog.Logger
	wakeup chan struct{}

	mu              sync.Mutex
	queues          map[string]*deliveryQueue // by campaign channel ID
	readyChannelIDs []string                  // queues that need a worker
}

// NewDispatcher returns a Dispatcher with the store's unacknowledged records queued.
func NewDispatcher(campaigns *store.Store, now func() time.Time, log zerolog.Logger) (*Dispatcher, error) {
	records, err := campaigns.ListOutbox()
	if err != nil {
		return nil, err
	}
	d := &Dispatcher{
		store: campaigns, now: now, log: log, wakeup: make(chan struct{}, 1), queues: map[string]*deliveryQueue{},
	}
	d.Announcer, d.optionalEdits = announce.New(campaigns, now, d), make(chan optionalEdit, maxOptionalEdits)
	for _, record := range records {
		d.Enqueue(record.Channel, Delivery{Records: []store.OutboxRecord{record}, isRecovered: true})
	}
	return d, nil
}

// Acknowledge deletes records whose messages were delivered by other means.
func (d *Dispatcher) Acknowledge(records []store.OutboxRecord) { d.store.AcknowledgeOutbox(records) }

// Enqueue appends delivery to the queue of the campaign in campaignChannelID.
func (d *Dispatcher) Enqueue(campaignChannelID string, delivery Delivery) {
	d.mu.Lock()
	defer d.mu.Unlock()
	queue := d.queues[campaignChannelID]
	if queue == nil {
		queue = &deliveryQueue{retryDelay: initialBlockedDelay}
		d.queues[campaignChannelID] = queue
	}
	if queue.workerActive {
		delivery.reportFirstAttempt() // a slow queue must not delay other campaigns' dawns
	}
	queue.deliveries = append(queue.deliveries, delivery)
	d.requestWorker(campaignChannelID, queue)
}

// requestWorker makes Run start a worker for queue unless it has one. The caller must hold d.mu.
func (d *Dispatcher) requestWorker(campaignChannelID string, queue *deliveryQueue) {
	if queue.workerActive {
		return
	}
	queue.workerActive = true
	d.readyChannelIDs = append(d.readyChannelIDs, campaignChannelID)
	select {
	case d.wakeup <- struct{}{}:
	default:
	}
}

// RetryBlockedQueue restarts the blocked queue of campaignChannelID if canPost is true and either isGM is true or
// blockedRetryInterval has elapsed. It returns true for the first call with isGM while the queue is blocked.
func (d *Dispatcher) RetryBlockedQueue(campaignChannelID string, canPost, isGM bool) (notifyGM bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	queue := d.queues[campaignChannelID]
	if queue == nil || !queue.blocked {
		return false
	}
	if canPost && (isGM || d.now().Sub(queue.blockedAt) >= blockedRetryInterval) {
		d.requestWorker(campaignChannelID, queue)
	}
	if !isGM || queue.gmNotified {
		return false
	}
	queue.gmNotified = true
	return true
}

// retryDueQueues restarts up to maxRetriesPerScan of the blocked queues whose retryDelay has elapsed.
func (d *Dispatcher) retryDueQueues() {
	d.mu.Lock()
	defer d.mu.Unlock()
	now, retryCount := d.now(), 0
	for channelID, queue := range d.queues { // the random order prevents starvation
		if retryCount == maxRetriesPerScan {
			return
		}
		if queue.blocked && !queue.workerActive && now.Sub(queue.blockedAt) >= queue.retryDelay {
			queue.retryDelay = min(2*queue.retryDelay, maxBlockedDelay)
			d.requestWorker(channelID, queue)
			retryCount++
		}
	}
}

// Run starts workers until ctx is done, then waits for them.
func (d *Dispatcher) Run(ctx context.Context, poster Poster) {
	var workers sync.WaitGroup
	defer workers.Wait()
	scanTicker := time.NewTicker(blockedScanInterval)
	defer scanTicker.Stop()
	workers.Go(func() { d.sendOptionalEdits(ctx, poster) })
	for {
		select {
		case <-ctx.Done():
			return
		case <-scanTicker.C:
			d.retryDueQueues()
		case <-d.wakeup:
		}
		d.mu.Lock()
		for _, channelID := range d.readyChannelIDs {
			w := &worker{dispatcher: d, poster: poster, campaignChannelID: channelID}
			workers.Go(func() { w.drainQueue(ctx) })
		}
		d.readyChannelIDs = nil
		d.mu.Unlock()
	}
}

// dequeue removes the first delivery of a queue or, if that one has no messages, merges the whole queue into one.
// It deletes an empty queue and returns false.
func (d *Dispatcher) dequeue(campaignChannelID string) (Delivery, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	queue := d.queues[campaignChannelID]
	if len(queue.deliveries) == 0 {
		delete(d.queues, campaignChannelID)
		return Delivery{}, false
	}
	if first := queue.deliveries[0]; len(first.Messages) > 0 {
		queue.deliveries = queue.deliveries[1:]
		return first, true
	}
	merged := Delivery{ChannelID: campaignChannelID}
	for _, delivery := range queue.deliveries {
		merged.Records = append(merged.Records, delivery.Records...)
		merged.isRecovered = merged.isRecovered || delivery.isRecovered
		if delivery.OnFirstAttempt != nil {
			merged.OnFirstAttempt = delivery.OnFirstAttempt
		}
	}
	queue.deliveries = nil
	return merged, true
}

// requeueRecords puts records at the front of a queue, to be sent as a digest. With block, the worker must stop.
func (d *Dispatcher) requeueRecords(campaignChannelID string, records []store.OutboxRecord, block bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	queue := d.queues[campaignChannelID]
	queue.deliveries = slices.Insert(queue.deliveries, 0, Delivery{Records: records})
	if block {
		queue.blocked, queue.blockedAt, queue.workerActive = true, d.now(), false
	}
}
