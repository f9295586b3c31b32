package mapimage

import (
	"cmp"
	"math"
	"slices"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// A label is a pith's name in one font size, line wrapping and position.
type label struct {
	node      *node // nil if no position was found
	lines     []raster.TextLine
	fontSize  float64
	bounds    box
	ambiguity float64 // the result of computeAmbiguity
	cost      float64 // lowest for the largest font, on one line, adjacent to node
}

// maxLabelCost is the cost at which a label is omitted, because the pith's number alone is clearer.
const maxLabelCost = 200

// layoutLabels positions labels greedily in two passes. The first uses the smallest font, and handles the most
// constrained nodes first. The second lets each label take a better variant in the remaining space.
func (l *layout) layoutLabels() {
	priorities := map[*node]float64{}
	for _, n := range l.visibleNodes {
		priorities[n] = l.computeOverlapCost(n.bounds.Expand(50)) + 40*float64(len(n.Name))
		if l.hasGroupAt(n.ID) || n.Place.HasTrait(forest.Library) {
			priorities[n] = math.Inf(1)
		}
	}
	nodes := slices.Clone(l.visibleNodes)
	slices.SortStableFunc(nodes, func(a, b *node) int { return cmp.Compare(priorities[b], priorities[a]) })

	labels, variants := make([]label, len(nodes)), make([][]label, len(nodes))
	for i, n := range nodes {
		variants[i] = listLabelVariants(n)
		smallVariants := slices.DeleteFunc(slices.Clone(variants[i]), func(variant label) bool {
			return variant.fontSize > slices.Min(labelFontSizes)
		})
		labels[i].cost = maxLabelCost
		if math.IsInf(priorities[n], 1) {
			labels[i].cost *= 2 // allows the label to overlap a path
		}
		labels[i] = l.optimizeLabel(labels[i], smallVariants)
	}
	for i := range nodes {
		labels[i] = l.optimizeLabel(labels[i], variants[i])
	}
	l.labels = slices.DeleteFunc(labels, func(result label) bool { return result.node == nil })
}

// optimizeLabel tries each of variants at positions around its node. It returns the cheapest candidate, or best if
// none is cheaper, and marks the result's bounds as occupied.
func (l *layout) optimizeLabel(best label, variants []label) label {
	if len(variants) == 0 {
		return best
	}
	n := variants[0].node
	neighbors := slices.DeleteFunc(slices.Clone(l.visibleNodes), func(other *node) bool {
		return other == n || other.position.DistanceTo(n.position) > 2*nodeSpacing
	})
	if best.node != nil {
		l.obstacleGrid.clearBox(best.bounds)
		l.labelGrid.clearBox(best.bounds)
	}
	for _, variant := range variants {
		for gap := -8.0; gap <= 27 && variant.cost+max(gap, 0) < best.cost; gap += 7 {
			for _, direction := range labelDirections {
				if candidate, ok := l.evaluateLabel(variant, direction, gap, neighbors, best.cost); ok {
					best = candidate
				}
			}
		}
	}
	if best.node != nil {
		l.obstacleGrid.markBox(best.bounds)
		l.labelGrid.markBox(best.bounds)
	}
	return best
}

// evaluateLabel moves candidate from its node along direction until their bounds are gap apart on one axis, and adds
// the cost of that position. It returns false if the position is occupied or the cost reaches costLimit.
func (l *layout) evaluateLabel(
	candidate label, direction point, gap float64, neighbors []*node, costLimit float64,
) (label, bool) {
	n, size := candidate.node, candidate.bounds.Size()
	separation := n.bounds.Size().Add(size).Mul(.5).Add(pt(gap, gap))
	distance := min(separation.X/math.Abs(direction.X), separation.Y/math.Abs(direction.Y))
	candidate.bounds = raster.NewCenteredBox(n.bounds.Center().Add(direction.Mul(distance)), size)

	candidate.cost += n.distanceToBox(candidate.bounds) + 12*math.Abs(direction.X*direction.Y)
	if candidate.cost >= costLimit || !l.obstacleGrid.isFree(candidate.bounds) {
		return candidate, false
	}
	candidate.cost += 3 * float64(l.pathGrid.countOccupied(candidate.bounds))
	if candidate.cost >= costLimit {
		return candidate, false
	}
	candidate.ambiguity = computeAmbiguity(n, candidate.bounds, neighbors)
	candidate.cost += candidate.ambiguity + float64(l.labelGrid.countOccupied(candidate.bounds.Expand(12)))/2
	return candidate, candidate.cost < costLimit
}

// labelDirections holds 32 evenly spaced unit vectors.
var labelDirections = func() (directions []point) {
	for i := range 32 {
		directions = append(directions, raster.NewUnitVector(float64(i)*360/32))
	}
	return directions
}()

// computeAmbiguity returns a cost that increases as bounds gets closer to any of neighbors, relative to n.
func computeAmbiguity(n *node, bounds box, neighbors []*node) (cost float64) {
	distance := n.distanceToBox(bounds)
	for _, neighbor := range neighbors {
		cost += 1.5 * max(distance+24-neighbor.distanceToBox(bounds), 0)
	}
	return cost
}

func (l *layout) listUnlabelledPiths() (piths []rules.PithSummary) {
	for _, n := range l.visibleNodes {
		if !slices.ContainsFunc(l.labels, func(drawn label) bool { return drawn.node == n }) {
			piths = append(piths, n.PithSummary)
		}
	}
	return piths
}
