package forest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forestdeep/bot/tables"
	"forestdeep/rules/dice"
	"forestdeep/rules/forest"
	"forestdeep/store/format"
)

// mustEdit returns f, and panics if err is not nil.
func mustEdit(f *forest.Forest, err error) *forest.Forest {
	if err != nil {
		panic(err)
	}
	return f
}

func getError(_ *forest.Forest, err error) error { return err }

func addPith(f *forest.Forest, neighbourID forest.PithID) (*forest.Forest, error) {
	next, _, err := f.AddPith(neighbourID, tables.LoadBuiltIn())
	return next, err
}

func editPith(f *forest.Forest, id forest.PithID, e forest.PithEdit) (*forest.Forest, error) {
	return f.EditPith(id, e, tables.LoadBuiltIn())
}

func TestEdits_RejectInvalidChanges(t *testing.T) {
	f := newCrossroadsForest()
	extended := mustEdit(addPith(mustEdit(addPith(f, 2)), 5))
	linked := mustEdit(f.AddPath(1, 3, forest.Rootway))
	for expected, err := range map[string]error{
		"no such pith":                     getError(f.RemovePith(5)),
		"Library cannot be":                getError(f.RemovePith(2)),
		"only entrance":                    getError(f.RemovePith(1)),
		"what the Forest wants":            getError(f.RemovePith(3)),
		"what the rumour speaks":           getError(f.RemovePith(4)),
		"cut off " + extended.Pith(6).Name: getError(extended.RemovePith(5)),
		"cut off Pith 3":                   getError(linked.RemovePath(3, 2)),
		"first, then add the canopy way":   getError(f.AddPath(4, 2, forest.CanopyWay)),
		"rootway between Pith 3 and":       getError(linked.AddPath(3, 1, forest.Road)),
		"Nothing joins":                    getError(f.RemovePath(1, 3)),
		"two different piths":              getError(f.AddPath(1, 1, forest.Road)),
		"no such type":                     getError(f.AddPath(1, 3, 10)),
		"Pith 2 already has 4":             getError(extended.AddPath(6, 2, forest.Road)),
		"already has 4 paths":              getError(addPith(extended, 2)),
		"already a pith called":            getError(editPith(f, 1, forest.PithEdit{Name: "PÍTH  3"})),
		"Pith 1 needs a name":              getError(editPith(f, 1, forest.PithEdit{Name: "\u200d"})),
		"Pith 1 needs a description":       getError(editPith(f, 1, forest.PithEdit{Description: "\u200d"})),
		"at most 60":                       getError(editPith(f, 1, forest.PithEdit{Name: strings.Repeat("é", 61)})),
		"at most 1000":                     getError(editPith(f, 1, forest.PithEdit{Secret: new(strings.Repeat("é", 1001))})),
		"must stay the Library":            getError(editPith(f, 2, forest.PithEdit{Place: new(forest.Row(0))})),
		"only one Moss Library":            getError(editPith(f, 1, forest.PithEdit{Place: new(forest.Row(66))})),
		"no row 7":                         getError(editPith(f, 1, forest.PithEdit{Place: new(forest.Row(7))})),
		"no such faction":                  getError(editPith(f, 1, forest.PithEdit{Faction: new(forest.Faction(9))})),
	} {
		assertRuleError(t, err, expected)
	}
}

func TestAddPath_LinksSortLastAndDoNotAffectDistance(t *testing.T) {
	f := generateForest(t, forest.Options{Seed: "harrow"})
	from, before := f.FindLibrary(), f
	far := slices.DeleteFunc(slices.Clone(f.Piths), func(p forest.Pith) bool { return p.Distance < 3 })
	for _, p := range far[:4] {
		f = mustEdit(f.AddPath(from, p.ID, forest.CanopyWay))
		after := f.Pith(p.ID)
		if !after.CanopyWay || after.Distance != p.Distance || slices.Contains(f.ListDeeperNeighbours(p.ID), from) {
			t.Errorf("got %+v, expected CanopyWay and an unchanged distance", after)
		}
	}
	exits, paths := f.ListExits(from), before.ListExits(from)
	if len(exits) != len(paths)+4 || !slices.Equal(exits[:len(paths)], paths) {
		t.Errorf("got exits %v, expected %v followed by 4 links", exits, paths)
	}
	assertRuleError(t, getError(f.AddPath(from, far[4].ID, forest.Rootway)), "already has 4 ways up or down")
}

func TestAddPath_ReplacesTypeOfExistingPath(t *testing.T) {
	f := mustEdit(mustEdit(newCrossroadsForest().AddPath(1, 3, forest.Road)).AddPath(3, 1, forest.Stream))
	if exits := f.ListExits(1); len(f.Links) != 0 || len(exits) != 2 || exits[0].Type != forest.Stream {
		t.Errorf("got exits %v, expected two, the first a stream", exits)
	}
}

func TestRemovePith_NeverReusesID(t *testing.T) {
	f := mustEdit(mustEdit(addPith(mustEdit(addPith(newCrossroadsForest(), 1)), 1)).RemovePith(5))
	if f.Pith(5) != nil || f.Pith(6).ID != 6 {
		t.Errorf("got piths %+v, expected ID 6 and no ID 5", f.Piths)
	}
	if _, id, err := mustEdit(f.RemovePith(6)).AddPith(1, tables.LoadBuiltIn()); id != 7 {
		t.Errorf("got ID %d (%v), expected 7", id, err)
	}
}

func TestAddPith_IsDeterministicAndKeepsMapPlanar(t *testing.T) {
	for _, f := range generateForests(t, 5, forest.Options{}) {
		for _, p := range f.Piths {
			if len(f.ListExits(p.ID)) < forest.MaxPathsPerPith {
				next := mustEdit(addPith(f, p.ID))
				assertPathsShortAndPlanar(t, next, forest.Options{})
				assertExitsClockwise(t, next, forest.Options{})
				if diff := cmp.Diff(next.Pith(41), mustEdit(addPith(f, p.ID)).Pith(41)); diff != "" {
					t.Error(diff)
				}
			}
		}
	}
}

func TestAddPith_EnforcesMaxPiths(t *testing.T) {
	f := newCrossroadsForest()
	f.Piths[0].X = -100
	for id := forest.PithID(5); id < forest.MaxPiths; id++ { // a chain of piths half a mile apart
		p := f.Piths[0]
		p.ID, p.Name, p.X, p.Distance = id, fmt.Sprint(id), p.X+float64(id)/2, int(id)-3
		p.Y = 9
		f.Piths, f.Paths = append(f.Piths, p), append(f.Paths, forest.Path{From: id - 1, To: id})
	}
	assertRuleError(t, getError(addPith(mustEdit(addPith(f, 1)), 1)), "at most 400 piths")
	assertRuleError(t, getError(f.RemovePath(4, 5)), "cut off 5, 6, 7 and 392 more piths. Every pith")
}

func TestEditPith_RegeneratesOnlyNonCustomText(t *testing.T) {
	f := mustEdit(editPith(newCrossroadsForest(), 1, forest.PithEdit{Place: new(forest.Row(56))}))
	tower := f.Pith(1)
	if !slices.ContainsFunc(findBuiltInLandmark(56).Variants, func(s forest.DescriptionVariant) bool {
		return strings.HasPrefix(tower.Description, s.Text) && tower.Secret == s.Secret
	}) {
		t.Errorf("got %+v, expected a variant of place 56", tower)
	}

	f = mustEdit(editPith(f, 1, forest.PithEdit{Faction: new(forest.Ants)}))
	ruled := f.Pith(1)
	if len(splitSentences(ruled.Description)) != 5 || ruled.Secret != tower.Secret || f.Demands[forest.Ants] == "" {
		t.Errorf("got %+v and demand %q, expected an added sign and a demand", ruled, f.Demands[forest.Ants])
	}

	f = mustEdit(editPith(f, 1, forest.PithEdit{Description: "Mine."}))
	f = mustEdit(editPith(f, 1, forest.PithEdit{Place: new(forest.Row(0)), Faction: new(forest.NoFaction)}))
	plain := f.Pith(1)
	if plain.Description != "Mine." || plain.Secret == tower.Secret || plain.Name != "Pith 1" || len(f.Demands) != 0 {
		t.Errorf("got %+v, expected the custom description, a new secret and no demands", plain)
	}
}

func TestEditPith_KeepsParagraphs(t *testing.T) {
	const input, expected = "One. \r\n\r\n\r\nTwo.\n", "One.\n\nTwo."
	f := mustEdit(editPith(newCrossroadsForest(), 1, forest.PithEdit{Description: input, Secret: new(input)}))
	if p := decodeForest(t, encodeForest(t, f)).Pith(1); p.Description != expected || p.Secret != expected {
		t.Errorf("got description %q and secret %q, expected %q", p.Description, p.Secret, expected)
	}
}

func TestEditPith_BlankSecretRemovesSecret(t *testing.T) {
	f := mustEdit(editPith(newCrossroadsForest(), 1, forest.PithEdit{Place: new(forest.Row(56))}))
	secret := f.Pith(1).Secret
	f = mustEdit(editPith(f, 1, forest.PithEdit{Name: "Tower"}))
	if got := f.Pith(1).Secret; got == "" || got != secret {
		t.Errorf("got %q after an edit with a nil Secret, expected %q", got, secret)
	}
	f = mustEdit(editPith(f, 1, forest.PithEdit{Secret: new(" ")}))
	f = mustEdit(editPith(f, 1, forest.PithEdit{Faction: new(forest.Ants)}))
	if got := f.Pith(1).Secret; got != "" {
		t.Errorf("got %q, expected the secret to stay removed", got)
	}
}

func TestEditPith_FactionChangesOnlyFactionSign(t *testing.T) {
	f := generateFromTables(t, forest.Options{}, loadTablesWithPlaces(t, false, forest.Place{Text: "A well"}))
	for _, before := range f.Piths {
		if before.Faction != forest.NoFaction {
			continue
		}
		ruled := mustEdit(editPith(f, before.ID, forest.PithEdit{Faction: new(forest.Ants)}))
		cleared := mustEdit(editPith(ruled, before.ID, forest.PithEdit{Faction: new(forest.NoFaction)}))
		after := ruled.Pith(before.ID).Description
		if !strings.HasPrefix(after, before.Description+" ") || *cleared.Pith(before.ID) != before {
			t.Errorf("%q: got %q then %+v, expected a sign added then removed",
				before.Description, after, cleared.Pith(before.ID))
		}
	}
}

func TestEditPith_RenameUpdatesWantText(t *testing.T) {
	for _, f := range generateForests(t, 80, forest.Options{Size: forest.Small}) {
		expected := strings.Replace(f.Want.Text, f.Pith(f.Want.Pith).Name, "Here", 1)
		if got := mustEdit(editPith(f, f.Want.Pith, forest.PithEdit{Name: "Here"})).Want.Text; got != expected {
			t.Errorf("got %q, expected %q", got, expected)
		}
	}
}

// applyRandomEdit returns the result of a random edit, or f if the edit is rejected. It asserts that f is not modified.
func applyRandomEdit(t *testing.T, roller dice.SeededRoller, f *forest.Forest) *forest.Forest {
	t.Helper()
	pith := func() forest.PithID { return f.Piths[roller.IntN(len(f.Piths))].ID }
	edits := []func() (*forest.Forest, error){
		func() (*forest.Forest, error) { return addPith(f, pith()) },
		func() (*forest.Forest, error) { return f.RemovePith(pith()) },
		func() (*forest.Forest, error) { return f.RemovePath(pith(), pith()) },
		func() (*forest.Forest, error) { return f.AddPath(pith(), pith(), forest.PathType(roller.IntN(11))) },
		func() (*forest.Forest, error) {
			edit := forest.PithEdit{Place: new(forest.Row(roller.IntN(67))), Faction: new(forest.Faction(roller.IntN(9)))}
			return editPith(f, pith(), edit)
		},
	}
	before := encodeForest(t, f)
	next, err := edits[roller.IntN(len(edits))]()
	if encodeForest(t, f) != before {
		t.Fatal("the forest was changed in place")
	}
	if err != nil {
		return f
	}
	return next
}

func encodeForest(t *testing.T, f *forest.Forest) string {
	t.Helper()
	text, err := format.MarshalForest(f)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func decodeForest(t *testing.T, text string) *forest.Forest {
	t.Helper()
	f, err := format.UnmarshalForest([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return mustEdit(f, f.Validate())
}

func TestRandomEdits_KeepLibraryReachable(t *testing.T) {
	for _, f := range generateForests(t, 5, forest.Options{Size: forest.Small}) {
		roller := dice.NewSeededRoller(f.Seed)
		for range 200 {
			f = applyRandomEdit(t, roller, f)
		}
		f = decodeForest(t, encodeForest(t, f))
		distances := computeDistances(f, f.FindLibrary(), func(e forest.Exit) bool { return !e.Type.IsLink() })
		for _, p := range f.Piths {
			current := p.ID
			route := f.FindShortestPath(current, func(p *forest.Pith) bool { return p.ID == f.FindLibrary() })
			for _, next := range route {
				if !slices.Contains(f.ListDeeperNeighbours(current), next) {
					t.Errorf("seed %s: %d is not deeper than %d", f.Seed, next, current)
				}
				current = next
			}
			if current != f.FindLibrary() || len(route) != distances[p.ID] || p.Distance != len(route) {
				t.Errorf("seed %s: from %+v got route %v, expected a shortest route to the Library", f.Seed, p, route)
			}
		}
	}
}

func TestFindShortestPath_ReturnsNearestTarget(t *testing.T) {
	f := mustEdit(addPith(newCrossroadsForest(), 3))
	route := f.FindShortestPath(5, func(p *forest.Pith) bool { return p.ID < 3 })
	if !slices.Equal(route, []forest.PithID{3, 2}) {
		t.Errorf("got route %v, expected [3 2]", route)
	}
	if route := f.FindShortestPath(5, func(*forest.Pith) bool { return false }); route != nil {
		t.Errorf("got route %v without a target, expected nil", route)
	}
}
