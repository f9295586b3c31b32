package forest_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"forestdeep/rules/forest"
)

func measureHexDistance(a, b forest.Hex) int {
	q, r := a.Q-b.Q, a.R-b.R
	return max(q, -q, r, -r, q+r, -q-r)
}

func getRingIndex(h forest.Hex) int { return measureHexDistance(h, forest.Hex{}) }

func measureMilesToHex(p *forest.Pith, h forest.Hex) float64 {
	return math.Hypot(p.X-float64(6*h.Q+3*h.R), p.Y-5.196*float64(h.R))
}

func hasDeepOuterNeighbour(f *forest.Forest, h forest.Hex) bool {
	return slices.ContainsFunc(f.Hexes, func(outer forest.Hex) bool {
		return outer.Deep && getRingIndex(outer) > getRingIndex(h) && measureHexDistance(outer, h) == 1
	})
}

func TestGenerate_DeepProbabilityIncreasesInward(t *testing.T) {
	deep := []histogram[bool]{{}, {}, {}, {}, {}} // outermost ring first
	for _, f := range generateForests(t, 400, forest.Options{Size: forest.Large}) {
		for _, h := range f.Hexes {
			if ringOffset := 4 - getRingIndex(h); ringOffset > 2 || !hasDeepOuterNeighbour(f, h) {
				deep[ringOffset][h.Deep]++
			}
		}
	}
	for ringOffset, probability := range []float64{0, 0.5, 0.75, 1, 1} {
		deep[ringOffset].assertFrequency(t, "a Deep hex", true, probability)
	}
}

func assertDeepPropagatesInward(t *testing.T, f *forest.Forest, _ forest.Options) {
	for _, h := range f.Hexes {
		if !h.Deep && (getRingIndex(h) == 0 || hasDeepOuterNeighbour(f, h)) {
			t.Errorf("got %+v, expected Deep", h)
		}
	}
}

func assertPithsInDeepHexes(t *testing.T, f *forest.Forest, _ forest.Options) {
	for _, p := range f.Piths {
		miles := func(h forest.Hex) float64 {
			if h.Deep {
				return measureMilesToHex(&p, h) - 1e-9 // a pith on the border counts as inside
			}
			return measureMilesToHex(&p, h)
		}
		if h := slices.MinFunc(f.Hexes, func(a, b forest.Hex) int { return cmp.Compare(miles(a), miles(b)) }); !h.Deep {
			t.Errorf("pith %d is in hex %+v, expected a Deep hex", p.ID, h)
		}
	}
}
