package store

import (
	"errors"

	bolt "go.etcd.io/bbolt"

	"forestdeep/rules"
	"forestdeep/store/format"
)

const (
	// UndoDepth is the minimum number of earlier revisions that are kept.
	UndoDepth = 100
	// pruneInterval is the number of revisions between prunings, each of which rewrites a page.
	pruneInterval = 32
)

// ErrNothingToUndo means that no earlier revision is stored.
var ErrNothingToUndo = errors.New("no earlier revision is stored")

// LoadPreviousState returns the game at the revision before current.
// It shares the forest and the inactive characters with current unless the last action changed them.
func (s *Store) LoadPreviousState(current *Campaign) (previous rules.Campaign, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		snapshot, err := readPreviousSnapshot(tx, current)
		if err != nil {
			return err
		}
		previous.State = snapshot.State
		previous.Forest, err = readPreviousValue(tx, forestTable, current, current.Forest)
		if err != nil {
			return err
		}
		previous.InactiveCharacters, err = readPreviousValue(tx, inactiveTable, current, current.InactiveCharacters)
		return err
	})
	return previous, err
}

func readPreviousSnapshot(tx *bolt.Tx, current *Campaign) (format.Snapshot, error) {
	key, record := snapshotTable.findLastBefore(tx, current.Channel, current.Revision)
	if key == nil {
		return format.Snapshot{}, ErrNothingToUndo
	}
	return snapshotTable.Decode(key, record)
}

// readPreviousValue returns the value of t before current.Revision, which is currentValue if that revision stored none.
func readPreviousValue[T any](tx *bolt.Tx, t table[T], current *Campaign, currentValue T) (T, error) {
	if t.getRecord(tx, t.buildKey(current.StorageID, current.Revision)) == nil {
		return currentValue, nil
	}
	return t.Decode(t.findLastBefore(tx, current.Channel, current.Revision))
}

// revertRevision gives after the Revision and LastActionEntries that preceded before.
// It returns the mutations that delete the revision of before and mark its journal entries as undone.
func (s *Store) revertRevision(before, after *Campaign) (mutations []mutation, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		previous, err := readPreviousSnapshot(tx, before)
		after.Revision, after.LastActionEntries = previous.Revision, previous.LastActionEntries
		return err
	})
	if err != nil {
		return nil, err
	}
	entries, err := s.ListEntries(before.Channel, before.LastActionEntries)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.Kind != EntryCorrupt { // overwriting it would hide the corruption from backups
			entry.Undone = true
			mutations = append(mutations, newEntryPut(before.StorageID, entry))
		}
	}
	for _, keys := range revisionKeyspaces {
		mutations = append(mutations, newDeletion(keys.bucket, keys.buildKey(before.StorageID, before.Revision)))
	}
	return mutations, nil
}

// pruneRevisions deletes the records that the UndoDepth revisions before revision do not need.
// It does so only when revision is a multiple of pruneInterval.
func pruneRevisions(tx *bolt.Tx, channel string, revision int) error {
	if revision%pruneInterval != 0 || revision <= UndoDepth {
		return nil
	}
	for _, keys := range revisionKeyspaces {
		oldestNeededKey, _ := keys.findLastBefore(tx, channel, revision-UndoDepth+1)
		if oldestNeededKey == nil {
			continue
		}
		if err := keys.deleteRecords(tx, channel, oldestNeededKey); err != nil {
			return err
		}
	}
	return nil
}
