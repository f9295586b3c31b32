package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	fileLockTimeout = 200 * time.Millisecond
	// maxBytesVerifiedAtOpen bounds the startup time. A larger file is verified only by CreateBackup.
	maxBytesVerifiedAtOpen = 64 << 20
)

// A fileStatus is the result of inspecting a data file. It is zero for a new file.
type fileStatus struct {
	header     fileHeader
	isVerified bool
	report     integrityReport
}

// openDataFile opens path for writing, after a read-only inspection.
func openDataFile(path string) (*bolt.DB, fileStatus, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fileStatus{}, err
	}
	status, err := inspectFile(path, maxBytesVerifiedAtOpen)
	isNew := errors.Is(err, fs.ErrNotExist) || errors.Is(err, errEmptyFile) && FindNewestBackup(path) == ""
	if err != nil && !isNew {
		return nil, status, err
	}
	db, err := openBolt(path, bolt.Options{})
	return db, status, err
}

// inspectFile reads the header of the file at path, and verifies the file if it has at most maxVerifiedBytes.
func inspectFile(path string, maxVerifiedBytes int64) (status fileStatus, err error) {
	db, header, err := openReadOnly(path)
	if err != nil {
		return status, err
	}
	defer db.Close()
	info, err := os.Stat(path)
	if err != nil {
		return status, err
	}
	status.header = header
	status.isVerified = header.formatVersion > 0 && info.Size() <= maxVerifiedBytes
	if !status.isVerified {
		return status, recoverCorruption(func() error { return db.View(probeBuckets) })
	}
	status.report, err = verifyFile(db)
	return status, err
}

// openReadOnly opens path, and rejects a file that is empty or truncated, has a corrupt header or has a newer format.
func openReadOnly(path string) (db *bolt.DB, header fileHeader, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, header, err
	}
	if info.Size() == 0 {
		return nil, header, errEmptyFile
	}
	db, err = openBolt(path, bolt.Options{ReadOnly: true})
	if err != nil && !errors.Is(err, ErrInUse) && info.Size() < int64(metaPageCount*os.Getpagesize()) {
		return nil, header, newCorruptionError("the file is truncated: size %d bytes, less than its meta pages", info.Size())
	}
	if err != nil {
		return nil, header, err
	}
	err = recoverCorruption(func() error {
		return db.View(func(tx *bolt.Tx) (err error) {
			if err := checkFileSize(tx); err != nil {
				return err
			}
			header, err = readHeader(tx)
			return err
		})
	})
	if err != nil {
		return nil, header, errors.Join(err, db.Close())
	}
	return db, header, nil
}

// checkFileSize rejects a truncated file, on which a writable open would panic.
func checkFileSize(tx *bolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return newCorruptionError("the file is truncated: size %d bytes, expected at least %d", info.Size(), tx.Size())
	}
	return nil
}

// openBolt opens path with options. It returns ErrInUse if the file is locked, and ErrCorrupt if bbolt rejects it.
func openBolt(path string, options bolt.Options) (db *bolt.DB, err error) {
	options.Timeout, options.NoStatistics = fileLockTimeout, true
	err = recoverCorruption(func() (err error) {
		db, err = bolt.Open(path, 0o600, &options)
		return err
	})
	return db, classifyOpenError(path, err)
}

// classifyOpenError maps an error of bolt.Open to ErrInUse or ErrCorrupt if it is one of those. bbolt flattens some I/O
// errors to text, such as a full disk on Windows, so an unrecognized error does not imply corruption.
func classifyOpenError(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%w %s", ErrInUse, path)
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum),
		errors.Is(err, bolterrors.ErrVersionMismatch):
		return newCorruptionError("%v", err)
	}
	return err
}

// openExistingFile is os.OpenFile without os.O_CREATE.
func openExistingFile(path string, flag int, permissions os.FileMode) (*os.File, error) {
	return os.OpenFile(path, flag&^os.O_CREATE, permissions)
}

// renameDurably renames oldPath to newPath and syncs the directory, except on Windows, which cannot sync one.
func renameDurably(oldPath, newPath string) error {
	if err := os.Rename(oldPath, newPath); err != nil || runtime.GOOS == "windows" {
		return err
	}
	directory, err := os.Open(filepath.Dir(newPath))
	if err != nil {
		return err
	}
	return errors.Join(directory.Sync(), directory.Close())
}
