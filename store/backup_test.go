package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func (fx *storeFixture) createBackups(count int) (paths []string) {
	for len(paths) < count {
		paths = slices.Compact(append(paths, fx.mustCreateBackup())) // backups in one millisecond share a path
	}
	return paths
}

func (fx *storeFixture) assertBackupFiles(expected ...string) {
	fx.Helper()
	got, err := filepath.Glob(filepath.Join(filepath.Dir(fx.dataPath), "backups", "*"))
	fx.requireNoError(err)
	if !slices.Equal(got, expected) {
		fx.Errorf("got backups %q, expected %q", got, expected)
	}
}

func TestCreateBackup_RetainsSevenPerDatabaseID(t *testing.T) {
	fx := newFixtureWithNotes(t)
	retained := fx.createBackups(9)[2:]
	fx.assertBackupFiles(retained...)
	fx.reopenStore()
	if fx.Stats().LastBackup.IsZero() {
		t.Error("LastBackup is zero after a restart, expected the time of the last backup")
	}

	fx.closeStore()
	fx.requireNoError(os.Remove(fx.dataPath))
	fx.openStore()
	if got := fx.Stats().LastBackup; !got.IsZero() {
		t.Errorf("got LastBackup %v for a new file, expected zero", got)
	}
	fx.assertBackupFiles(append(retained, fx.createBackups(8)[1:]...)...)
}

func TestCreateBackup_OmitsFreePages(t *testing.T) {
	fx := newFixtureWithNotes(t)
	fx.requireNoError(fx.commit(putNotes(100, 4000)))
	fx.requireNoError(fx.commit(func(tx *bolt.Tx) error { return journalTable.deleteRecords(tx, "notes", nil) }))
	liveSize := len(fx.readFile(fx.dataPath))
	if backupSize := len(fx.readFile(fx.mustCreateBackup())); backupSize > liveSize/10 {
		t.Errorf("got a backup of %d bytes, expected at most a tenth of %d", backupSize, liveSize)
	}
}

func TestCreateBackup_ReportsCorruptPageAndKeepsOldBackups(t *testing.T) {
	fx := newFixtureWithNotes(t)
	validBackup := fx.mustCreateBackup()
	fx.corruptNotePage(fx.dataPath, zeroPage)
	_, err := fx.CreateBackup()
	fx.requireErrorContains(err, fx.dataPath, "corrupt", validBackup)
	fx.requireErrorContains(fx.CheckHealth(), "corrupt")
	fx.assertBackupFiles(validBackup)
}

func TestRestoreBackup_VerifiesBeforeReplacing(t *testing.T) {
	fx := newFixtureWithNotes(t)
	backups := fx.createBackups(2)
	validBackup, corruptBackup := backups[0], backups[1]
	fx.corruptNotePage(corruptBackup, zeroPage)
	fx.requireNoError(fx.commit(putNotes(100, 101)))
	if _, err := RestoreBackup(fx.dataPath, validBackup); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v while the store is open, expected ErrInUse", err)
	}

	fx.closeStore()
	original := fx.readFile(fx.dataPath)
	for _, invalid := range []string{corruptBackup, validBackup + ".missing", t.TempDir()} {
		_, err := RestoreBackup(fx.dataPath, invalid)
		fx.requireErrorContains(err, "nothing was restored", invalid)
	}
	previousPath, err := RestoreBackup(fx.dataPath, validBackup)
	fx.requireNoError(err)
	if !bytes.Equal(fx.readFile(previousPath), original) {
		t.Errorf("%s differs from the replaced data file", previousPath)
	}
	fx.openStore()
	fx.requireNoteCount(100)
}

func TestRestoreBackup_RejectsOversizedLengthField(t *testing.T) {
	const overflowCountOffset, firstValueLengthOffset = 14, 31 // of a high byte, within a leaf page
	for offset, expected := range map[int]string{
		overflowCountOffset: "exceeds the file size", firstValueLengthOffset: "exceeds the page size",
	} {
		fx := newFixtureWithNotes(t)
		backup := fx.mustCreateBackup()
		fx.corruptNotePage(backup, func(page []byte) { page[offset] = 0x20 })
		fx.closeStore()
		_, err := RestoreBackup(fx.dataPath, backup)
		fx.requireErrorContains(err, expected)
	}
}
