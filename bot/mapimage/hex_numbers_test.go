package mapimage

import (
	"maps"
	"slices"
	"testing"

	"forestdeep/rules/forest"
)

func TestNumberHexes_CountsColumnsThenRowsFromNorthwest(t *testing.T) {
	numbers := NumberHexes([]forest.Hex{{R: -1}, {Q: 1, R: -1}, {Q: -1}, {}, {Q: 1}, {Q: -1, R: 1}, {R: 1}})
	for position, expected := range map[point]string{
		pt(-3, -5): "0201", pt(3, -5): "0301", pt(-6, 0): "0102", pt(2.9, 0): "0202", pt(3.1, 0): "0302",
		pt(-3, 5): "0203", pt(3, 5): "0303", pt(30, 0): "",
	} {
		if got := numbers.FindNumber(&forest.Pith{X: position.X, Y: position.Y}); got != expected {
			t.Errorf("position %v: got %q, expected %q", position, got, expected)
		}
	}
}

func TestNumberHexes_GivesEachPithAUniquelyNumberedDeepHex(t *testing.T) {
	for seed, size := range forest.Sizes {
		f := newCampaign(size, seed).Forest
		numbers := NumberHexes(f.Hexes)
		if count := len(slices.Compact(slices.Sorted(maps.Values(numbers)))); count != len(f.Hexes) {
			t.Errorf("%s: got %d distinct numbers, expected %d", size, count, len(f.Hexes))
		}
		deepNumbers := map[string]bool{}
		for _, hex := range f.Hexes {
			deepNumbers[numbers[hexCoordinate{hex.Q, hex.R}]] = hex.Deep
		}
		for _, pith := range f.Piths {
			if number := numbers.FindNumber(&pith); !deepNumbers[number] {
				t.Errorf("%s: got hex %q for pith %d, expected a hex of the Deep", size, number, pith.ID)
			}
		}
	}
}
