package forest

import (
	"cmp"
	"math"
)

// mile is the number of coordinate units per mile. Integer coordinates make generation platform-independent.
const mile = 1000

// A point is an offset east (x) and south (y) of the centre, in thousandths of a mile.
type point struct{ x, y int64 }

func (p *Pith) position() point {
	return point{int64(math.Round(p.X * mile)), int64(math.Round(p.Y * mile))}
}

func (p point) toMiles() (east, south float64) { return float64(p.x) / mile, float64(p.y) / mile }

func (p point) squaredDistanceTo(to point) int64 {
	return (p.x-to.x)*(p.x-to.x) + (p.y-to.y)*(p.y-to.y)
}

// computeOrientation returns -1 or 1 for the side of the line ab on which p lies, or 0 if p is on the line.
func (p point) computeOrientation(a, b point) int {
	return cmp.Compare((b.x-a.x)*(p.y-a.y), (b.y-a.y)*(p.x-a.x))
}

// segmentsCross reports whether segments ab and cd intersect other than at an endpoint.
func segmentsCross(a, b, c, d point) bool {
	return c.computeOrientation(a, b)*d.computeOrientation(a, b) < 0 &&
		a.computeOrientation(c, d)*b.computeOrientation(c, d) < 0
}

// isBesideSegment reports whether p projects strictly between a and b, and is within clearance of segment ab.
func (p point) isBesideSegment(a, b point, clearance int64) bool {
	squaredLength := a.squaredDistanceTo(b)
	projection := (p.x-a.x)*(b.x-a.x) + (p.y-a.y)*(b.y-a.y)
	if projection <= 0 || projection >= squaredLength {
		return false
	}
	foot := point{a.x + (b.x-a.x)*projection/squaredLength, a.y + (b.y-a.y)*projection/squaredLength}
	return p.squaredDistanceTo(foot) < clearance*clearance
}
