package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func TestCreateBackup_KeepsCompleteBackupsWhileARecordIsCorrupt(t *testing.T) {
	fx := newFixtureWithNotes(t)
	complete := fx.mustCreateBackup()
	lastBackup := fx.Stats().LastBackup
	fx.corruptRecord(journalTable.keyspace, buildNoteKey(50))

	var partials []string
	for len(partials) < retainedBackupCount+1 {
		path, err := fx.CreateBackup()
		fx.requireErrorContains(err, "partial backup", "checksum mismatch in 1 of", complete, path)
		partials = slices.Compact(append(partials, path))
	}
	fx.assertBackupFiles(append([]string{complete}, partials[len(partials)-retainedPartialBackupCount:]...)...)
	fx.requireErrorContains(fx.CheckHealth(), "checksum mismatch", complete)
	if got := fx.Stats().LastBackup; !got.Equal(lastBackup) {
		t.Errorf("got LastBackup %v, expected %v", got, lastBackup)
	}

	fx.reopenStore()
	fx.requireErrorContains(fx.CheckHealth(), "checksum mismatch", complete)

	// Restoring a partial backup accepts the loss, after which backups are complete again.
	fx.closeStore()
	_, err := RestoreBackup(fx.dataPath, partials[len(partials)-1])
	fx.requireNoError(err)
	fx.openStore()
	fx.requireNoError(fx.CheckHealth())
	fx.requireNoteCount(100)
	fx.assertBackupFiles(complete, fx.mustCreateBackup())
}

func TestOpen_NamesNewestIntactBackup(t *testing.T) {
	fx := newFixtureWithNotes(t)
	backups := fx.createBackups(2)
	fx.corruptNotePage(backups[1], func(page []byte) { page[bytes.Index(page, []byte("xxx"))] = 'y' })
	fx.reopenStore() // zeroes the free pages, so that only one page holds the note
	fx.closeStore()
	fx.corruptNotePage(fx.dataPath, zeroPage)

	_, err := Open(fx.dataPath)
	fx.requireErrorContains(err, backups[0])
	_, err = RestoreBackup(fx.dataPath, backups[1])
	fx.requireErrorContains(err, "nothing was restored", "checksum mismatch")
}

func TestOpen_UpgradesFileWithCorruptRecord(t *testing.T) {
	fx := newFixtureWithNotes(t)
	fx.setFormatVersion("1")
	fx.corruptRecord(journalTable.keyspace, buildNoteKey(50))
	fx.reopenStore()
	fx.requireErrorContains(fx.CheckHealth(), "checksum mismatch")
	fx.requireNoteCount(100)
}

func TestOpen_DetectsAlteredElementCount(t *testing.T) {
	const elementCountOffset = 10
	fx := newFixtureWithNotes(t)
	fx.corruptNotePage(fx.dataPath, func(page []byte) { page[elementCountOffset]-- })
	fx.closeStore()
	if _, err := Open(fx.dataPath); !errors.Is(err, ErrCorrupt) {
		t.Errorf("got %v, expected ErrCorrupt", err)
	}
}

func TestOpen_LosesNothingToOneCorruptMetaPage(t *testing.T) {
	for metaPage := range metaPageCount {
		fx := newFixtureWithNotes(t)
		fx.closeStore()
		content := fx.readFile(fx.dataPath)
		content[metaPage*os.Getpagesize()+pageHeaderSize+metaRootOffset] ^= 1
		fx.requireNoError(os.WriteFile(fx.dataPath, content, 0o600))
		fx.openStore()
		fx.requireErrorContains(fx.CheckHealth(), "meta page")
		fx.requireNoteCount(100)
	}
}

// A false positive would keep the bot from starting, and zeroing a page in use would destroy data.
func TestVerifyFile_AcceptsAnyFileThatBoltWrites(t *testing.T) {
	fx := newFixture(t)
	fx.db.NoSync = true
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		var mutations []mutation
		start, isDeletion := random.IntN(3000), random.IntN(2) == 0
		for note := start; note < start+random.IntN(40_000); note += 1 + random.IntN(2) {
			text := strings.Repeat("x", random.IntN(1<<random.IntN(14)))
			put := newEntryPut("notes", Entry{Day: 1, Number: note, Lines: []JournalLine{{Text: text}}})
			if isDeletion {
				put.value = nil
			}
			mutations = append(mutations, put)
		}
		fx.requireNoError(fx.commitMutations(mutations...), fx.zeroFreePages(), requireIntact(fx.db))
	}
}

func TestZeroFreePages_RemovesDeletedRecordsFromTheFile(t *testing.T) {
	for name, trigger := range map[string]func(*storeFixture){
		"restart": (*storeFixture).reopenStore,
		"backup":  func(fx *storeFixture) { fx.mustCreateBackup() },
	} {
		t.Run(name, func(t *testing.T) {
			fx := newFixtureWithNotes(t)
			fx.requireNoError(fx.commit(func(tx *bolt.Tx) error { return journalTable.deleteRecords(tx, "notes", nil) }))
			containsNote := func() bool { return bytes.Contains(fx.readFile(fx.dataPath), []byte("xxxxxxxx")) }
			if !containsNote() {
				t.Fatal("the free pages hold no note before the trigger")
			}
			trigger(fx)
			if containsNote() {
				t.Error("the file still holds a deleted note")
			}
		})
	}
}

func TestStore_ReopensAfterFailedMapping(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the failure is injected with a Linux mmap flag")
	}
	const mapHugeTLB = 0x40000 // invalid for a regular file
	fx := newFixtureWithNotes(t)
	fx.db.MmapFlags = mapHugeTLB
	fx.requireErrorContains(fx.commit(putNotes(100, 2000)), "mmap")

	// While reopening fails, reads fail without reporting corruption, and no empty file is created.
	fx.requireNoError(os.Rename(fx.dataPath, fx.dataPath+".moved"))
	if _, err := fx.LoadCampaign("1"); err == nil || errors.Is(err, ErrCorrupt) {
		t.Errorf("got %v, expected an I/O error", err)
	}
	fx.requireNoError(os.Rename(fx.dataPath+".moved", fx.dataPath))

	fx.requireNoteCount(100)
	fx.requireNoError(fx.commit(putNotes(100, 2000)), fx.CheckHealth())
	fx.requireNoteCount(2000)
}

func TestClassifyOpenError_DoesNotReportFullDiskAsCorruption(t *testing.T) {
	fx := newFixture(t)
	err := classifyOpenError(fx.dataPath, errors.New("truncate: not enough space on the disk"))
	if errors.Is(err, ErrCorrupt) {
		t.Errorf("got %v, expected no ErrCorrupt", err)
	}
	fx.requireErrorContains(wrapOpenError(fx.dataPath, err), "free disk space")
}
