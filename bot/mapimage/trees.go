package mapimage

import "forestdeep/bot/mapimage/raster"

// A vegetation holds the parameters of tree placement at one position.
type vegetation struct {
	brightness float64 // from 0 at the center of the forest to 1 at its boundary
	clearance  float64 // the distance to the nearest path or clearing
	density    float64 // the probability of a tree; where it is 0, grass may be drawn
}

// drawVegetation draws trees and grass over viewport from back to front, with trees scaled by treeScale.
func drawVegetation(painter raster.Painter, viewport box, treeScale float64, sample func(point) vegetation) {
	sprites := map[treeShape]*raster.Sprite{}
	for position, random := range sampleJitteredGrid(viewport.Expand(15), pt(23, 18).Mul(treeScale)) {
		v := sample(position)
		switch {
		case v.clearance < 7*treeScale:
		case random(6) >= v.density:
			if v.density == 0 && random(0) < .035 && viewport.DistanceToEdge(position) > 25 {
				painter.DrawShape(raster.Symbol{Name: "tuft"}, position)
			}
		case v.brightness < .5 && v.clearance > 20 && random(1) < .02:
			painter.DrawShape(raster.Symbol{Name: "eyes"}, position.Add(pt(0, -8)))
		default:
			v.clearance /= treeScale
			tree := selectTree(position, v, random)
			if sprites[tree] == nil {
				sprites[tree] = painter.WithTransform(point{}, treeScale).GetSprite(tree)
			}
			painter.DrawSprite(sprites[tree], position)
		}
	}
}

// selectTree returns a smaller tree where v.clearance is low. Pines are clustered by noise.
func selectTree(position point, v vegetation, random cellRandom) treeShape {
	tree := treeShape{variant: uint8(3 * random(2)), radius: 17}
	tree.shade = uint8(min(max(v.brightness*treeShadeCount-1.4+1.8*random(3), 0), treeShadeCount-1))
	switch {
	case v.clearance < 12:
		tree.radius = 10
	case v.clearance < 17 || random(4) < .4:
		tree.radius = 14
	}
	switch {
	case sampleNoise(position, 190)+.3*random(5) > .27:
		tree.species, tree.variant = pine, tree.variant/2
	case tree.shade >= treeShadeCount-2 && random(5) < .08:
		tree.species, tree.shade = autumnBroadleaf, treeShadeCount-1
	}
	return tree
}
