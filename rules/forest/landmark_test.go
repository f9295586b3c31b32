package forest_test

import (
	"slices"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules/forest"
)

func TestGenerate_LandmarkDistributionIsUniform(t *testing.T) {
	rows := histogram[forest.Row]{}
	for _, f := range generateForests(t, 1500, forest.Options{Size: forest.Small, Entrances: 1}) {
		ruled := slices.ContainsFunc(f.Piths, func(p forest.Pith) bool {
			return p.Faction != forest.NoFaction && p.Distance > 0
		})
		for _, p := range f.Piths {
			if !ruled && p.Place != 0 && p.Distance > 0 { // factions would bias the selection
				rows[p.Place]++
			}
		}
	}
	if len(rows) != 41 {
		t.Errorf("got %d distinct places, expected 41", len(rows))
	}
	for row := range rows {
		rows.assertFrequency(t, "place", row, 1.0/41)
	}
}

func assertLandmarksSuitFactions(t *testing.T, f *forest.Forest, o forest.Options) {
	for _, p := range f.Piths {
		lacksLandmark := p.Place == 0 && o.Factions != forest.Territories
		if p.Faction != forest.NoFaction && (lacksLandmark || !f.PlaceAt(p.ID).SuitsFaction(p.Faction)) {
			t.Errorf("%s rule pith %d with place %d, expected a compatible place", p.Faction, p.ID, p.Place)
		}
	}
}

func assertNoAvoidableLandmarkRepeats(t *testing.T, f *forest.Forest, _ forest.Options) {
	useCounts := histogram[forest.Row]{}
	for _, p := range f.Piths {
		useCounts[p.Place]++
	}
	for _, unused := range tables.LoadBuiltIn().Landmarks {
		if useCounts[unused.Row] > 0 {
			continue
		}
		eligibleCounts := histogram[forest.Row]{}
		for _, p := range f.Piths {
			if p.Place != 0 && (p.Faction == forest.NoFaction || unused.SuitsFaction(p.Faction)) {
				eligibleCounts[p.Place]++
			}
		}
		for row, piths := range eligibleCounts {
			if piths > 1 {
				t.Errorf("place %d is repeated while place %d is unused", row, unused.Row)
			}
		}
	}
}
