package schedule

import (
	"path"
	"slices"
	"testing"
	"time"
)

func TestLocationLoaders_LoadEveryIndexedZone(t *testing.T) {
	zones := slices.Concat(zoneNames, commonZones)
	for _, e := range loadZoneIndex() {
		zones = append(zones, e.zones...)
	}
	for _, zone := range zones {
		if load := locationLoaders[zone]; load == nil {
			t.Errorf("%s has no loader", zone)
		} else if _, err := load(); err != nil {
			t.Error(err)
		}
	}
}

func TestLookupZones_CityResolvesToSameOffset(t *testing.T) {
	for _, zone := range zoneNames {
		resolved := lookupZones(path.Base(zone))
		for _, month := range []time.Month{time.January, time.July} {
			now := time.Date(2027, month, 15, 0, 0, 0, 0, time.UTC)
			if isCityZone(zone) && len(resolved) == 1 && getUTCOffset(resolved[0], now) != getUTCOffset(zone, now) {
				t.Errorf("got %s, expected a zone with the offset of %s", resolved[0], zone)
			}
		}
	}
}
