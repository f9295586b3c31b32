package forest_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forestdeep/bot/tables"
	"forestdeep/rules/forest"
)

// formatStructure formats the fields of f that do not depend on the text assets.
func formatStructure(f *forest.Forest) string {
	lines := []any{f.Hexes, f.Paths, f.Want.Pith, f.Rumour.Pith}
	for _, p := range f.Piths {
		lines = append(lines, p.X, p.Y, p.Floor, p.Canopy, p.Place, p.Faction, p.Entrance, p.Rootway, p.CanopyWay, p.Layer)
	}
	return fmt.Sprintln(lines...)
}

func TestGenerate_IsDeterministic(t *testing.T) {
	for _, o := range listValidOptions(forest.Medium) {
		o.Seed = "harrow"
		if diff := cmp.Diff(generateForest(t, o), generateForest(t, o)); diff != "" {
			t.Fatalf("%+v:\n%s", o, diff)
		}
	}
}

// GMs share seeds, so update these hashes only when changing every seed's maze is intended.
func TestGenerate_MatchesPinnedMazeHash(t *testing.T) {
	for expected, o := range map[string]forest.Options{
		"b393cf2796ab": {Seed: "harrow"},
		"98630acb8353": {Seed: "harrow", Size: forest.Massive, Road: true, Factions: forest.Territories},
	} {
		if got := fmt.Sprintf("%.6x", sha256.Sum256([]byte(formatStructure(generateForest(t, o))))); got != expected {
			t.Errorf("%+v has maze %s, expected %s", o, got, expected)
		}
	}
}

func TestGenerate_MazeIsIndependentOfText(t *testing.T) {
	o, reduced := forest.Options{Seed: "harrow"}, tables.LoadBuiltIn()
	reduced.GenericVariants = reduced.GenericVariants[:1]
	reduced.Rumours, reduced.Wants = reduced.Rumours[:1], reduced.Wants[:1]
	expected, got := formatStructure(generateForest(t, o)), formatStructure(generateFromTables(t, o, reduced))
	if diff := cmp.Diff(expected, got); diff != "" {
		t.Error(diff)
	}
}

func TestGenerate_DefaultsToMediumAndSparse(t *testing.T) {
	if f := generateForest(t, forest.Options{Seed: "harrow"}); f.Size != forest.Medium || f.Factions != forest.Sparse {
		t.Errorf("got %s and %s, expected medium and sparse", f.Size, f.Factions)
	}
}

func TestGenerate_NameOptionChangesOnlyName(t *testing.T) {
	expected := generateForest(t, forest.Options{Seed: "harrow"})
	expected.Name = "Mirk"
	if diff := cmp.Diff(expected, generateForest(t, forest.Options{Seed: "harrow", Name: " Mirk "})); diff != "" {
		t.Error(diff)
	}
}

func TestGenerate_ReplacesInvisibleName(t *testing.T) {
	expected := generateForest(t, forest.Options{}).Name
	if got := generateForest(t, forest.Options{Name: "\u200d"}).Name; got != expected {
		t.Errorf("got %q, expected the generated name %q", got, expected)
	}
}

func TestGenerate_RejectsInvalidOptions(t *testing.T) {
	for expected, o := range map[string]forest.Options{
		"small, medium, large or massive":    {Size: "vast"},
		"sparse, lively or territories":      {Factions: "warring"},
		"small forest has room for 5":        {Size: forest.Small, Entrances: 6},
		"medium forest has room for 10":      {Entrances: 11},
		"1 to 12 entrances":                  {Size: forest.Massive, Entrances: 13},
		"1 to 10 entrances":                  {Entrances: -1},
		"A road needs two entrances":         {Road: true, Entrances: 1},
		"name can have at most 60 character": {Name: strings.Repeat("é", 61)},
	} {
		_, err := forest.Generate(o, tables.LoadBuiltIn())
		assertRuleError(t, err, expected)
	}
}

func TestGenerate_RejectsIncompleteTables(t *testing.T) {
	for expected, corrupt := range map[string]func(*forest.Tables){
		"needs a Moss Library":      func(t *forest.Tables) { t.Landmarks = t.Landmarks[:41] },
		"one that suits the Wolves": func(t *forest.Tables) { t.Landmarks = t.Landmarks[41:] },
	} {
		tables := tables.LoadBuiltIn()
		corrupt(&tables)
		_, err := forest.Generate(forest.Options{}, tables)
		assertRuleError(t, err, expected)
	}
	incomplete := tables.LoadBuiltIn()
	incomplete.Canopies[5].Lines = nil
	assertErrorContains(t, getError(forest.Generate(forest.Options{}, incomplete)), "empty list")
}

func TestGenerate_AcceptsPlaceWithOnlyText(t *testing.T) {
	tables := tables.LoadBuiltIn()
	tables.Landmarks = []forest.Landmark{{Place: forest.Place{Row: 1, Text: "A gallows"}}, tables.Landmarks[41]}
	tables.FallbackNames = forest.NameParts{Prefixes: []string{"Crow"}, Suffixes: []string{" End"}}
	f := generateFromTables(t, forest.Options{Seed: "harrow"}, tables)
	if err := f.Validate(); err != nil {
		t.Error(err)
	}
	if !slices.ContainsFunc(f.Piths, func(p forest.Pith) bool { return strings.HasPrefix(p.Description, "A gallows. ") }) {
		t.Error("no pith is described by the place's text")
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range forest.Sizes {
		b.Run(string(size), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				generateForest(b, forest.Options{Size: size, Seed: fmt.Sprint(i)})
			}
		})
	}
}
