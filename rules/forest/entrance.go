package forest

import (
	"cmp"
	"math"
	"slices"
)

func (g *generator) rollEntranceCount(o Options) int {
	count := cmp.Or(o.Entrances, g.dice.Roll(g.entranceDie))
	if o.Road {
		return max(count, minRoadEntrances)
	}
	return count
}

// placeEntrances marks count boundary piths as entrances, each at least minDepth from the centre and not adjacent to
// another. It returns false if there are too few candidates.
func (g *generator) placeEntrances(count int) bool {
	isCandidate := func(p *Pith) bool { return g.isOnBoundary(p.ID) && p.Distance >= g.minDepth }
	candidates := shuffleCopy(g.dice, g.filterPithIDs(isCandidate))
	var entrances []PithID
	for range count {
		if len(candidates) == 0 {
			return false
		}
		next := slices.MaxFunc(candidates, func(a, b PithID) int {
			return cmp.Compare(g.measureSquaredGap(a, entrances), g.measureSquaredGap(b, entrances))
		})
		g.Pith(next).Entrance = true
		entrances = append(entrances, next)
		candidates = slices.DeleteFunc(candidates, func(id PithID) bool {
			return id == next || g.adjacentSites.hasEdge(id, next)
		})
	}
	return true
}

// measureSquaredGap returns the squared Euclidean distance from pith id to the nearest of others.
func (g *generator) measureSquaredGap(id PithID, others []PithID) int64 {
	gap := int64(math.MaxInt64)
	for _, other := range others {
		gap = min(gap, g.sites[id-1].position.squaredDistanceTo(g.sites[other-1].position))
	}
	return gap
}
