package store

import (
	"bytes"
	"fmt"
	"os"
	"slices"

	bolt "go.etcd.io/bbolt"

	"forestdeep/store/format"
)

// An integrityReport lists the corruption in a data file whose structure is intact, and which can therefore be served.
type integrityReport struct {
	corruptRecords []recordLocation
	hasInvalidMeta bool
}

type recordLocation struct{ bucket, key []byte }

// toError returns nil if the report is empty, and otherwise an error that wraps ErrCorrupt.
func (r integrityReport) toError() error {
	if len(r.corruptRecords) > 0 {
		first := r.corruptRecords[0]
		return newCorruptionError("checksum mismatch in %d of its records, starting with key %q of bucket %s",
			len(r.corruptRecords), first.key, first.bucket)
	}
	if r.hasInvalidMeta {
		return newCorruptionError("checksum mismatch in a meta page, so the last commit may be lost")
	}
	return nil
}

// verifyFile checks every page and record of db, which must not be written meanwhile.
// Corruption of the structure is returned as err.
func verifyFile(db *bolt.DB) (report integrityReport, err error) {
	file, err := os.Open(db.Path())
	if err != nil {
		return report, err
	}
	defer file.Close()
	pages, err := newPageFile(file, db.Info().PageSize)
	if err != nil {
		return report, err
	}
	if err := checkLayout(pages); err != nil {
		return report, err
	}
	report.hasInvalidMeta = pages.hasInvalidMeta
	err = recoverCorruption(func() error {
		return db.View(func(tx *bolt.Tx) (err error) {
			if err := checkTree(tx); err != nil {
				return err
			}
			report.corruptRecords, err = findCorruptRecords(tx)
			return err
		})
	})
	return report, err
}

// requireIntact is verifyFile with any corruption returned as an error.
func requireIntact(db *bolt.DB) error {
	report, err := verifyFile(db)
	if err != nil {
		return err
	}
	return report.toError()
}

// probeBuckets reads the root page of each bucket, which every campaign needs. Call it within recoverCorruption.
func probeBuckets(tx *bolt.Tx) error {
	return tx.ForEach(func(_ []byte, bucket *bolt.Bucket) error {
		bucket.Cursor().First()
		return nil
	})
}

// checkTree checks the key order across pages, and that each page is either reachable or free.
func checkTree(tx *bolt.Tx) (firstErr error) {
	for err := range tx.Check() { // drain the channel, because the check must not outlive tx
		if firstErr == nil {
			firstErr = newCorruptionError("%v", err)
		}
	}
	return firstErr
}

func findCorruptRecords(tx *bolt.Tx) (corrupt []recordLocation, err error) {
	err = tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
		if bytes.Equal(name, metaBucket) {
			return nil // readHeader validates it
		}
		// The index entries that format 1 wrote have no value.
		allowsEmpty := bytes.Equal(name, guildIndexBucket) || bytes.Equal(name, dawnIndexBucket)
		for key, record := range scanPrefix(bucket, nil) {
			if (len(record) > 0 || !allowsEmpty) && format.VerifyRecord(key, record) != nil {
				corrupt = append(corrupt, recordLocation{slices.Clone(name), slices.Clone(key)})
			}
		}
		return nil
	})
	return corrupt, err
}

// reportCorruption makes CheckHealth return err, with the file's path and the operator's remedy, and returns that.
func (s *Store) reportCorruption(err error) error {
	if err != nil {
		err = fmt.Errorf("%s is %w; the rest of it is being served. To recover the data, %s",
			s.path, err, formatRestoreAdvice(s.path))
	}
	s.health.recordCorruption(err)
	return err
}
