package mapimage

import (
	"slices"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// A layout holds the position of every element of a map.
type layout struct {
	rules.MapView
	viewport     box
	isCropped    bool    // some nodes are outside the viewport
	nodes        []*node // one per pith
	visibleNodes []*node // those inside the viewport
	nodesByID    map[forest.PithID]*node
	letteredPith forest.PithID // Options.LetterExitsOf

	edges           []edge
	trails          []raster.Arc
	stubs           []stub
	badges          []positionedBadge
	markers         []groupMarker
	groupAliases    []GroupAlias
	flagPositions   map[forest.PithID][]point
	labels          []label
	compassPosition *point // nil if no corner is free

	obstacleGrid *occupancyGrid // nodes, badges and labels, which a label must not overlap
	pathGrid     *occupancyGrid // edges, stubs and trails, which may be overlapped at a cost
	labelGrid    *occupancyGrid // labels, which have a cost for being close to each other
}

// newLayout positions the elements of view from the most to the least constrained. Each avoids those before it.
func newLayout(view rules.MapView, options Options) *layout {
	l := &layout{MapView: view, nodes: buildNodes(view), nodesByID: map[forest.PithID]*node{}}
	l.letteredPith = options.LetterExitsOf
	for _, n := range l.nodes {
		l.nodesByID[n.ID] = n
	}
	content := computeBounds(l.nodes)
	if center := l.nodesByID[options.CropAround]; center != nil {
		content = computeCropBounds(l.nodes, center)
	}
	if !view.Complete {
		content = content.Expand(18) // extra margin for the fog
	}
	l.viewport = computeViewport(content)
	l.visibleNodes = slices.DeleteFunc(slices.Clone(l.nodes), func(n *node) bool {
		return l.viewport.DistanceToEdge(n.position) < 2*discRadius
	})
	l.isCropped = len(l.visibleNodes) < len(l.nodes)

	l.obstacleGrid = newOccupancyGrid(l.viewport)
	l.pathGrid = newOccupancyGrid(l.viewport)
	l.labelGrid = newOccupancyGrid(l.viewport)
	for _, n := range l.nodes {
		n.markOccupied(l.obstacleGrid)
	}
	l.reserveHighlightRings(options.FlagCounts)
	l.layoutEdges()
	l.layoutExploredExitLetters()
	l.layoutStubs()
	l.layoutNodeBadges()
	l.layoutGroupMarkers()
	l.reserveHighlightFlags(options.FlagCounts)
	l.layoutLabels()
	l.layoutCompass()
	return l
}

// terrainFillsViewport reports whether the terrain extends past the edges of the viewport.
func (l *layout) terrainFillsViewport() bool { return !l.Complete || l.isCropped || !l.isFloor() }

func (l *layout) isVisible(id forest.PithID) bool {
	return slices.Contains(l.visibleNodes, l.nodesByID[id])
}

// computeOverlapCost returns a weighted sum of the occupied cells under b and of how far b extends past the viewport.
func (l *layout) computeOverlapCost(b box) float64 {
	overflow := max(0, -l.viewport.DistanceToEdge(b.Min), -l.viewport.DistanceToEdge(b.Max))
	return float64(5*l.obstacleGrid.countOccupied(b)+l.pathGrid.countOccupied(b)) + 100*overflow
}

// distanceToNearestNode returns the distance from position to the nearest node not in excluded, at most maxExtent.
func (l *layout) distanceToNearestNode(position point, excluded ...*node) float64 {
	minDistance := float64(maxExtent)
	for _, n := range l.nodes {
		if distance := n.position.DistanceTo(position); distance < minDistance && !slices.Contains(excluded, n) {
			minDistance = distance
		}
	}
	return minDistance
}

// drawClippedNodes draws the nodes at the border of a cropped map, so that their edges have a visible endpoint.
func (l *layout) drawClippedNodes(painter raster.Painter) {
	for _, n := range l.nodes {
		if !l.isVisible(n.ID) {
			n.draw(painter)
		}
	}
}

// drawForeground draws the elements that must be above the trees and the fog.
func (l *layout) drawForeground(painter raster.Painter) {
	if l.compassPosition != nil {
		if !l.isFloor() {
			painter.DrawShape(raster.Symbol{Name: "compass-plate"}, *l.compassPosition)
		}
		drawCompass(painter, *l.compassPosition)
	}
	for _, label := range l.labels {
		label.draw(painter)
	}
	for _, n := range l.visibleNodes {
		n.draw(painter)
	}
	for _, b := range l.badges {
		b.draw(painter, b.position)
	}
}
