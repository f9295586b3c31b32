package mapimage

import (
	"fmt"
	"math"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules/forest"
)

// HexNumbers holds the number of each hex of the regional map: two digits for its column, then two for its row.
type HexNumbers map[hexCoordinate]string

// NumberHexes numbers hexes from column 01 in the west and row 01 in the north. Even rows are offset half a hex to
// the east.
func NumberHexes(hexes []forest.Hex) HexNumbers {
	minRow, minColumn := math.MaxInt, math.MaxInt
	for _, hex := range hexes {
		minRow = min(minRow, hex.R)
	}
	computeColumn := func(hex forest.Hex) int { return hex.Q + (hex.R-minRow)/2 }
	for _, hex := range hexes {
		minColumn = min(minColumn, computeColumn(hex))
	}
	numbers := HexNumbers{}
	for _, hex := range hexes {
		numbers[hexCoordinate{hex.Q, hex.R}] = fmt.Sprintf("%02d%02d", computeColumn(hex)-minColumn+1, hex.R-minRow+1)
	}
	return numbers
}

// FindNumber returns the number of the hex that contains pith, or "" if pith is outside the regional map.
func (numbers HexNumbers) FindNumber(pith *forest.Pith) string {
	return numbers[hexGrid{hexWidth: hexWidthMiles}.findHex(pt(pith.X, pith.Y))]
}

// drawHexNumbers draws each number at the top of its hex or, if it would cover a symbol there, lower down.
func (g hexGrid) drawHexNumbers(painter raster.Painter, f *forest.Forest) {
	numbers, fontSize := NumberHexes(f.Hexes), math.Round(min(.23*g.hexWidth, 32))
	symbols := g.markSymbols(f)
	for _, hex := range f.Hexes {
		coordinate := hexCoordinate{hex.Q, hex.R}
		best, minOverlap := point{}, math.MaxInt
		for _, offsetY := range []float64{-.33, -.26, -.18, -.09, 0, .15, .31} {
			position := g.computeCenter(coordinate).Add(pt(0, offsetY*g.hexWidth))
			overlap := symbols.countOccupied(raster.NewCenteredBox(position, computeHexNumberSize(fontSize)))
			if overlap < minOverlap {
				best, minOverlap = position, overlap
			}
		}
		drawHexNumber(painter, numbers[coordinate], best, fontSize)
	}
}

// markSymbols returns a grid in which the symbols of drawPiths are occupied.
func (g hexGrid) markSymbols(f *forest.Forest) *occupancyGrid {
	grid, libraryID := newOccupancyGrid(g.viewport), f.FindLibrary()
	for i := range f.Piths {
		pith, radius := &f.Piths[i], 5.0
		position := g.locatePith(pith)
		switch {
		case pith.ID == libraryID:
			radius = 44
		case pith.Entrance:
			radius = discRadius
			grid.markCircle(locateEntranceArrow(position), 15)
		}
		grid.markCircle(position, radius)
	}
	return grid
}

func computeHexNumberSize(fontSize float64) point { return pt(2, .8).Mul(fontSize) }

func drawHexNumber(painter raster.Painter, number string, center point, fontSize float64) {
	drawCenteredText(painter, number, center, raster.TextStyle{Size: fontSize, Color: raster.Ink, HaloColor: raster.Cream})
}
