package store

import (
	"maps"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	// ackFlushInterval is how long an acknowledgement waits for a commit to share, which saves it a sync.
	// If the process crashes in that time, the record is delivered again.
	ackFlushInterval = 20 * time.Millisecond
	ackRetryInterval = time.Second
)

func buildOutboxKey(record OutboxRecord) []byte {
	return append(outboxTable.buildKey(record.Channel, record.First), record.ActionID...)
}

// ListOutbox returns all outbox records, each channel's in commit order. It skips corrupt records.
func (s *Store) ListOutbox() (records []OutboxRecord, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		for key, value := range scanPrefix(tx.Bucket(outboxBucket), nil) {
			if record, err := outboxTable.Decode(key, value); err == nil {
				records = append(records, record)
			}
		}
		return nil
	})
	return records, err
}

// FilterPendingOutbox returns those of records that are still stored. Deleting or replacing a campaign removes its own.
func (s *Store) FilterPendingOutbox(records []OutboxRecord) (pending []OutboxRecord, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		for _, record := range records {
			if outboxTable.getRecord(tx, buildOutboxKey(record)) != nil {
				pending = append(pending, record)
			}
		}
		return nil
	})
	return pending, err
}

// AcknowledgeOutbox queues records for deletion in the next commit, or after ackFlushInterval.
// It returns before the deletion is durable.
func (s *Store) AcknowledgeOutbox(records []OutboxRecord) {
	s.pendingAcks.addAcks(acknowledgements{records: records}, ackFlushInterval)
}

// commitWithAcks commits batch and the pending acknowledgements, and requeues the latter if they fail.
func (s *Store) commitWithAcks(batch []writeRequest) {
	acks := s.pendingAcks.takeAcks()
	if acks.isEmpty() {
		s.commitBatch(batch)
		return
	}
	deletions := make([]mutation, len(acks.records))
	for i, record := range acks.records {
		deletions[i] = newDeletion(outboxBucket, buildOutboxKey(record))
	}
	request := newWriteRequest(func(tx *bolt.Tx) error {
		return applyMutations(tx, append(filterCardPuts(tx, acks.cardPuts), deletions...))
	})
	s.commitBatch(append(batch, request))
	if err := <-request.result; err != nil {
		s.pendingAcks.addAcks(acknowledgements{records: acks.records}, ackRetryInterval)
	}
}

// acknowledgements are the results of deliveries.
type acknowledgements struct {
	records  []OutboxRecord      // to delete
	cardPuts map[string]mutation // by storage ID; dropped if the commit fails, as every delivery queues them again
}

func (a *acknowledgements) isEmpty() bool { return len(a.records) == 0 && len(a.cardPuts) == 0 }

// An ackQueue holds the acknowledgements that have not been committed yet.
type ackQueue struct {
	mu         sync.Mutex
	pending    acknowledgements
	flushTimer *time.Timer
}

// addAcks queues acks, and starts flushTimer with flushDelay if the queue was empty.
func (q *ackQueue) addAcks(acks acknowledgements, flushDelay time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.pending.isEmpty() && !acks.isEmpty() {
		q.flushTimer.Reset(flushDelay)
	}
	q.pending.records = append(q.pending.records, acks.records...)
	if q.pending.cardPuts == nil {
		q.pending.cardPuts = acks.cardPuts
	} else {
		maps.Copy(q.pending.cardPuts, acks.cardPuts)
	}
}

// takeAcks empties the queue and stops flushTimer.
func (q *ackQueue) takeAcks() acknowledgements {
	q.mu.Lock()
	defer q.mu.Unlock()
	acks := q.pending
	q.pending = acknowledgements{}
	q.flushTimer.Stop()
	return acks
}
