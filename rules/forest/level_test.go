package forest_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
	"forestdeep/store/format"
)

var levelSeedCount = flag.Int("level-seeds", 50, "the number of seeds of each size whose levels are tested")

func addLevels(tb testing.TB, f *forest.Forest) *forest.Forest {
	tb.Helper()
	withLevels, err := f.WithLevels(tables.LoadBuiltIn())
	if err != nil {
		tb.Fatalf("seed %q: %v", f.Seed, err)
	}
	return withLevels
}

// assertLevelsConnected asserts that every way leads somewhere, and that every pith is reachable and has a route out
// and a deeper neighbour.
func assertLevelsConnected(t *testing.T, f *forest.Forest) {
	t.Helper()
	library, isEntrance := f.FindLibrary(), func(p *forest.Pith) bool { return p.Entrance }
	distances := computeDistances(f, library, allowAnyExit)
	for _, p := range f.ListAllPiths() {
		hasExit := func(pathType forest.PathType) bool {
			return slices.ContainsFunc(f.ListExits(p.ID), func(e forest.Exit) bool { return e.Type == pathType })
		}
		_, isReachable := distances[p.ID]
		switch {
		case p.CanopyWay && !hasExit(forest.CanopyWay), p.Rootway && !hasExit(forest.Rootway):
			t.Fatalf("seed %q: a way from pith %d leads nowhere", f.Seed, p.ID)
		case !isReachable:
			t.Fatalf("seed %q: pith %d is unreachable", f.Seed, p.ID)
		case p.ID != library && len(f.ListDeeperNeighbours(p.ID)) == 0:
			t.Fatalf("seed %q: pith %d has no deeper neighbour", f.Seed, p.ID)
		case p.Level != forest.FloorLevel && len(f.FindShortestPath(p.ID, isEntrance)) == 0:
			t.Fatalf("seed %q: pith %d has no route out", f.Seed, p.ID)
		}
	}
}

func assertRoundTrip(t *testing.T, f *forest.Forest) {
	t.Helper()
	text, err := format.MarshalForest(f)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := format.UnmarshalForest(text)
	if err != nil {
		t.Fatal(err)
	}
	if err := decoded.Validate(); err != nil || !reflect.DeepEqual(decoded.ListAllPiths(), f.ListAllPiths()) ||
		!reflect.DeepEqual(decoded.BuildAdjacencyList(), f.BuildAdjacencyList()) {
		t.Fatalf("seed %q: the decoded forest differs, or is invalid: %v", f.Seed, err)
	}
}

func TestWithLevels_ConnectsEveryWayAndKeepsTheFloor(t *testing.T) {
	for _, size := range forest.Sizes {
		for seed := range *levelSeedCount {
			floor := generateForest(t, forest.Options{Size: size, Seed: fmt.Sprint(seed)})
			f := addLevels(t, floor)
			assertLevelsConnected(t, f)
			assertRoundTrip(t, f)
			withoutLevels := *f
			withoutLevels.Levels = forest.Levels{}
			if !reflect.DeepEqual(&withoutLevels, floor) {
				t.Fatalf("%s seed %d: the floor changed", size, seed)
			}
			for _, level := range f.ListLevels()[1:] {
				if count, expected := len(f.ListPiths(level)), (len(f.Piths)+3)/4; count != expected {
					t.Fatalf("%s seed %d: got %d piths in the %s, expected %d", size, seed, count, level, expected)
				}
			}
		}
	}
}

func TestWithLevels_IsDeterministic(t *testing.T) {
	floor := generateForest(t, forest.Options{Seed: "elm"})
	if !reflect.DeepEqual(addLevels(t, floor), addLevels(t, floor)) {
		t.Error("got different levels for one floor")
	}
}

func TestWithLevels_RootwaysHaveAShortcut(t *testing.T) {
	for _, floor := range generateForests(t, 30, forest.Options{}) {
		f, maxSaved := addLevels(t, floor), 0
		for _, way := range f.Levels.Rootways.Ways {
			onFloor := computeDistances(floor, way.From, allowAnyExit)
			below := computeDistances(f, way.From, func(e forest.Exit) bool { return e.Type == forest.Rootway })
			for id, distance := range below {
				maxSaved = max(maxSaved, onFloor[id]-distance)
			}
		}
		if maxSaved < 2 {
			t.Errorf("seed %q: the rootways save at most %d moves, expected 2 or more", f.Seed, maxSaved)
		}
	}
}

func TestWithLevels_KeepsLinks(t *testing.T) {
	floor := generateForest(t, forest.Options{Seed: "elm"})
	linked, err := floor.AddPath(floor.FindLibrary(), floor.ListEntrances()[0], forest.Rootway)
	if err != nil {
		t.Fatal(err)
	}
	f := addLevels(t, linked)
	isBelow := func(e forest.Exit) bool { return f.GetLevel(e.To) == forest.RootwaysLevel }
	if !slices.Equal(f.Links, linked.Links) || slices.ContainsFunc(f.ListExits(f.FindLibrary()), isBelow) {
		t.Errorf("got exits %v, expected the link to be the only way down", f.ListExits(f.FindLibrary()))
	}
}

func TestWithInactiveLevels_RestoresTheFloorsExits(t *testing.T) {
	floor := generateForest(t, forest.Options{Seed: "elm"})
	active := addLevels(t, floor)
	inactive := active.WithInactiveLevels()
	for _, p := range inactive.ListAllPiths() {
		if exits := inactive.ListExits(p.ID); !slices.Equal(exits, floor.ListExits(p.ID)) {
			t.Errorf("pith %d: got exits %v, expected %v", p.ID, exits, floor.ListExits(p.ID))
		}
	}
	if !reflect.DeepEqual(addLevels(t, inactive), active) {
		t.Error("got different levels after reactivating them")
	}
}

func applyRandomLevelEdit(f *forest.Forest, random *rand.Rand) (*forest.Forest, error) {
	piths := f.ListAllPiths()
	a, b := piths[random.IntN(len(piths))].ID, piths[random.IntN(len(piths))].ID
	switch random.IntN(8) {
	case 0:
		edited, _, err := f.AddPith(a, tables.LoadBuiltIn())
		return edited, err
	case 1, 2:
		return f.RemovePith(a)
	case 3:
		return f.AddPath(a, b, forest.PathTypes[random.IntN(len(forest.PathTypes))])
	case 4, 5:
		exits := f.ListExits(a)
		return f.RemovePath(a, exits[random.IntN(len(exits))].To)
	case 6:
		return f.EditPith(a, forest.PithEdit{Name: fmt.Sprint("Pith ", b)}, tables.LoadBuiltIn())
	}
	if f.Levels.Active {
		return f.WithInactiveLevels(), nil
	}
	return f.WithLevels(tables.LoadBuiltIn())
}

func TestEdits_KeepLevelsValid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, floor := range generateForests(t, 40, forest.Options{Size: forest.Small}) {
		f := addLevels(t, floor)
		for range 60 {
			edited, err := applyRandomLevelEdit(f, random)
			if ruleerror.HasCode(err, forest.CodeInvalidEdit) {
				t.Fatalf("seed %q: got %v, expected a specific refusal", f.Seed, err)
			}
			if err == nil {
				assertRoundTrip(t, f) // the edit must not have modified it
				f = edited
				assertLevelsConnected(t, addLevels(t, f))
			}
		}
	}
}

func TestValidate_RejectsInvalidLevels(t *testing.T) {
	for expected, corrupt := range map[string]func(*forest.Forest, *forest.LevelMap){
		"leads nowhere":    func(_ *forest.Forest, m *forest.LevelMap) { m.Ways = m.Ways[1:] },
		"is not connected": func(_ *forest.Forest, m *forest.LevelMap) { m.Paths = nil },
		"does not lead":    func(_ *forest.Forest, m *forest.LevelMap) { m.Ways[0].To = 9000 },
		"another level":    func(_ *forest.Forest, m *forest.LevelMap) { m.Piths[0].ID = 1 },
		"has distance":     func(_ *forest.Forest, m *forest.LevelMap) { m.Piths[0].Distance = 0 },
		"unknown place":    func(_ *forest.Forest, m *forest.LevelMap) { m.Places = nil },
		"duplicate name":   func(f *forest.Forest, m *forest.LevelMap) { m.Piths[0].Name = f.Piths[0].Name },
		"unknown pith":     func(f *forest.Forest, m *forest.LevelMap) { f.Rumour.Pith = m.Piths[0].ID },
	} {
		f := addLevels(t, generateForest(t, forest.Options{Seed: "elm"}))
		corrupt(f, &f.Levels.Canopy)
		assertErrorContains(t, f.Validate(), expected)
	}
}
