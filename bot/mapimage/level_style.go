package mapimage

import (
	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules/forest"
)

// A levelStyle holds the symbols and the palette of one level. The floor's is the zero value.
type levelStyle struct {
	paletteID    raster.PaletteID
	pathPattern  raster.Symbol // of every path on the level
	disc         raster.Symbol // under a pith's number
	titlePrefix  string        // before the forest's name
	fallbackIcon string        // for a place whose icon is not in the level's SVG file
}

var levelStyles = [...]levelStyle{
	forest.CanopyLevel: {
		raster.ExtendedPalette, raster.Symbol{Name: "bough"}, raster.Symbol{Name: "canopy-disc"}, "Above ", "treetop",
	},
	forest.RootwaysLevel: {
		raster.ExtendedPalette, raster.Symbol{Name: "tunnel"}, raster.Symbol{Name: "rootways-disc"}, "Beneath ", "burrow",
	},
}

func (l *layout) isFloor() bool { return l.Level == forest.FloorLevel }

// isLink reports whether path is a GM's link across the floor. Paths on the other levels have the same types.
func (l *layout) isLink(path forest.Path) bool { return l.isFloor() && path.Type.IsLink() }

// drawTerrain draws everything that is under the edges.
func (l *layout) drawTerrain(painter raster.Painter, zoom float64) {
	switch l.Level {
	case forest.FloorLevel:
		terrain := computeTerrain(l)
		terrain.drawGround(painter)
		terrain.drawTrees(painter, zoom)
		if !l.Complete {
			terrain.drawFog(painter)
		}
	case forest.CanopyLevel:
		computeLevelTerrain(l).drawCanopy(painter)
	case forest.RootwaysLevel:
		computeLevelTerrain(l).drawRootways(painter)
	}
}

// A levelTerrain holds the distance field that determines the background of the canopy or the rootways.
type levelTerrain struct {
	*layout
	arcs       []raster.Arc   // of the edges and stubs
	routeField *distanceField // to arcs and nodes
}

func computeLevelTerrain(l *layout) *levelTerrain {
	t := &levelTerrain{layout: l, routeField: newDistanceField(l.viewport, 16, 220)}
	for _, e := range l.edges {
		t.arcs = append(t.arcs, e.Arc)
	}
	for _, s := range l.stubs {
		t.arcs = append(t.arcs, s.Arc)
	}
	for _, arc := range t.arcs {
		for position := range arc.SamplePoints(36) {
			t.routeField.addCircle(position, 0)
		}
	}
	for _, n := range l.nodes {
		t.routeField.addCircle(n.bounds.Center(), n.radius())
	}
	return t
}

// computeConcealment returns how much cloud or darkness covers position, from 0 to 1. It is 0 on a Complete map.
func (t *levelTerrain) computeConcealment(position point) float64 {
	if t.Complete {
		return 0
	}
	return raster.Smoothstep(70, 170, t.routeField.sampleDistance(position)+35*sampleFogNoise(position))
}

// isClearOfCompass reports whether a decoration at position leaves the compass visible.
func (t *levelTerrain) isClearOfCompass(position point) bool {
	return t.compassPosition == nil || t.compassPosition.DistanceTo(position) > 90
}
