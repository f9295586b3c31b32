package forest

import (
	"cmp"
	"slices"
)

const (
	// The lattice uses the largest spacing in this range at which every pith fits in the Deep.
	maxSpacing  = 4 * mile
	minSpacing  = 5 * mile / 2
	spacingStep = mile / 10

	// maxJitter is the maximum offset of a site on each axis, per mile of spacing. Below 0.3 miles no lattice triangle can
	// invert, so paths cannot cross.
	maxJitter = mile / 5
)

// A site is a candidate position for a pith.
type site struct {
	cell
	position point
}

// placePiths positions pithCount piths in the deep hexes, and reports whether they fit.
func (g *generator) placePiths(deep map[cell]bool) bool {
	lattice := g.buildJitteredLattice()
	for spacing := int64(maxSpacing); spacing >= minSpacing; spacing -= spacingStep {
		if sites := selectSites(deep, lattice, spacing, g.pithCount); len(sites) == g.pithCount {
			g.createPiths(shuffleCopy(g.dice, sites))
			return true
		}
	}
	return false
}

// buildJitteredLattice returns sites with a spacing of one mile, sorted by distance from the centre.
func (g *generator) buildJitteredLattice() []site {
	rollJitter := func() int64 { return g.dice.Int64N(2*maxJitter+1) - maxJitter }
	var sites []site
	for _, c := range buildHexGrid(2 * g.ringCount) {
		position := c.computeCentre(mile)
		if c.ringIndex() > 0 {
			position = point{position.x + rollJitter(), position.y + rollJitter()}
		}
		sites = append(sites, site{c, position})
	}
	slices.SortStableFunc(sites, func(a, b site) int {
		return cmp.Compare(a.position.squaredDistanceTo(point{}), b.position.squaredDistanceTo(point{}))
	})
	return sites
}

// selectSites scales lattice to spacing, and returns up to limit sites that lie in deep hexes and are connected to the
// centre.
func selectSites(deep map[cell]bool, lattice []site, spacing int64, limit int) []site {
	sites := make([]site, 0, limit)
	adjacent := map[cell]bool{{}: true}
	for _, s := range lattice {
		s.position = point{s.position.x * spacing / mile, s.position.y * spacing / mile}
		if len(sites) < limit && adjacent[s.cell] && deep[findContainingHex(s.position)] {
			sites = append(sites, s)
			for _, next := range s.listNeighbours() {
				adjacent[next] = true
			}
		}
	}
	return sites
}

// createPiths creates a pith at each site, and builds adjacentSites.
func (g *generator) createPiths(sites []site) {
	g.sites = sites
	ids := make(map[cell]PithID, len(sites))
	g.Piths = make([]Pith, len(sites))
	for i, s := range sites {
		ids[s.cell] = PithID(i + 1)
		g.Piths[i] = Pith{ID: ids[s.cell]}
		g.Piths[i].X, g.Piths[i].Y = s.position.toMiles()
	}
	g.centre = ids[cell{}]
	g.adjacentSites = newGraph(PithID(len(sites)))
	for _, s := range sites {
		for _, next := range s.listNeighbours() {
			if ids[next] > ids[s.cell] {
				g.adjacentSites.addEdge(ids[s.cell], ids[next])
			}
		}
	}
}

// isOnBoundary reports whether pith id lacks a lattice neighbour. It excludes the ring next to the Library, which a
// small forest may not fully surround.
func (g *generator) isOnBoundary(id PithID) bool {
	return len(g.adjacentSites[id]) < hexSideCount && g.sites[id-1].ringIndex() > 1
}
