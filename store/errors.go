package store

import (
	"errors"
	"fmt"
	"runtime/debug"

	"forestdeep/store/format"
)

var (
	// ErrCorrupt means that a data file, or the requested part of it, cannot be read.
	ErrCorrupt = format.ErrCorrupt
	// ErrInUse means that another process holds the data file's lock. The file's path follows it in a message.
	ErrInUse = errors.New("another forestdeep is using")

	errNewerFormat   = errors.New("from a newer version")
	errUpgradeFailed = errors.New("could not be upgraded")
	errEmptyFile     = newCorruptionError("the file is empty")
)

func newCorruptionError(message string, args ...any) error {
	return fmt.Errorf("%w (%s)", ErrCorrupt, fmt.Sprintf(message, args...))
}

// recoverCorruption calls access. bbolt panics or faults on a corrupt page; either is returned as ErrCorrupt.
func recoverCorruption(access func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = newCorruptionError("%v", cause)
		}
	}()
	return access()
}

// wrapOpenError adds path and the operator's remedy to err, an error from opening or checking that data file.
func wrapOpenError(path string, err error) error {
	switch {
	case errors.Is(err, ErrInUse):
		return fmt.Errorf("%w: stop it, or choose another directory with --data", err)
	case errors.Is(err, errNewerFormat):
		return fmt.Errorf("%s is %w: upgrade forestdeep, or %s", path, err, formatRestoreAdvice(path))
	case errors.Is(err, ErrCorrupt):
		return fmt.Errorf("%s is %w: %s, or move it aside to start with an empty file",
			path, err, formatRestoreAdvice(path))
	case errors.Is(err, errUpgradeFailed):
		return fmt.Errorf("%s %w and is unchanged: free disk space and retry, or run the version that wrote it", path, err)
	}
	return fmt.Errorf("cannot write %s (%w): make its directory writable and free disk space, "+
		"or choose another with --data", path, err)
}

func formatRestoreAdvice(dataPath string) string {
	const advice = "restore a backup with `forestdeep restore FILE`"
	if backupPath := findNewestIntactBackup(dataPath); backupPath != "" {
		return advice + " (the newest intact one is " + backupPath + ")"
	}
	return advice
}
