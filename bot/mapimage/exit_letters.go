package mapimage

import (
	"math"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// findExitLetter returns the letter of the exit from l.letteredPith along path, or "" if path is not such an exit.
func (l *layout) findExitLetter(path forest.Path) string {
	for _, exit := range l.ExploredExits {
		connects := exit.From == path.From && exit.To == path.To || exit.From == path.To && exit.To == path.From
		if exit.From == l.letteredPith && connects {
			return exit.Letter
		}
	}
	return ""
}

// getUnexploredExitLetter returns the letter of exit if it starts at l.letteredPith, and "" otherwise.
func (l *layout) getUnexploredExitLetter(exit rules.UnexploredExit) string {
	if exit.From != l.letteredPith {
		return ""
	}
	return exit.Letter
}

// layoutExploredExitLetters adds a lettered badge on each edge of l.letteredPith, as near to that node as there is
// free space.
func (l *layout) layoutExploredExitLetters() {
	if !l.isVisible(l.letteredPith) {
		return
	}
	for _, e := range l.edges {
		letter := l.findExitLetter(e.path)
		if letter == "" {
			continue
		}
		arc, b := e.Arc, newExitBadge(letter)
		if e.path.To == l.letteredPith {
			arc = arc.Reverse()
		}
		best, minCost := arc.From, math.Inf(1)
		for position := range arc.SamplePoints(4) {
			overlap := l.obstacleGrid.countOccupied(raster.NewCenteredBox(position, pt(b.size, b.size)).Expand(3))
			cost := 5*float64(overlap) + position.DistanceTo(arc.From)
			if cost < minCost {
				best, minCost = position, cost
			}
		}
		l.addBadge(best, b)
	}
}
