package mapimage

import "forestdeep/bot/mapimage/raster"

// sampleFogNoise returns noise that is stretched horizontally by a factor of 3.
func sampleFogNoise(position point) float64 { return sampleNoise(pt(position.X/3, position.Y), 70) }

// computeFogOpacity returns 0 near the explored area and outside the entrances. Elsewhere noise varies the opacity, so
// that some trees show through.
func (t *terrain) computeFogOpacity(position point) float64 {
	distance, noise := t.exploredField.sampleDistance(position), sampleFogNoise(position)
	opacity := .78 + .22*raster.Smoothstep(-.45, .1, noise+(distance-260)/400)
	return opacity * raster.Smoothstep(78, 150, distance+35*noise) *
		raster.Smoothstep(-30, 70, t.outsideField.sampleDistance(position)+45*noise)
}

func (t *terrain) drawFog(painter raster.Painter) {
	painter.FillGradient(raster.Fog, 16, func(position point) (shade, opacity float64) {
		distance := t.exploredField.sampleDistance(position)
		return .12 + .48*raster.Smoothstep(100, 260, distance) + .5*sampleFogNoise(position), t.computeFogOpacity(position)
	})
	for position, random := range sampleJitteredGrid(t.viewport, pt(230, 150)) {
		if random(0) < .5 && t.viewport.DistanceToEdge(position) > 100 && t.computeFogOpacity(position) > .9 {
			painter.DrawShape(raster.Symbol{Name: "wisp"}, position)
		}
	}
}
