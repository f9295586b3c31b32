package mapimage

import (
	"image"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules/forest"
)

// Outer radii in layout units.
const (
	highlightRingRadius = discRadius + 6
	highlightFlagRadius = 17
)

// A Highlight is the space reserved at one pith for an overlay that the caller draws: a ring around the pith's disc,
// and circular flags beside it. No label overlaps them. All values are in pixels.
type Highlight struct {
	Ring  Circle
	Flags []Circle
}

// A Circle is a circular area of an Image.
type Circle struct {
	Center image.Point
	Radius float64
}

// reserveHighlightRings marks the ring of each visible node that has an entry in flagCounts.
func (l *layout) reserveHighlightRings(flagCounts map[forest.PithID]int) {
	for _, n := range l.visibleNodes {
		if flagCounts[n.ID] > 0 {
			l.obstacleGrid.markCircle(n.discCenter, highlightRingRadius+1)
		}
	}
}

// reserveHighlightFlags finds and marks the positions of the flags of each visible node.
func (l *layout) reserveHighlightFlags(flagCounts map[forest.PithID]int) {
	l.flagPositions = map[forest.PithID][]point{}
	for _, n := range l.visibleNodes {
		for range flagCounts[n.ID] {
			position := l.findBadgePosition(n.discCenter, highlightRingRadius+highlightFlagRadius, 2*highlightFlagRadius, 45)
			l.obstacleGrid.markCircle(position, highlightFlagRadius+2)
			l.flagPositions[n.ID] = append(l.flagPositions[n.ID], position)
		}
	}
}

// buildHighlights converts the reserved areas to pixels, for a map that painter draws at zoom.
func (l *layout) buildHighlights(painter raster.Painter, zoom float64) map[forest.PithID]Highlight {
	toCircle := func(center point, radius float64) Circle {
		return Circle{painter.ToPixel(center).Round(), radius * zoom}
	}
	highlights := map[forest.PithID]Highlight{}
	for id, positions := range l.flagPositions {
		highlight := Highlight{Ring: toCircle(l.nodesByID[id].discCenter, highlightRingRadius)}
		for _, position := range positions {
			highlight.Flags = append(highlight.Flags, toCircle(position, highlightFlagRadius))
		}
		highlights[id] = highlight
	}
	return highlights
}
