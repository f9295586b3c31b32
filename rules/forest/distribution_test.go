package forest_test

import (
	"testing"

	"forestdeep/rules/forest"
)

func TestGenerate_PithAttributeDistribution(t *testing.T) {
	floor, canopy := histogram[int]{}, histogram[int]{}
	landmark, rootway, canopyWay := histogram[bool]{}, histogram[bool]{}, histogram[bool]{}
	for _, f := range generateForests(t, 500, forest.Options{}) {
		for _, p := range f.Piths {
			floor[p.Floor]++
			canopy[p.Canopy]++
			rootway[p.Rootway]++
			canopyWay[p.CanopyWay]++
			if p.Faction == forest.NoFaction {
				landmark[p.Place != 0]++
			}
		}
	}
	for face := 1; face <= 6; face++ {
		floor.assertFrequency(t, "floor", face, 1.0/6)
		canopy.assertFrequency(t, "canopy", face, 1.0/6)
	}
	landmark.assertFrequency(t, "landmark on an unruled pith", true, 0.5)
	rootway.assertFrequency(t, "rootway entrance", true, 0.25)
	canopyWay.assertFrequency(t, "canopy entrance", true, 0.25)
}

func TestGenerate_DensityModifiesPathType(t *testing.T) {
	types := histogram[forest.PathType]{}
	for _, f := range generateForests(t, 500, forest.Options{}) {
		for _, path := range f.Paths {
			types[path.Type]++
			p := f.Pith(path.From)
			hasMinDensity, hasMaxDensity := p.Floor == 1 || p.Canopy == 1, p.Floor == 6 || p.Canopy == 6
			if path.Type == forest.BeastHighway && (!hasMinDensity || hasMaxDensity) ||
				path.Type == forest.DryadTunnel && (!hasMaxDensity || hasMinDensity) {
				t.Fatalf("floor %d and canopy %d: unexpected path type %s", p.Floor, p.Canopy, path.Type)
			}
		}
	}
	for row, weight := range []float64{9, 27, 36, 36, 36, 36, 27, 9} {
		types.assertFrequency(t, "path type", forest.PathType(row), weight/216)
	}
}

func TestGenerate_MeanPathCountIsAboutThree(t *testing.T) {
	// The mean exceeds a d4's 2.5, because a pith is also the endpoint of its neighbours' paths.
	var piths, ends int
	for _, f := range generateForests(t, 100, forest.Options{}) {
		piths, ends = piths+len(f.Piths), ends+2*len(f.Paths)
	}
	if mean := float64(ends) / float64(piths); mean < 2.7 || mean > 3.1 {
		t.Errorf("got a mean of %.2f paths per pith, expected 2.7 to 3.1", mean)
	}
}

func TestGenerate_EntranceCountDistribution(t *testing.T) {
	for size, expected := range expectedBySize {
		counts := histogram[int]{}
		for _, f := range generateForests(t, 240, forest.Options{Size: size}) {
			counts[len(f.ListEntrances())]++
		}
		if len(counts) != expected.entranceDie {
			t.Errorf("%s: got entrance counts %v, expected a d%d", size, counts, expected.entranceDie)
		}
		for face := 1; face <= expected.entranceDie; face++ {
			counts.assertFrequency(t, string(size)+" entrances", face, 1/float64(expected.entranceDie))
		}
	}
}

func TestGenerate_TwoEntrancesAreOpposite(t *testing.T) {
	for _, f := range generateForests(t, 50, forest.Options{Size: forest.Massive, Entrances: 2}) {
		a, b := f.Pith(f.ListEntrances()[0]), f.Pith(f.ListEntrances()[1])
		if a.X*b.X+a.Y*b.Y > 0 {
			t.Errorf("seed %s has entrances at %s and %s, expected opposite sides",
				f.Seed, a.BearingFromCentre(), b.BearingFromCentre())
		}
	}
}

func TestGenerate_PithIDIsIndependentOfPosition(t *testing.T) {
	library, eastward := histogram[forest.PithID]{}, histogram[bool]{}
	for _, f := range generateForests(t, 600, forest.Options{Size: forest.Small}) {
		library[f.FindLibrary()]++
		eastward[f.Pith(1).X < f.Pith(2).X]++
	}
	for id := range forest.PithID(15) {
		library.assertFrequency(t, "the Library's ID", id+1, 1.0/15)
	}
	eastward.assertFrequency(t, "pith 2 east of pith 1", true, 0.5)
}
