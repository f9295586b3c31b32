package forest

import "slices"

// A Hex is a six-mile map cell of ordinary forest or of the Deep, in axial coordinates with the centre as origin. Hexes
// are pointy-topped: the centre of one is 6Q + 3R miles east and 5.196R miles south.
type Hex struct {
	Q    int
	R    int
	Deep bool
}

const hexWidth = 6 * mile

// A cell is an axial coordinate in a hex grid: either the map's, or the finer lattice of pith sites.
type cell struct{ q, r int }

const hexSideCount = 6

func (c cell) ringIndex() int { return max(c.q, -c.q, c.r, -c.r, c.q+c.r, -c.q-c.r) }

func (c cell) listNeighbours() [hexSideCount]cell {
	q, r := c.q, c.r
	return [...]cell{{q + 1, r}, {q, r + 1}, {q - 1, r + 1}, {q - 1, r}, {q, r - 1}, {q + 1, r - 1}}
}

func (c cell) computeCentre(width int64) point {
	q, r := int64(c.q), int64(c.r)
	return point{width * (2*q + r) / 2, width * r * 866 / 1000} // rows are √3/2 of a width apart
}

// buildHexGrid returns the cells within rings of the origin, outermost ring first.
func buildHexGrid(rings int) []cell {
	var cells []cell
	for r := -rings; r <= rings; r++ {
		for q := max(-rings, -rings-r); q <= min(rings, rings-r); q++ {
			cells = append(cells, cell{q, r})
		}
	}
	slices.SortStableFunc(cells, func(a, b cell) int { return b.ringIndex() - a.ringIndex() })
	return cells
}

// findContainingHex returns the map hex that contains p, by greedy descent from the origin.
func findContainingHex(p point) cell {
	var best cell
	minDistance := p.squaredDistanceTo(point{})
	for {
		from := best
		for _, next := range from.listNeighbours() {
			if distance := p.squaredDistanceTo(next.computeCentre(hexWidth)); distance < minDistance {
				best, minDistance = next, distance
			}
		}
		if best == from {
			return best
		}
	}
}

// deepPercentByRing is the probability in percent that a hex is Deep, from the outermost ring inwards.
var deepPercentByRing = [...]int{0, 50, 75, 100}

// rollHexes sets Hexes, and returns whether each one is Deep.
func (g *generator) rollHexes() map[cell]bool {
	deep := map[cell]bool{}
	for _, hex := range buildHexGrid(g.ringCount) {
		neighbours := hex.listNeighbours()
		isDeepOuter := func(n cell) bool { return n.ringIndex() > hex.ringIndex() && deep[n] }
		percent := deepPercentByRing[min(g.ringCount-hex.ringIndex(), len(deepPercentByRing)-1)]
		deep[hex] = slices.ContainsFunc(neighbours[:], isDeepOuter) || g.rollPercent(percent)
		g.Hexes = append(g.Hexes, Hex{hex.q, hex.r, deep[hex]})
	}
	return deep
}
