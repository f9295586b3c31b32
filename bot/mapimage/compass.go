package mapimage

import "forestdeep/bot/mapimage/raster"

// layoutCompass selects the unoccupied corner of the viewport that is farthest from any node.
func (l *layout) layoutCompass() {
	maxDistance := -1.0
	for _, corner := range l.viewport.Expand(-85).ListCorners() {
		distance := l.distanceToNearestNode(corner)
		if distance > maxDistance && l.computeOverlapCost(raster.NewCenteredBox(corner, pt(100, 140))) == 0 {
			l.compassPosition, maxDistance = &corner, distance
		}
	}
}

func drawCompass(painter raster.Painter, position point) {
	painter.DrawShape(raster.Symbol{Name: "compass"}, position.Add(pt(0, 12)))
	drawCenteredText(painter, "N", position.Add(pt(0, -48)), raster.TextStyle{Size: 26, Color: raster.Ink})
}
