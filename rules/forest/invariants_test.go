package forest_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"forestdeep/rules/forest"
)

var seedCount = flag.Int("seeds", 72, "number of forests of each size that TestGenerate_SatisfiesInvariants checks")

var expectedBySize = map[forest.Size]struct{ piths, entranceDie, maxEntrances, minDepth int }{
	forest.Small:   {15, 4, 5, 3},
	forest.Medium:  {40, 6, 10, 4},
	forest.Large:   {80, 8, 12, 6},
	forest.Massive: {150, 12, 12, 8},
}

// listValidOptions returns every valid combination of options for size.
func listValidOptions(size forest.Size) []forest.Options {
	var all []forest.Options
	for _, mode := range forest.FactionModes {
		for entrances := range expectedBySize[size].maxEntrances + 1 {
			all = append(all, forest.Options{Size: size, Factions: mode, Entrances: entrances})
			if entrances != 1 {
				all = append(all, forest.Options{Size: size, Factions: mode, Entrances: entrances, Road: true})
			}
		}
	}
	return all
}

func TestGenerate_SatisfiesInvariants(t *testing.T) {
	invariants := []func(*testing.T, *forest.Forest, forest.Options){
		assertDeepPropagatesInward, assertPithsInDeepHexes, assertPathsShortAndPlanar, assertExitsClockwise,
		assertEntrancesSeparatedOnBoundary, assertLayersAreThirdsOfDepth, assertRoadConnectsEntrances, assertLibraryAtCentre,
		assertLinksRequireDensity, assertLandmarksSuitFactions, assertNoAvoidableLandmarkRepeats, assertObjectivesInInterior,
	}
	for _, size := range forest.Sizes {
		t.Run(string(size), func(t *testing.T) {
			t.Parallel()
			options := listValidOptions(size)
			for i := range max(*seedCount, len(options)) {
				o := options[i%len(options)]
				o.Seed = fmt.Sprint(i)
				f := generateForest(t, o)
				if err := f.Validate(); err != nil || len(f.Piths) != expectedBySize[size].piths {
					t.Fatalf("%+v: %d piths, %v", o, len(f.Piths), err)
				}
				for _, assertInvariant := range invariants {
					assertInvariant(t, f, o)
				}
				if t.Failed() {
					t.Fatalf("invariants failed for options %+v", o)
				}
			}
		})
	}
}

func assertPathsShortAndPlanar(t *testing.T, f *forest.Forest, _ forest.Options) {
	separates := func(a, b, c, d *forest.Pith) bool { // c and d lie on opposite sides of the line through a and b
		side := func(p *forest.Pith) float64 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }
		return side(c)*side(d) < -1e-9
	}
	for i, path := range f.Paths {
		a, b := f.Pith(path.From), f.Pith(path.To)
		if miles := measureMiles(a, b); miles < 1 || miles > 6.5 {
			t.Errorf("%+v is %.1f miles long, expected 1 to 6.5", path, miles)
		}
		for _, other := range f.Paths[:i] {
			if c, d := f.Pith(other.From), f.Pith(other.To); separates(a, b, c, d) && separates(c, d, a, b) {
				t.Errorf("%+v crosses %+v", path, other)
			}
		}
	}
}

func assertExitsClockwise(t *testing.T, f *forest.Forest, _ forest.Options) {
	for _, p := range f.Piths {
		exits := f.ListExits(p.ID)
		if len(exits) < 1 || len(exits) > 4 {
			t.Errorf("pith %d has %d paths, expected 1 to 4", p.ID, len(exits))
		}
		for i := 1; i < len(exits); i++ {
			if exits[i].Bearing <= exits[i-1].Bearing {
				t.Errorf("pith %d has exits %v, expected ascending bearings", p.ID, exits)
			}
		}
	}
}

func assertEntrancesSeparatedOnBoundary(t *testing.T, f *forest.Forest, o forest.Options) {
	entrances := f.ListEntrances()
	if o.Entrances != 0 && len(entrances) != o.Entrances {
		t.Errorf("got %d entrances, expected %d", len(entrances), o.Entrances)
	}
	for _, id := range entrances {
		p := f.Pith(id)
		if !slices.ContainsFunc(f.Hexes, func(h forest.Hex) bool { return !h.Deep && measureMilesToHex(p, h) < 12 }) {
			t.Errorf("entrance %d is far from any ordinary forest", id)
		}
		if slices.ContainsFunc(f.ListExits(id), func(e forest.Exit) bool { return f.Pith(e.To).Entrance }) {
			t.Errorf("entrance %d is next to another", id)
		}
	}
}

func assertLayersAreThirdsOfDepth(t *testing.T, f *forest.Forest, o forest.Options) {
	distance, depth := computeDistances(f, f.FindLibrary(), allowAnyExit), math.MaxInt
	for _, id := range f.ListEntrances() {
		depth = min(depth, distance[id])
	}
	if depth < expectedBySize[o.Size].minDepth {
		t.Errorf("got depth %d, expected at least %d", depth, expectedBySize[o.Size].minDepth)
	}
	for _, p := range f.Piths {
		hops := distance[p.ID]
		isHeart, isOuter := 3*hops <= depth, 3*hops > 2*depth
		if p.Distance != hops || (p.Layer == forest.Heart) != isHeart || (p.Layer == forest.Outer) != isOuter {
			t.Errorf("pith %d at %d of depth %d: got distance %d and layer %s", p.ID, hops, depth, p.Distance, p.Layer)
		}
	}
}

func assertRoadConnectsEntrances(t *testing.T, f *forest.Forest, o forest.Options) {
	isRoad := func(e forest.Exit) bool {
		return (e.Type == forest.Road || e.Type == forest.DestroyedRoad) && e.To != f.FindLibrary()
	}
	reachesOtherEntrance := func(from forest.PithID) bool {
		road := computeDistances(f, from, isRoad)
		return slices.ContainsFunc(f.ListEntrances(), func(to forest.PithID) bool { return road[to] > 0 })
	}
	if o.Road && !slices.ContainsFunc(f.ListEntrances(), reachesOtherEntrance) {
		t.Error("no road joins two entrances")
	}
}

func assertLibraryAtCentre(t *testing.T, f *forest.Forest, _ forest.Options) {
	if p := f.Pith(f.FindLibrary()); p.X != 0 || p.Y != 0 || p.Place != 66 || p.Faction != forest.Wolves {
		t.Errorf("got Library %+v, expected place 66 at the origin with the Wolves", p)
	}
}

func assertLinksRequireDensity(t *testing.T, f *forest.Forest, _ forest.Options) {
	for _, p := range f.Piths {
		if p.Rootway && p.Floor < 4 || p.CanopyWay && p.Canopy < 4 {
			t.Errorf("got %+v, expected a rootway or canopy way only at density 4 or more", p)
		}
	}
}

func assertObjectivesInInterior(t *testing.T, f *forest.Forest, _ forest.Options) {
	rumour, wantPith := f.Pith(f.Rumour.Pith), f.Pith(f.Want.Pith)
	minDistance := min(rumour.Distance, wantPith.Distance)
	if rumour.Layer == forest.Outer || wantPith.Entrance || rumour == wantPith || minDistance == 0 {
		t.Errorf("got rumour at %+v and want at %+v, expected distinct interior piths", rumour, wantPith)
	}
}
