package forest

// Floor and canopy densities are each rolled on a d6.
const (
	minDensity     = 1
	minLinkDensity = 4 // the lowest density that can have a rootway or canopy way
	maxDensity     = 6
)

func (g *generator) rollDensities() {
	for i := range g.Piths {
		g.rollDensity(&g.Piths[i])
	}
}

func (g *generator) rollDensity(p *Pith) {
	p.Floor, p.Canopy = g.dice.Roll(maxDensity), g.dice.Roll(maxDensity)
	p.Rootway = p.Floor >= minLinkDensity && g.rollFourToSix()
	p.CanopyWay = p.Canopy >= minLinkDensity && g.rollFourToSix()
}

// computePathModifier returns the modifier of the path type roll: -1 if either density is 1, plus 1 if either is 6.
func (p *Pith) computePathModifier() int {
	modifier := 0
	if min(p.Floor, p.Canopy) == minDensity {
		modifier--
	}
	if max(p.Floor, p.Canopy) == maxDensity {
		modifier++
	}
	return modifier
}
