package main

import (
	"os"
	"runtime/debug"
)

const (
	// defaultGCPercent replaces Go's default of 100. The live heap is only a few megabytes, so at 100 the collector
	// would run about once per hundred commands.
	defaultGCPercent = 400

	// defaultMemoryLimit makes the collector free the garbage of the largest import or export before the process
	// exhausts a machine with 512 MB.
	defaultMemoryLimit = 350 << 20
)

// configureGC applies defaultGCPercent unless GOGC is set, and defaultMemoryLimit unless GOMEMLIMIT is set.
func configureGC() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(defaultGCPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(defaultMemoryLimit)
	}
}
