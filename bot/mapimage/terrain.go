package mapimage

import (
	"math"

	"forestdeep/bot/mapimage/raster"
)

// A terrain holds the distance fields that determine where a map has trees, open ground and fog.
type terrain struct {
	*layout
	corridors     []raster.Arc   // the edges and stubs that are cleared of trees
	clearedField  *distanceField // to the corridors, and the clearings around the nodes and the compass
	exploredField *distanceField // to everything that has been seen
	outsideField  *distanceField // to the open ground outside the entrances
	forestRadius  float64        // the distance from the origin at which trees reach full brightness
}

func computeTerrain(l *layout) *terrain {
	t := &terrain{layout: l, forestRadius: 2.4 * nodeSpacing}
	for _, n := range l.nodes {
		t.forestRadius = max(t.forestRadius, .9*n.position.Len())
	}
	t.computeClearedField()
	t.computeExploredField()
	t.computeOutsideField()
	return t
}

func (t *terrain) computeClearedField() {
	for _, e := range t.edges {
		if !e.path.Type.IsLink() {
			t.corridors = append(t.corridors, e.Arc)
		}
	}
	for _, s := range t.stubs {
		t.corridors = append(t.corridors, s.Arc)
	}
	t.clearedField = newDistanceField(t.viewport, 8, 22)
	for _, arc := range t.corridors {
		for position := range arc.SamplePoints(14) {
			t.clearedField.addCircle(position, 13)
		}
	}
	for _, n := range t.nodes {
		t.clearedField.addCircle(n.bounds.Center(), n.computeClearingRadius())
	}
	if t.compassPosition != nil {
		t.clearedField.addCircle(*t.compassPosition, 62)
	}
}

// computeExploredField uses a negative radius for edges and unexplored positions, which brings the fog closer to them.
func (t *terrain) computeExploredField() {
	const seenRadius, edgeRadius, unexploredRadius = 0, -15, -42
	t.exploredField = newDistanceField(t.viewport, 24, 260)
	for _, n := range t.nodes {
		if n.Seen {
			t.exploredField.addCircle(n.position, seenRadius)
		} else {
			t.exploredField.addCircle(n.position, unexploredRadius)
		}
	}
	for _, e := range t.edges {
		if e.path.Type.IsLink() {
			continue
		}
		for distance := nodeSpacing / 2; distance < e.Len(); distance += nodeSpacing {
			t.exploredField.addCircle(e.At(distance/e.Len()), edgeRadius)
		}
	}
	for _, s := range t.stubs {
		if !s.isEntrance {
			t.exploredField.addCircle(s.To, unexploredRadius)
		}
	}
}

// computeOutsideField adds circles along the extension of each entrance stub, sized to stay clear of every node.
func (t *terrain) computeOutsideField() {
	t.outsideField = newDistanceField(t.viewport, 24, 140)
	for _, s := range t.stubs {
		if !s.isEntrance {
			continue
		}
		for distance := 60.0; distance < 900; distance *= 1.6 {
			center := s.At(1 + distance/s.Len())
			t.outsideField.addCircle(center, t.distanceToNearestNode(center)-60-distance/4)
		}
	}
}

func (n *node) computeClearingRadius() float64 { return n.radius() + 7 }

// distanceToTreeLine returns the signed distance from position to the forest's boundary, positive inside the forest.
// The players' map has a boundary only at the entrances, so that it does not reveal the forest's extent.
func (t *terrain) distanceToTreeLine(position point) float64 {
	exploredDistance := t.exploredField.sampleDistance(position)
	distance := max(t.outsideField.sampleDistance(position), 62-exploredDistance)
	if t.Complete {
		distance = min(distance, 112-exploredDistance)
	}
	if !t.terrainFillsViewport() {
		distance = min(distance, t.viewport.DistanceToEdge(position)-48)
	}
	return distance + 22*sampleNoise(position, 110)
}

// computeBrightness returns 0 at the origin and about 1 at forestRadius, and more where treeLineDistance is small.
func (t *terrain) computeBrightness(position point, treeLineDistance float64) float64 {
	return min(position.Len()/t.forestRadius+.25*raster.Smoothstep(60, 0, treeLineDistance), 1.05)
}

func (t *terrain) drawGround(painter raster.Painter) {
	painter.FillGradient(raster.Leaves, 16, func(position point) (shade, opacity float64) {
		distance := t.distanceToTreeLine(position)
		shade = .04 + .56*t.computeBrightness(position, distance) + .25*raster.Smoothstep(30, -10, distance)
		return shade, raster.Smoothstep(-22, 18, distance)
	})
	for _, n := range t.nodes {
		scale := math.Round(n.computeClearingRadius()/5) / 10
		painter.WithTransform(n.bounds.Center(), scale).DrawShape(raster.Symbol{Name: "glade"}, point{})
	}
	for _, arc := range t.corridors {
		painter.DrawPattern(raster.Symbol{Name: "corridor"}, arc)
	}
}

func (t *terrain) drawTrees(painter raster.Painter, zoom float64) {
	treeScale := 1.0
	if zoom < lowZoomThreshold {
		treeScale = 1.4 // smaller trees are indistinct and compress poorly
	}
	drawVegetation(painter, t.viewport, treeScale, t.sampleVegetation)
}

func (t *terrain) sampleVegetation(position point) vegetation {
	distance := t.distanceToTreeLine(position)
	v := vegetation{
		brightness: t.computeBrightness(position, distance),
		clearance:  t.clearedField.sampleDistance(position.Add(pt(0, -3))),
		density:    raster.Smoothstep(-22, 4, distance),
	}
	if distance < -22 { // outside the Deep, trees are small, bright and clustered
		v.brightness, v.clearance = 1, min(v.clearance, 16)
		v.density = .75 * raster.Smoothstep(.12, .4, sampleNoise(position, 130)+(distance+60)/400) *
			raster.Smoothstep(25, 60, t.viewport.DistanceToEdge(position))
	}
	if !t.Complete && t.computeFogOpacity(position) > .99 {
		v.clearance = 0 // skips a tree that the fog would hide
	}
	return v
}
