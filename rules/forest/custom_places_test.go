package forest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules/forest"
)

func loadTablesWithPlaces(t *testing.T, replace bool, places ...forest.Place) forest.Tables {
	t.Helper()
	var custom []forest.Landmark
	for _, p := range places {
		custom = append(custom, forest.Landmark{Place: p})
	}
	tables, err := tables.LoadBuiltIn().WithCustomPlaces(custom, replace)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

func TestWithCustomPlaces_KeepsUnusedRow(t *testing.T) {
	custom := []forest.Place{
		{Text: "A well"}, {Row: 11, Text: "A pit"}, {Row: 7, Text: "A den"}, {Row: 101, Text: "A kiln"},
	}
	for replace, expected := range map[bool]string{
		false: "46: [7 a den 101 a kiln 102 a well 103 a pit]",
		true:  "5: [7 a den 11 a pit 101 a kiln 102 a well]",
	} {
		landmarks, rows := loadTablesWithPlaces(t, replace, custom...).Landmarks, []any{}
		for _, l := range landmarks {
			if l.Custom {
				rows = append(rows, l.Row, l.Glimpse)
			}
		}
		if got := fmt.Sprint(len(landmarks), ": ", rows); got != expected {
			t.Errorf("got %s, expected %s", got, expected)
		}
	}
}

func TestWithCustomPlaces_OverridesLibrary(t *testing.T) {
	library := forest.Place{Text: "damp shelves", Traits: []forest.Trait{forest.Library}}
	f := generateFromTables(t, forest.Options{}, loadTablesWithPlaces(t, false, library))
	p := mustEdit(f, f.Validate()).Pith(f.FindLibrary())
	if p.Name != "Moss Library" || !strings.HasPrefix(p.Description, "Damp shelves. ") {
		t.Errorf("got %+v, expected the custom Library", p)
	}
}

func TestWithCustomPlaces_ReplacementMustSuitEveryFaction(t *testing.T) {
	den := forest.Place{Text: "A den", Factions: []forest.Faction{forest.Wolves}}
	_, err := tables.LoadBuiltIn().WithCustomPlaces([]forest.Landmark{{Place: den}}, true)
	assertRuleError(t, err, "one that suits the Ants")
}

func TestCustomPlaces_RoundTripThroughExport(t *testing.T) {
	var custom []forest.Landmark
	for row := range forest.Row(60) {
		place := forest.Place{Row: row + 1, Text: fmt.Sprint("Well ", row+1)}
		custom = append(custom, forest.Landmark{Place: place, Secret: fmt.Sprint(row + 1)})
	}
	customTables, err := tables.LoadBuiltIn().WithCustomPlaces(custom, true)
	if err != nil {
		t.Fatal(err)
	}
	f := decodeForest(t, encodeForest(t, generateFromTables(t, forest.Options{Size: forest.Small}, customTables)))
	for _, l := range custom {
		p := mustEdit(editPith(f, f.ListEntrances()[0], forest.PithEdit{Place: &l.Row})).Pith(f.ListEntrances()[0])
		assignable := f.ListAssignablePlaces(tables.LoadBuiltIn())
		isAssignable := slices.ContainsFunc(assignable, func(p forest.Place) bool { return p.Text == l.Text })
		endsWithSecret := strings.HasSuffix("\n"+p.Secret, "\n"+l.Secret)
		if !isAssignable || !strings.HasPrefix(p.Description, l.Text+". ") || !endsWithSecret {
			t.Errorf("place %q: got %+v, expected an assignable place with its text and secret", l.Text, p)
		}
	}
}

func TestEditPith_PlaceChangeKeepsUploadedSecret(t *testing.T) {
	long := strings.Repeat("x", forest.MaxTextLength)
	customTables, err := tables.LoadBuiltIn().WithCustomPlaces([]forest.Landmark{
		{Place: forest.Place{Row: 201, Text: "A well"}, Secret: "It coughs."},
		{Place: forest.Place{Row: 202, Text: "A pit"}, Secret: "It hums."},
		{Place: forest.Place{Row: 203, Text: "A kiln"}},
		{Place: forest.Place{Row: 204, Text: "A den"}, Secret: long},
	}, false)
	if err != nil {
		t.Fatal(err)
	}
	f := generateFromTables(t, forest.Options{}, customTables)
	well := f.Piths[slices.IndexFunc(f.Piths, func(p forest.Pith) bool { return p.Place == 201 })]
	for row, expected := range map[forest.Row]string{
		0: "It coughs.", 56: "It coughs.", 202: "It coughs.\n\nIt hums.", 203: "It coughs.", 204: "It coughs.",
	} {
		edited := mustEdit(editPith(f, well.ID, forest.PithEdit{Place: &row}))
		if p := edited.Pith(well.ID); p.Secret != expected || p.Description == well.Description {
			t.Errorf("place %d: got %+v, expected a new description and the secret %q", row, p, expected)
		}
		edited = mustEdit(editPith(edited, well.ID, forest.PithEdit{Place: new(forest.Row(12))}))
		if got := edited.Pith(well.ID).Secret; got != expected {
			t.Errorf("place %d then 12: got secret %q, expected %q", row, got, expected)
		}
	}
}

func TestGenerate_UsesEachOfFiveCustomPlacesOnce(t *testing.T) {
	custom := []forest.Landmark{{Place: forest.Place{Text: "A well"}, Secret: "It coughs."}}
	for _, name := range []string{"Mercy", "Thirst", "Snatch", "Shiver"} { // these collide with built-in names
		custom = append(custom, forest.Landmark{Place: forest.Place{Text: "A pit", Name: name}})
	}
	tables, err := tables.LoadBuiltIn().WithCustomPlaces(custom, false)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range 400 {
		f := generateFromTables(t, forest.Options{Size: forest.Sizes[seed%4], Seed: fmt.Sprint(seed)}, tables)
		useCounts := histogram[forest.Row]{}
		for _, p := range f.Piths {
			if place := f.PlaceAt(p.ID); place.Custom && (place.Name == p.Name || p.Secret == "It coughs.") {
				useCounts[p.Place]++
			} else if place.Custom {
				t.Errorf("%s seed %d: place %q is at %s, expected its own name or secret", f.Size, seed, place.Name, p.Name)
			}
		}
		if fmt.Sprint(useCounts) != "map[101:1 102:1 103:1 104:1 105:1]" {
			t.Errorf("%s seed %d: got use counts %v, expected 1 each", f.Size, seed, useCounts)
		}
	}
}

func TestGenerate_RepeatsNamedPlaceWithoutAlternative(t *testing.T) {
	f := generateFromTables(t, forest.Options{}, loadTablesWithPlaces(t, true, forest.Place{Text: "A pit", Name: "Pit"}))
	assertLandmarksSuitFactions(t, mustEdit(f, f.Validate()), forest.Options{})
}

func TestGenerate_ClearingsUseClearingCanopyText(t *testing.T) {
	clearing := []forest.Trait{forest.Clearing}
	burnt := forest.Place{Text: findBuiltInLandmark(4).Text, Traits: clearing} // row 4 overrides the canopy lines
	meadow := forest.Place{Text: "A sunny meadow", Traits: clearing}
	tables := loadTablesWithPlaces(t, true, meadow, burnt, findBuiltInLandmark(31).Place)
	for seed := range 20 {
		f := generateFromTables(t, forest.Options{Seed: fmt.Sprint(seed)}, tables)
		for _, p := range f.Piths {
			expected := tables.Clearings.Canopies[p.Canopy-1]
			if f.PlaceAt(p.ID).HasTrait(forest.Clearing) && !strings.Contains(p.Description, expected) {
				t.Errorf("canopy %d: got %q, expected the clearing line", p.Canopy, p.Description)
			}
		}
		if f.PlaceAt(f.Rumour.Pith).Custom && !strings.Contains(f.Rumour.Text, tables.Clearings.Hint) {
			t.Errorf("got rumour %q, expected the clearing hint", f.Rumour.Text)
		}
	}
}
