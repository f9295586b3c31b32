package mapimage

import (
	"math"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules/forest"
)

// A stub is a short edge with a node at one end only: an unexplored exit, or the approach to an entrance.
type stub struct {
	raster.Arc
	pattern    raster.Symbol
	pathType   forest.PathType // unset for an entrance
	isEntrance bool
}

var entrancePattern = raster.Symbol{Name: "way-in"}

// layoutStubs adds the stubs of the visible nodes, each with a badge at its free end.
func (l *layout) layoutStubs() {
	for _, exit := range l.UnexploredExits {
		if l.isVisible(exit.From) {
			arc := l.routeStub(l.nodesByID[exit.From], float64(exit.Bearing)*45, 36)
			l.stubs = append(l.stubs, stub{arc, l.selectPathPattern(exit.Type), exit.Type, false})
			l.addBadge(arc.To, newExitBadge(l.getUnexploredExitLetter(exit)))
		}
	}
	for _, n := range l.visibleNodes {
		if n.Entrance {
			arc := l.routeStub(n, l.findOutwardHeading(n), 48)
			l.stubs = append(l.stubs, stub{Arc: arc, pattern: entrancePattern, isEntrance: true})
			l.addBadge(arc.To, newEntranceBadge(arc.From.Sub(arc.To).Heading()))
		}
	}
}

// findOutwardHeading returns the heading from the forest's center through n, adjusted to point away from other nodes
// where the forest's outline is concave.
func (l *layout) findOutwardHeading(n *node) (best float64) {
	maxScore := math.Inf(-1)
	for deviation := -120.0; deviation <= 120; deviation += 15 {
		heading, score := n.position.Heading()+deviation, -math.Abs(deviation)/2
		for _, distance := range []float64{nodeSpacing, 2 * nodeSpacing} {
			score += min(l.distanceToNearestNode(n.position.Add(raster.NewUnitVector(heading).Mul(distance))), nodeSpacing)
		}
		if score > maxScore {
			best, maxScore = heading, score
		}
	}
	return best
}

// routeStub returns the cheapest stub of n within maxDeviation degrees of heading, and marks it in pathGrid.
func (l *layout) routeStub(n *node, heading, maxDeviation float64) raster.Arc {
	var best raster.Arc
	minCost := math.Inf(1)
	for deviation := -maxDeviation; deviation <= maxDeviation; deviation += 12 {
		direction := raster.NewUnitVector(heading + deviation)
		for _, lengthDelta := range []float64{0, -14, 14, -26} {
			arc := raster.Arc{
				From: n.position.Add(direction.Mul(n.computeEdgeInset())),
				To:   n.position.Add(direction.Mul(n.radius() + 66 + lengthDelta)),
			}
			cost := math.Abs(deviation) + math.Abs(lengthDelta)
			cost += l.computeOverlapCost(raster.NewCenteredBox(arc.To, pt(42, 42)))
			cost += 3 * float64(l.pathGrid.countOccupied(raster.NewCenteredBox(arc.At(.5), pt(14, 14))))
			if cost < minCost {
				best, minCost = arc, cost
			}
		}
	}
	l.markPath(best)
	return best
}
