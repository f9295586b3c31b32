package store

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	retainedBackupCount        = 7
	retainedPartialBackupCount = 2
	timestampLayout            = "20060102-150405.000"
)

// A backupSet is the backups of one data file, named NAME-TIMESTAMP-DATABASEID.db.
// A new data file has a new databaseID, so its backups never displace those of a file that was lost.
type backupSet struct {
	dataPath   string
	databaseID string // empty matches every ID
	isPartial  bool   // the backups lack corrupt records, and NAME ends in "-partial"
}

func (b backupSet) toPartialSet() backupSet {
	b.isPartial = true
	return b
}

type backupFile struct {
	path      string
	createdAt time.Time
}

func (b backupSet) directory() string { return filepath.Join(filepath.Dir(b.dataPath), "backups") }

func (b backupSet) namePrefix() string {
	prefix := strings.TrimSuffix(filepath.Base(b.dataPath), ".db") + "-"
	if b.isPartial {
		return prefix + "partial-"
	}
	return prefix
}

func (b backupSet) buildPath(createdAt time.Time) string {
	return filepath.Join(b.directory(), b.namePrefix()+createdAt.UTC().Format(timestampLayout)+"-"+b.databaseID+".db")
}

// listFiles returns the backups, oldest first.
func (b backupSet) listFiles() (backups []backupFile) {
	files, _ := os.ReadDir(b.directory()) // the directory does not exist before the first backup
	for _, file := range files {
		suffix, hasPrefix := strings.CutPrefix(file.Name(), b.namePrefix())
		createdAt, err := time.Parse(timestampLayout, suffix[:min(len(suffix), len(timestampLayout))])
		if hasPrefix && err == nil && strings.HasSuffix(suffix, b.databaseID+".db") {
			backups = append(backups, backupFile{filepath.Join(b.directory(), file.Name()), createdAt})
		}
	}
	return backups
}

// findLastBackupTime returns the time of the newest backup that is not dated in the future, or the zero time.
func (b backupSet) findLastBackupTime() time.Time {
	for _, backup := range slices.Backward(b.listFiles()) {
		if backup.createdAt.Before(time.Now()) {
			return backup.createdAt
		}
	}
	return time.Time{}
}

// pruneFiles keeps retainedCount backups: newPath, whatever its date, and the newest of the others.
func (b backupSet) pruneFiles(newPath string, retainedCount int) (err error) {
	others := slices.DeleteFunc(b.listFiles(), func(backup backupFile) bool { return backup.path == newPath })
	for _, expired := range others[:max(len(others)-max(retainedCount-1, 0), 0)] {
		err = errors.Join(err, os.Remove(expired.path))
	}
	return err
}

// findNewestIntactBackup is FindNewestBackup restricted to the backups that pass verification.
func findNewestIntactBackup(dataPath string) string {
	for _, backup := range slices.Backward(backupSet{dataPath: dataPath}.listFiles()) {
		status, err := inspectFile(backup.path, math.MaxInt64)
		if err == nil && status.isVerified && status.report.toError() == nil {
			return backup.path
		}
	}
	return ""
}

// FindNewestBackup returns the path of the newest complete backup of any data file at dataPath, or "".
func FindNewestBackup(dataPath string) string {
	backups := backupSet{dataPath: dataPath}.listFiles()
	if len(backups) == 0 {
		return ""
	}
	return backups[len(backups)-1].path
}
