package forest

import "math"

// A Bearing is a compass direction, numbered clockwise from north, or the direction of a way between levels.
type Bearing int

// The eight compass directions.
const (
	North Bearing = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

// The flags of a way between levels. With isSlanted, the Bearing's low bits hold a compass direction.
const (
	isSlanted Bearing = 8 << iota
	Up
	Down
)

// IsVertical reports whether b is the direction of a way between levels.
func (b Bearing) IsVertical() bool { return b >= Up }

// Vertical returns Up or Down for a way between levels, without any compass direction.
func (b Bearing) Vertical() Bearing { return b & (Up | Down) }

var verticalNames = map[Bearing]string{Up: "up", Down: "down"}

var bearingNames = [...]struct{ long, short string }{
	{"north", "N"}, {"north-east", "NE"}, {"east", "E"}, {"south-east", "SE"},
	{"south", "S"}, {"south-west", "SW"}, {"west", "W"}, {"north-west", "NW"},
}

// String returns the full name, such as "north-east", "down" or "down to the east".
func (b Bearing) String() string { return b.formatName(" to the ", bearingNames[b%isSlanted].long) }

// Abbreviation returns the initials, such as "NE", "down" or "down E".
func (b Bearing) Abbreviation() string { return b.formatName(" ", bearingNames[b%isSlanted].short) }

func (b Bearing) formatName(separator, compassName string) string {
	switch {
	case !b.IsVertical():
		return compassName
	case b&isSlanted == 0:
		return verticalNames[b.Vertical()]
	}
	return verticalNames[b.Vertical()] + separator + compassName
}

// computeBearing returns the bearing of the vector (east, south). It avoids trigonometric functions, whose results
// differ between processors.
func computeBearing(east, south float64) Bearing {
	const halfPoint = math.Sqrt2 - 1 // tan 22.5°
	var clockwise Bearing
	switch {
	case math.Abs(east) <= halfPoint*math.Abs(south):
		if south <= 0 {
			return North
		}
		return South
	case math.Abs(south) <= halfPoint*math.Abs(east):
		clockwise = East
	case south < 0:
		clockwise = NorthEast
	default:
		clockwise = SouthEast
	}
	if east < 0 {
		return Bearing(len(bearingNames)) - clockwise
	}
	return clockwise
}
