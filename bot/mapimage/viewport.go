package mapimage

import (
	"cmp"
	"math"
	"slices"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// Lengths in layout units. One unit is one pixel at zoom 1.
const (
	nodeSpacing      = 165.0 // the typical distance between adjacent nodes, whatever it is in miles
	viewportMargin   = 132   // around the outermost nodes, for their exits and labels
	maxCroppedExtent = 800   // of the nodes of a cropped map, excluding margins
	maxLegibleExtent = 1450  // of a map that is still legible when displayed 450 pixels wide
	maxExtent        = 4400  // of any map; a larger forest is scaled down, even if nodes then overlap

	levelUnitsPerMile = 36 // the scale of the canopy and the rootways, whose piths are farther apart than the floor's
)

// ShouldCrop reports whether view should be cropped for display at 450 pixels: it is too large to be legible, or the
// seen piths cover a small part of the area between distant entrances.
func ShouldCrop(view rules.MapView) bool {
	nodes := buildNodes(view)
	seenNodes := filterSeenNodes(nodes)
	extent, seenExtent := computeExtent(computeBounds(nodes)), computeExtent(computeBounds(seenNodes))
	isMostlyFog := extent > maxCroppedExtent+nodeSpacing/3 && seenExtent < min(maxCroppedExtent, extent-nodeSpacing)
	return len(seenNodes) > 0 && (extent > maxLegibleExtent || isMostlyFog)
}

// computeUnitsPerMile returns the map's scale. The generator's spacing varies by forest, so it is estimated from the
// median nearest-neighbor distance of piths.
func computeUnitsPerMile(piths []rules.MapPith) float64 {
	const minSpacing, defaultSpacing, maxSpacing = 2.5, 3.25, 4.0 // in miles
	// The ratio of the grid spacing to the distance to the nearest of six jittered neighbors.
	const spacingToNearestRatio = 1.2
	var nearestDistances []float64
	var bounds box
	for i, pith := range piths {
		bounds = bounds.ExtendTo(pt(pith.X, pith.Y))
		nearest := maxSpacing
		for j := range piths {
			if i != j {
				nearest = min(nearest, pt(piths[j].X-pith.X, piths[j].Y-pith.Y).Len())
			}
		}
		if nearest < maxSpacing {
			nearestDistances = append(nearestDistances, nearest)
		}
	}
	spacing := defaultSpacing
	if len(nearestDistances) > 0 {
		slices.Sort(nearestDistances)
		median := nearestDistances[len(nearestDistances)/2]
		spacing = min(max(math.Round(median*spacingToNearestRatio*8)/8, minSpacing), maxSpacing)
	}
	scale := nodeSpacing / spacing
	if len(piths) > 0 && piths[0].Level != forest.FloorLevel {
		scale = levelUnitsPerMile
	}
	return min(scale, maxExtent/computeExtent(bounds))
}

// computeExtent returns the length of the longer side of b.
func computeExtent(b box) float64 { return max(b.Size().X, b.Size().Y) }

// computeBounds returns the bounding box of the positions of nodes.
func computeBounds(nodes []*node) (bounds box) {
	for i, n := range nodes {
		if i == 0 {
			bounds = box{Min: n.position, Max: n.position}
		}
		bounds = bounds.ExtendTo(n.position)
	}
	return bounds
}

// computeCropBounds returns the bounding box of center and of the seen nodes, nearest first, that fit within
// maxCroppedExtent.
func computeCropBounds(nodes []*node, center *node) box {
	seenNodes, bounds := filterSeenNodes(nodes), computeBounds([]*node{center})
	slices.SortStableFunc(seenNodes, func(a, b *node) int {
		return cmp.Compare(a.position.DistanceTo(center.position), b.position.DistanceTo(center.position))
	})
	for _, n := range seenNodes {
		if extended := bounds.ExtendTo(n.position); computeExtent(extended) <= maxCroppedExtent {
			bounds = extended
		}
	}
	return bounds
}

// computeViewport adds margins to content, and enlarges it to a minimum width and a bounded aspect ratio.
func computeViewport(content box) box {
	size := content.Expand(viewportMargin).Size()
	size.X = max(size.X, .9*size.Y, 760)
	size.Y = max(size.Y, .62*size.X)
	return raster.NewCenteredBox(content.Center(), size)
}
