package mapimage

import "forestdeep/bot/mapimage/raster"

// soilSymbols holds the objects in the soil. Repetition sets their relative frequency.
var soilSymbols = []string{
	"pebbles", "pebbles", "pebbles", "boulder", "boulder", "glowcaps", "glowcaps", "worm", "bone", "fossil", "eyes",
}

// drawRootways draws, from back to front: the soil, the objects and roots in it, the darkness, and the chambers.
func (t *levelTerrain) drawRootways(painter raster.Painter) {
	painter.FillGradient(raster.Earth, 8, func(position point) (shade, opacity float64) {
		strata := sampleNoise(pt(position.X/5, position.Y), 60)
		return .17 + .36*raster.Smoothstep(130, 0, t.routeField.sampleDistance(position)) + .13*strata, 1
	})
	t.drawRoots(painter)
	for position, random := range sampleJitteredGrid(t.viewport.Expand(-60), pt(70, 58)) {
		if random(0) < .42 && t.routeField.sampleDistance(position) > 36 && t.isClearOfCompass(position) {
			painter.DrawShape(raster.Symbol{Name: soilSymbols[int(random(1)*float64(len(soilSymbols)))]}, position)
		}
	}
	if !t.Complete {
		t.drawDarkness(painter)
	}
	for _, n := range t.nodes {
		painter.DrawShape(raster.Symbol{Name: "chamber"}, n.bounds.Center())
	}
}

func (t *levelTerrain) drawRoots(painter raster.Painter) {
	sprites := spriteSet[rootShape]{}
	bounds := box{Min: t.viewport.Min.Sub(pt(0, 70)), Max: t.viewport.Max.Sub(pt(0, 70))}
	for position, random := range sampleJitteredGrid(bounds, pt(105, 100)) {
		midpoint := t.viewport.ClampPoint(position.Add(pt(0, 70)))
		if t.computeConcealment(midpoint) < 1 {
			isLit := t.routeField.sampleDistance(midpoint) < 85
			sprites.draw(painter, rootShape{variant: uint8(8 * random(0)), isLit: isLit}, position)
		}
	}
}

func (t *levelTerrain) drawDarkness(painter raster.Painter) {
	painter.FillGradient(raster.Earth, 16, func(position point) (shade, opacity float64) {
		return .05 + .08*sampleFogNoise(position), t.computeConcealment(position)
	})
	for position, random := range sampleJitteredGrid(t.viewport.Expand(-70), pt(190, 150)) {
		if random(0) < .3 && t.computeConcealment(position) > .9 && t.isClearOfCompass(position) {
			painter.DrawShape(raster.Symbol{Name: "eyes"}, position)
		}
	}
}

// A rootShape is a branching root that tapers at both ends, and grows downwards from its anchor.
type rootShape struct {
	variant uint8
	isLit   bool
}

func (rootShape) Bounds() box { return box{Min: pt(-170, -40), Max: pt(170, 230)} }

// A rootSegment is one straight piece of a rootShape.
type rootSegment struct {
	from, to point
	width    float64
}

func (r rootShape) Draw(ctx *raster.Context) {
	segments := r.appendBranch(nil, point{}, 140+11*float64(r.variant), 11, 20)
	shade := .36
	if r.isLit {
		shade = .62
	}
	layers := []struct{ shade, widthScale, margin float64 }{{.05, 1, 2.4}, {shade, 1, 0}, {shade + .1, .3, 0}}
	for _, layer := range layers {
		for _, segment := range segments {
			ctx.MoveTo(segment.from.X, segment.from.Y)
			ctx.LineTo(segment.to.X, segment.to.Y)
			ctx.Stroke(raster.Earth.At(layer.shade), segment.width*layer.widthScale+layer.margin)
		}
	}
}

// appendBranch appends segmentCount segments that start at position along heading, and those of their side branches.
func (r rootShape) appendBranch(
	segments []rootSegment, position point, heading, maxWidth float64, segmentCount int,
) []rootSegment {
	const segmentLength, branchInterval = 10, 4
	for i := range segmentCount {
		random := hashToUnit(len(segments), int(r.variant), 5)
		heading += 56*(random-.5) + (180-heading)/14
		width := 1 + maxWidth*(1-float64(i)/float64(segmentCount))
		if segmentCount > 2*branchInterval { // the main branch
			width *= min(float64(i+1)/branchInterval, 1)
		}
		next := position.Add(raster.NewUnitVector(heading).Mul(segmentLength))
		segments, position = append(segments, rootSegment{position, next, width}), next
		if i%branchInterval == branchInterval-1 && width > 3 {
			side := float64(1 - 2*((i/branchInterval+int(r.variant))%2))
			segments = r.appendBranch(segments, position, heading+55*side, .5*width, min(int(width), 2*branchInterval))
		}
	}
	return segments
}
