package forest_test

import (
	"testing"

	"forestdeep/rules/forest"
)

func TestGenerate_FactionFrequencyMatchesMode(t *testing.T) {
	for mode, probability := range map[forest.FactionMode]float64{forest.Sparse: 0.2, forest.Lively: 0.5} {
		ruled, factionCounts := histogram[bool]{}, histogram[forest.Faction]{}
		for _, f := range generateForests(t, 300, forest.Options{Factions: mode}) {
			for _, p := range f.Piths {
				if p.ID == f.FindLibrary() {
					continue
				}
				ruled[p.Faction != forest.NoFaction]++
				factionCounts[p.Faction]++
			}
		}
		ruled.assertFrequency(t, string(mode), true, probability)
		delete(factionCounts, forest.NoFaction)
		for faction := forest.Wolves; faction <= forest.Elves; faction++ {
			factionCounts.assertFrequency(t, string(mode), faction, 1.0/8)
		}
	}
}

func TestGenerate_TerritoryIsWithinTwoPathsOfHome(t *testing.T) {
	for _, f := range generateForests(t, 50, forest.Options{Size: forest.Large, Factions: forest.Territories}) {
		territories := map[forest.Faction][]forest.PithID{}
		for _, p := range f.Piths {
			territories[p.Faction] = append(territories[p.Faction], p.ID)
		}
		delete(territories, forest.NoFaction)
		for faction, territory := range territories {
			if !hasHome(f, territory) {
				t.Errorf("seed %s: %s rule %v, expected a home within two paths of all of them", f.Seed, faction, territory)
			}
		}
	}
}

func hasHome(f *forest.Forest, territory []forest.PithID) bool {
	for _, home := range territory {
		steps, furthest := computeDistances(f, home, allowAnyExit), 0
		for _, id := range territory {
			furthest = max(furthest, steps[id])
		}
		if furthest <= 2 && f.Pith(home).Place != 0 {
			return true
		}
	}
	return false
}

// The Library is the only home that a generated forest identifies, so this samples its neighbours when no other faction
// is near.
func TestGenerate_TerritoryClaimProbability(t *testing.T) {
	claimed := map[int]histogram[bool]{1: {}, 2: {}}
	for _, f := range generateForests(t, 400, forest.Options{Size: forest.Massive, Factions: forest.Territories}) {
		hasOtherFactionNearby := false
		for _, p := range f.Piths {
			hasOtherFactionNearby = hasOtherFactionNearby || p.Distance <= 3 && p.Faction > forest.Wolves
		}
		for _, p := range f.Piths {
			if count, near := claimed[p.Distance]; near && !hasOtherFactionNearby {
				count[p.Faction == forest.Wolves]++
			}
		}
	}
	claimed[1].assertFrequency(t, "one path from home", true, 0.5)
	claimed[2].assertFrequency(t, "two paths from home", true, 0.25)
}
