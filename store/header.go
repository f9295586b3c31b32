package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"forestdeep/store/format"
)

const databaseIDLength = 6

var databaseIDPattern = regexp.MustCompile(`^[A-Z2-7]*$`)

// The keys of metaBucket.
var (
	formatKey     = []byte("format")
	databaseIDKey = []byte("lineage")
)

// A fileHeader describes a data file. It is zero for a file that has no buckets.
type fileHeader struct {
	formatVersion int
	databaseID    string // assigned at random to a new file, and shared by its backups
	isComplete    bool   // the file has a databaseID and every bucket
}

func readHeader(tx *bolt.Tx) (header fileHeader, err error) {
	if firstBucket, _ := tx.Cursor().First(); firstBucket == nil && tx.ID() < metaPageCount {
		return header, nil // no transaction has been committed
	}
	if meta := tx.Bucket(metaBucket); meta != nil {
		header.formatVersion, _ = strconv.Atoi(string(meta.Get(formatKey))) // an invalid number yields 0
		header.databaseID = string(meta.Get(databaseIDKey))
	}
	if header.formatVersion < 1 {
		return header, newCorruptionError("the file has no format version, and may belong to another program")
	}
	if header.formatVersion > format.Version {
		return header, fmt.Errorf("%w (format %d, expected at most %d)",
			errNewerFormat, header.formatVersion, format.Version)
	}
	if !databaseIDPattern.MatchString(header.databaseID) {
		return header, newCorruptionError("the database ID %q is invalid", header.databaseID)
	}
	if err := tx.ForEach(checkBucketName); err != nil {
		return header, err
	}
	header.isComplete = header.databaseID != ""
	for _, name := range allBuckets {
		if tx.Bucket(name) == nil {
			header.isComplete = false
		}
	}
	return header, nil
}

// checkBucketName rejects an unknown bucket, which is a known one with a corrupt name.
func checkBucketName(name []byte, _ *bolt.Bucket) error {
	if !slices.ContainsFunc(allBuckets, func(known []byte) bool { return bytes.Equal(known, name) }) {
		return newCorruptionError("bucket %q is unknown", name)
	}
	return nil
}

// initializeFile creates the buckets of a new file, or backs up and upgrades an older format.
// It does not write to a complete file of the current format.
func (s *Store) initializeFile(header fileHeader) error {
	s.backups = backupSet{dataPath: s.path, databaseID: cmp.Or(header.databaseID, rand.Text()[:databaseIDLength])}
	s.health.recordBackup(s.backups.findLastBackupTime())
	switch {
	case header.formatVersion == format.Version && header.isComplete:
		return nil
	case header.formatVersion == format.Version, header.formatVersion == 0:
		return s.writeHeader()
	}
	if err := s.upgradeFile(); err != nil {
		return fmt.Errorf("%w from format %d (%w)", errUpgradeFailed, header.formatVersion, err)
	}
	return nil
}

// upgradeFile creates a backup and sets the current format version. Package format migrates each record on reading.
func (s *Store) upgradeFile() error {
	// A partial backup suffices, since no better one can be made.
	if path, _, err := s.createBackup(); path == "" {
		return err
	}
	return s.writeHeader()
}

// writeHeader creates any missing buckets and stores the format version and database ID, in one transaction.
func (s *Store) writeHeader() error {
	_, err := s.runTransaction([]writeRequest{newWriteRequest(func(tx *bolt.Tx) error {
		for _, name := range allBuckets {
			if _, err := tx.CreateBucketIfNotExists(name); err != nil {
				return err
			}
		}
		return applyMutations(tx, []mutation{
			{metaBucket, formatKey, []byte(strconv.Itoa(format.Version))},
			{metaBucket, databaseIDKey, []byte(s.backups.databaseID)},
		})
	})})
	return err
}
