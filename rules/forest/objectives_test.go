package forest_test

import (
	"slices"
	"testing"

	"forestdeep/rules/forest"
)

func TestGenerate_MaximizesObjectiveDistanceFromEntrances(t *testing.T) {
	small, medium := generateForests(t, 300, forest.Options{Size: forest.Small}), generateForests(t, 50, forest.Options{})
	for _, f := range slices.Concat(small, medium) {
		getDepth := func(id forest.PithID) int {
			return len(f.FindShortestPath(id, func(p *forest.Pith) bool { return p.Entrance }))
		}
		rumour, wantPith := f.Pith(f.Rumour.Pith), f.Pith(f.Want.Pith)
		for _, p := range f.Piths {
			if p.Distance == 0 || p.ID == rumour.ID {
				continue
			}
			hasEqualHint := p.Place != 0 || rumour.Place == 0
			if p.Layer != forest.Outer && getDepth(p.ID) > getDepth(rumour.ID) && (getDepth(rumour.ID) < 3 || hasEqualHint) {
				t.Errorf("%s seed %s: got rumour depth %d, expected %d", f.Size, f.Seed, getDepth(rumour.ID), getDepth(p.ID))
			}
			if getDepth(wantPith.ID) < min(getDepth(p.ID), 3) {
				t.Errorf("%s seed %s: got want depth %d, expected %d", f.Size, f.Seed, getDepth(wantPith.ID), getDepth(p.ID))
			}
		}
	}
}
