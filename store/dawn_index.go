package store

import (
	"encoding/binary"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A DueDawn is an entry of the dawn index: the campaign of Channel has a dawn, a reminder or a vote deadline
// at At.
type DueDawn struct {
	At      time.Time
	Channel string
}

const timestampBytes = 8

func buildDawnKey(at time.Time, channel string) []byte {
	return append(binary.BigEndian.AppendUint64(nil, uint64(at.Unix())), channel...)
}

func parseDawnKey(key []byte) DueDawn {
	return DueDawn{At: time.Unix(int64(binary.BigEndian.Uint64(key)), 0), Channel: string(key[timestampBytes:])}
}

// ListDueDawns returns the dawns that are due by now, oldest first, and the time of the next one, or the zero time.
func (s *Store) ListDueDawns(now time.Time) (due []DueDawn, next time.Time, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		for key := range scanPrefix(tx.Bucket(dawnIndexBucket), nil) {
			dawn := parseDawnKey(key)
			if dawn.At.After(now) {
				next = dawn.At
				break
			}
			due = append(due, dawn)
		}
		return nil
	})
	return due, next, err
}

// DeleteDueDawn deletes an index entry that does not match its campaign's GetNextDueTime.
func (s *Store) DeleteDueDawn(due DueDawn) error {
	return s.commitMutations(newDeletion(dawnIndexBucket, buildDawnKey(due.At, due.Channel)))
}

// updateDawnIndex returns the mutations that move the index entry of channel from previous to next. Either may be zero.
func updateDawnIndex(channel string, previous, next time.Time) []mutation {
	if next.Equal(previous) {
		return nil
	}
	mutations := []mutation{newDeletion(dawnIndexBucket, buildDawnKey(previous, channel))}
	if !next.IsZero() {
		mutations = append(mutations, newIndexEntry(dawnIndexBucket, buildDawnKey(next, channel)))
	}
	return mutations
}
