package schedule

import (
	_ "embed" // for zones.txt
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for hosts without a time zone database
)

//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep -vx Factory | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zonesFile string

var zoneNames = strings.Fields(zonesFile)

// locationLoaders maps each name in zoneNames to a memoized loader. "Local" is not listed, so the host's zone is never
// used.
var locationLoaders = func() map[string]func() (*time.Location, error) {
	loaders := make(map[string]func() (*time.Location, error), len(zoneNames))
	for _, name := range zoneNames {
		loaders[name] = sync.OnceValues(func() (*time.Location, error) { return time.LoadLocation(name) })
	}
	return loaders
}()

// loadLocation returns the location of zone, or UTC if zone is unknown.
func loadLocation(zone string) *time.Location {
	if load := locationLoaders[zone]; load != nil {
		if loc, err := load(); err == nil {
			return loc
		}
	}
	return time.UTC
}

// getUTCOffset returns the UTC offset of zone at t.
func getUTCOffset(zone string, t time.Time) time.Duration {
	_, seconds := t.In(loadLocation(zone)).Zone()
	return time.Duration(seconds) * time.Second
}
