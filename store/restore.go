package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
)

// RestoreBackup verifies the file at backupPath and replaces the data file at dataPath with a copy of it.
// It returns the path under which the replaced file is kept, or "" if there was none.
func RestoreBackup(dataPath, backupPath string) (previousPath string, err error) {
	// The current file may be corrupt or missing, but must not be in use.
	current, err := openBolt(dataPath, bolt.Options{ReadOnly: true})
	if errors.Is(err, ErrInUse) {
		return "", err
	}
	if err == nil {
		defer current.Close()
	}
	if err := os.MkdirAll(filepath.Dir(dataPath), 0o700); err != nil {
		return "", wrapOpenError(dataPath, err)
	}

	temporaryPath := dataPath + ".restoring"
	defer os.Remove(temporaryPath)
	report, err := writeVerifiedCopy(backupPath, temporaryPath)
	if err == nil {
		err = report.toError()
	}
	switch {
	case errors.Is(err, ErrCorrupt), errors.Is(err, errNewerFormat):
		return "", fmt.Errorf("nothing was restored, because %s is %w: choose another backup", backupPath, err)
	case err != nil:
		return "", fmt.Errorf("nothing was restored: %w", err)
	}

	previousPath, err = preserveFile(dataPath)
	if err != nil {
		return "", fmt.Errorf("nothing was restored: %w", err)
	}
	return previousPath, renameDurably(temporaryPath, dataPath)
}

// preserveFile gives the file at path a timestamped name, and returns that name, or "" if there is no file.
// It prefers a hard link, so that path always exists, and renames on a file system that has none.
func preserveFile(path string) (preservedPath string, err error) {
	preservedPath = path + ".before-" + time.Now().UTC().Format(timestampLayout)
	err = os.Link(path, preservedPath)
	if err != nil {
		err = os.Rename(path, preservedPath)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return preservedPath, err
}
