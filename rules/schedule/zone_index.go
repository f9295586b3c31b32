package schedule

import (
	_ "embed" // for zone_aliases.txt
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"forestdeep/rules/normalize"
)

//go:embed zone_aliases.txt
var zoneAliasesFile string

// commonZones are suggested for empty input, and otherwise rank before other matches.
var commonZones = []string{
	"America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles", "America/Toronto",
	"America/Mexico_City", "America/Sao_Paulo", "UTC", "Europe/London", "Europe/Paris", "Europe/Berlin", "Europe/Madrid",
	"Europe/Warsaw", "Europe/Kyiv", "Europe/Moscow", "Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata", "Asia/Singapore",
	"Asia/Shanghai", "Asia/Manila", "Asia/Tokyo", "Australia/Perth", "Australia/Sydney", "Pacific/Auckland",
}

// A zoneIndexEntry maps the key of a name to the zones that it may denote.
type zoneIndexEntry struct {
	key   string
	zones []string
}

// loadZoneIndex indexes the aliases, then the city names, then the IANA names. The first entry for a key takes
// precedence.
var loadZoneIndex = sync.OnceValue(func() []zoneIndexEntry {
	var entries []zoneIndexEntry
	seen := map[string]bool{}
	add := func(name string, zones ...string) {
		if k := buildZoneKey(name); !seen[k] {
			seen[k] = true
			entries = append(entries, zoneIndexEntry{k, zones})
		}
	}
	for line := range strings.Lines(zoneAliasesFile) {
		if names, zones, ok := strings.Cut(line, "="); ok {
			for name := range strings.SplitSeq(names, ",") {
				add(name, strings.Fields(zones)...)
			}
		}
	}
	for _, zone := range zoneNames {
		if isCityZone(zone) {
			add(path.Base(zone), zone)
		}
	}
	for _, zone := range zoneNames {
		add(zone, zone)
	}
	return entries
})

var (
	geographicAreas = []string{
		"Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific",
	}
	directionNames = []string{"North", "South", "West", "Center"}
)

// isCityZone reports whether the last element of zone names a city. That of Australia/West, for example, does not.
func isCityZone(zone string) bool {
	area, _, _ := strings.Cut(zone, "/")
	return slices.Contains(geographicAreas, area) && !slices.Contains(directionNames, path.Base(zone))
}

// buildZoneKey folds name and removes spaces and punctuation, so that "St. John’s" matches St_Johns. It keeps "+",
// which distinguishes Etc/GMT+2 from Etc/GMT-2.
func buildZoneKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) {
			return -1
		}
		return r
	}, normalize.FoldText(name))
}

// lookupZones returns the zones whose key equals that of name.
func lookupZones(name string) []string {
	k := buildZoneKey(name)
	for _, e := range loadZoneIndex() {
		if e.key == k {
			return e.zones
		}
	}
	return nil
}

// searchZones returns the exact matches for name, then prefix matches, then substring matches. The result may contain
// duplicates.
func searchZones(name string) []string {
	k := buildZoneKey(name)
	if k == "" {
		return nil
	}
	var prefixMatches, substringMatches []string
	for _, e := range loadZoneIndex() {
		switch index := strings.Index(e.key, k); {
		case index == 0:
			prefixMatches = append(prefixMatches, e.zones...)
		case index > 0:
			substringMatches = append(substringMatches, e.zones...)
		}
	}
	return slices.Concat(lookupZones(name), prependCommonZones(prefixMatches), prependCommonZones(substringMatches))
}

func prependCommonZones(zones []string) []string {
	common := slices.DeleteFunc(slices.Clone(commonZones), func(zone string) bool { return !slices.Contains(zones, zone) })
	return append(common, zones...)
}

// takeDistinct returns the first n distinct zones.
func takeDistinct(zones []string, n int) []string {
	var distinct []string
	for _, zone := range zones {
		if len(distinct) < n && !slices.Contains(distinct, zone) {
			distinct = append(distinct, zone)
		}
	}
	return distinct
}
