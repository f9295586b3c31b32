package store

import (
	"bytes"
	"slices"

	bolt "go.etcd.io/bbolt"

	"forestdeep/store/format"
)

// repairForests replaces each corrupt forest among corrupt with its intact copy from a backup, if there is one, because
// a campaign cannot be played without its forest. A forest that is not repaired is reported again by the next backup.
func (s *Store) repairForests(corrupt []recordLocation) {
	for _, location := range corrupt {
		if !bytes.Equal(location.bucket, forestBucket) {
			continue
		}
		for _, backup := range slices.Backward(s.backups.listFiles()) {
			if s.repairRecord(location, backup.path) {
				break
			}
		}
	}
}

// repairRecord copies the record at location from the file at backupPath, if that is its intact original.
func (s *Store) repairRecord(location recordLocation, backupPath string) (isRepaired bool) {
	backup, _, err := openReadOnly(backupPath)
	if err != nil {
		return false
	}
	defer backup.Close()
	var original []byte
	err = recoverCorruption(func() error {
		return backup.View(func(tx *bolt.Tx) error {
			original = bytes.Clone(tx.Bucket(location.bucket).Get(location.key))
			return format.VerifyRecord(location.key, original)
		})
	})
	if err != nil {
		return false
	}
	err = s.commit(func(tx *bolt.Tx) error {
		bucket := tx.Bucket(location.bucket)
		isRepaired = format.IsCorruptCopy(bucket.Get(location.key), original)
		if !isRepaired {
			return nil
		}
		return bucket.Put(location.key, original)
	})
	return isRepaired && err == nil
}
