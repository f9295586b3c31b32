package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func TestOpen_RejectsCorruptFileUnchangedAndNamesBackup(t *testing.T) {
	pageSize := os.Getpagesize()
	for name, corrupt := range map[string]func([]byte) []byte{
		"empty":                  func([]byte) []byte { return nil },
		"truncated in meta page": func(b []byte) []byte { return b[:pageSize+9] },
		"truncated in data":      func(b []byte) []byte { return b[:8*pageSize] },
		"zeroed meta pages":      func(b []byte) []byte { clear(b[:2*pageSize]); return b },
		"zeroed data pages":      func(b []byte) []byte { clear(b[2*pageSize:]); return b },
		"overwritten data pages": func(b []byte) []byte {
			copy(b[2*pageSize:], bytes.Repeat([]byte{0xa7, 2, 0}, len(b)))
			return b
		},
		"newer format": func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("format2"), []byte("format9")) },
		"no format":    func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("format2"), []byte("formal2")) },
	} {
		t.Run(name, func(t *testing.T) {
			fx := newFixtureWithNotes(t)
			backup := fx.mustCreateBackup()
			fx.closeStore()
			corrupted := corrupt(fx.readFile(fx.dataPath))
			fx.requireNoError(os.WriteFile(fx.dataPath, corrupted, 0o600))

			_, err := Open(fx.dataPath)
			fx.requireErrorContains(err, fx.dataPath, "forestdeep restore", backup)
			previousPath, err := RestoreBackup(fx.dataPath, backup)
			fx.requireNoError(err)
			if !bytes.Equal(fx.readFile(previousPath), corrupted) {
				t.Error("the corrupt file was modified")
			}
			fx.openStore()
			fx.requireNoteCount(100)
		})
	}
}

func (fx *storeFixture) setFormatVersion(version string) {
	fx.requireNoError(fx.commitMutations(mutation{metaBucket, formatKey, []byte(version)}))
}

func TestOpen_RejectsUnusableFileUnchangedWithAdvice(t *testing.T) {
	fx := newFixture(t)
	fx.setFormatVersion("99")
	fx.closeStore()
	textPath := filepath.Join(t.TempDir(), "notes.db")
	fx.requireNoError(os.WriteFile(textPath, []byte(strings.Repeat("not a database ", 999)), 0o600))

	for path, substrings := range map[string][]string{
		fx.dataPath: {"format 99", "upgrade forestdeep"},
		textPath:    {"move it aside"},
	} {
		original := fx.readFile(path)
		_, err := Open(path)
		fx.requireErrorContains(err, append(substrings, path)...)
		if !bytes.Equal(fx.readFile(path), original) {
			t.Errorf("%s was modified", path)
		}
	}
}

func TestOpen_InitializesEmptyFileWithoutBackups(t *testing.T) {
	fx := newFixtureWithNotes(t)
	fx.closeStore()
	fx.requireNoError(os.Truncate(fx.dataPath, 0))
	fx.openStore()
	fx.requireNoteCount(0)
}

func TestOpen_UpgradesOnceAndOnlyAfterBackup(t *testing.T) {
	fx := newFixtureWithNotes(t)
	fx.setFormatVersion("1")
	backupDirectory := fx.backups.directory()
	fx.closeStore()
	original := fx.readFile(fx.dataPath)

	fx.requireNoError(os.WriteFile(backupDirectory, nil, 0o600)) // a file in its place makes the backup fail
	_, err := Open(fx.dataPath)
	fx.requireErrorContains(err, fx.dataPath, "could not be upgraded from format 1")
	if !bytes.Equal(fx.readFile(fx.dataPath), original) {
		t.Fatal("the failed upgrade modified the file")
	}

	fx.requireNoError(os.Remove(backupDirectory))
	fx.openStore()
	backup := FindNewestBackup(fx.dataPath)
	fx.reopenStore()
	fx.requireNoteCount(100)
	fx.assertBackupFiles(backup)
	if !bytes.Contains(fx.readFile(backup), []byte("format1")) {
		t.Error("the backup is not in format 1")
	}
}

func TestCommitBatch_FailsOnlyTheRequestOnACorruptPage(t *testing.T) {
	fx := newFixtureWithNotes(t)
	fx.corruptNotePage(fx.dataPath, zeroPage)

	notes := []int{200, 201, 50, 202, 203}
	var batch []writeRequest
	for _, note := range notes {
		batch = append(batch, newWriteRequest(putNotes(note, note+1)))
	}
	fx.commitBatch(batch)
	for i, request := range batch {
		var expected error
		if notes[i] == 50 {
			expected = ErrCorrupt
		}
		if err := <-request.result; !errors.Is(err, expected) {
			t.Errorf("note %d: got %v, expected %v", notes[i], err, expected)
		}
	}
	fx.requireNoError(fx.view(func(tx *bolt.Tx) error {
		for _, note := range []int{200, 203} {
			if journalTable.getRecord(tx, buildNoteKey(note)) == nil {
				t.Errorf("note %d was not stored", note)
			}
		}
		return nil
	}))
}

func TestCommit_FailsOnFullDiskAndRecovers(t *testing.T) {
	fx := newFixtureWithNotes(t)
	fx.db.MaxSize = len(fx.readFile(fx.dataPath))
	fx.requireErrorContains(fx.commit(putNotes(100, 2000)), "maximum size")
	fx.requireErrorContains(fx.CheckHealth(), "maximum size")
	fx.requireNoteCount(100)

	fx.db.MaxSize = 0
	fx.requireNoError(fx.commit(putNotes(100, 2000)), fx.CheckHealth(), requireIntact(fx.db))
	fx.requireNoteCount(2000)
}
