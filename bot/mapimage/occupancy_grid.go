package mapimage

import (
	"math"
	"math/bits"
)

const occupancyCellSize = 3 // in layout units

// An occupancyGrid is a bitmap of the occupied cells of a viewport.
type occupancyGrid struct {
	viewport box
	rows     [][]uint64
}

func newOccupancyGrid(viewport box) *occupancyGrid {
	g := &occupancyGrid{viewport, make([][]uint64, int(viewport.Size().Y/occupancyCellSize)+1)}
	for y := range g.rows {
		g.rows[y] = make([]uint64, int(viewport.Size().X/occupancyCellSize)/64+1)
	}
	return g
}

// visitWords calls visit once for each column of 64-bit words that b overlaps, with the rows that b overlaps and the
// mask of the bits that it covers.
func (g *occupancyGrid) visitWords(b box, visit func(rows [][]uint64, wordIndex int, mask uint64)) {
	from := b.Min.Sub(g.viewport.Min).Mul(1.0 / occupancyCellSize)
	to := b.Max.Sub(g.viewport.Min).Mul(1.0 / occupancyCellSize)
	left, right := max(int(from.X), 0), min(int(to.X), len(g.rows[0])*64-1)
	top, bottom := max(int(from.Y), 0), min(int(to.Y), len(g.rows)-1)
	if left > right || top > bottom {
		return
	}
	for wordIndex := left / 64; wordIndex <= right/64; wordIndex++ {
		const allBits = uint64(math.MaxUint64)
		mask := (allBits << max(left-wordIndex*64, 0)) & (allBits >> max(wordIndex*64+63-right, 0))
		visit(g.rows[top:bottom+1], wordIndex, mask)
	}
}

func (g *occupancyGrid) markBox(b box) {
	g.visitWords(b, func(rows [][]uint64, wordIndex int, mask uint64) {
		for _, row := range rows {
			row[wordIndex] |= mask
		}
	})
}

// clearBox reverts markBox(b), provided that b was free before it was marked.
func (g *occupancyGrid) clearBox(b box) {
	g.visitWords(b, func(rows [][]uint64, wordIndex int, mask uint64) {
		for _, row := range rows {
			row[wordIndex] &^= mask
		}
	})
}

// markCircle marks three boxes that approximate the circle.
func (g *occupancyGrid) markCircle(center point, radius float64) {
	for _, halfSize := range []point{pt(radius, .55*radius), pt(.55*radius, radius), pt(.8*radius, .8*radius)} {
		g.markBox(box{Min: center.Sub(halfSize), Max: center.Add(halfSize)})
	}
}

// isFree reports whether b is inside the viewport and overlaps no occupied cell.
func (g *occupancyGrid) isFree(b box) bool {
	return min(g.viewport.DistanceToEdge(b.Min), g.viewport.DistanceToEdge(b.Max)) > 4 && g.countOccupied(b) == 0
}

// countOccupied returns the number of occupied cells that b overlaps.
func (g *occupancyGrid) countOccupied(b box) (cellCount int) {
	g.visitWords(b, func(rows [][]uint64, wordIndex int, mask uint64) {
		for _, row := range rows {
			cellCount += bits.OnesCount64(row[wordIndex] & mask)
		}
	})
	return cellCount
}
