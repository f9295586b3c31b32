package tables

import (
	"slices"
	"strings"
	"testing"

	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

func TestLibrary_CoversEveryDemandAndWant(t *testing.T) {
	library, forestTables := LoadLibrary(), LoadBuiltIn()
	for id, name := range library.Factions {
		index := slices.IndexFunc(forest.AllFactions, func(f forest.Faction) bool { return f.String() == name })
		for _, text := range forestTables.Demands[forest.AllFactions[index]] {
			if !slices.ContainsFunc(library.GetProfile(id).Demands, func(demand *content.Demand) bool {
				return demand.Demand != "" && strings.HasPrefix(text, demand.Demand)
			}) {
				t.Errorf("got no situation for the demand %q of %s, expected one", text, id)
			}
		}
	}
	for _, want := range forestTables.Wants {
		if library.WantByFoundText[want.Found] == nil {
			t.Errorf("got no situation for the want %q, expected one", want.Text)
		}
	}
	if got := len(library.Pacts); got < 12 {
		t.Errorf("got %d pacts, expected at least 12", got)
	}
}

func TestLibrary_GoalsNameFloorPathTypes(t *testing.T) {
	for _, profile := range LoadLibrary().Profiles {
		for _, goal := range profile.Goals {
			isNamed := func(pathType forest.PathType) bool { return pathType.String() == goal.Path && !pathType.IsLink() }
			if goal.Change == content.OpenPath && !slices.ContainsFunc(forest.PathTypes, isNamed) {
				t.Errorf("%s: got path %q, expected a type of path on the floor", goal.ID, goal.Path)
			}
		}
	}
}
