package fakediscord

import (
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"
)

// A snowflake is the number of milliseconds since discordEpochMillis, followed by timestampShift other bits.
const (
	discordEpochMillis = 1420070400000
	timestampShift     = 22
)

// generateID returns a snowflake for the server's current time that is greater than all
// those generated since the last SetClockOffset call.
func (s *Server) generateID() string {
	for {
		last := s.lastID.Load()
		id := max(last+1, (s.Now().UnixMilli()-discordEpochMillis)<<timestampShift|rand.Int64N(1<<timestampShift))
		if s.lastID.CompareAndSwap(last, id) {
			return strconv.FormatInt(id, 10)
		}
	}
}

// deriveID hashes names to a snowflake that is the same in every run.
// Its timestamp is between 2019 and 2021, so it cannot collide with a result of generateID.
func deriveID(names ...string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(strings.Join(names, "\x00")))
	return strconv.FormatUint(1<<59|hash.Sum64()%(1<<58), 10)
}

// parseID returns the numeric value of a snowflake, or 0 if id is not a number.
func parseID(id string) uint64 {
	value, _ := strconv.ParseUint(id, 10, 64)
	return value
}
