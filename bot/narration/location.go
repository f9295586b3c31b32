package narration

import (
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// DescribeLocation returns the title of location in f.
func DescribeLocation(location rules.Location, f *forest.Forest) string {
	switch location.LocationKind {
	case rules.LocationPith:
		return f.Pith(location.Pith).Name
	case rules.LocationLost:
		return "Lost in " + f.Name
	default:
		return "Outside " + f.Name
	}
}
