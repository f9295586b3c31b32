package rules_test

import (
	"slices"
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

func TestTravel_StartsGuardFightAtThePrize(t *testing.T) {
	for _, testCase := range []struct {
		ruler    forest.Faction
		standing int
		expected []content.FactionID // the faction of each fight
	}{
		{forest.NoFaction, 0, []content.FactionID{""}},
		{forest.Ants, 0, []content.FactionID{"ants"}},
		{forest.Ants, 1, nil},
	} {
		fx := newPrizeFixture(t, ford)
		fx.RumourFound, fx.Forest.Pith(glade).Faction = false, testCase.ruler
		index := slices.IndexFunc(fx.Factions, func(faction rules.Faction) bool { return faction.ID == "ants" })
		fx.Factions[index].Standing = testCase.standing
		fx.mustApply(travelEast)
		var factionIDs []content.FactionID
		if fight := fx.Groups[0].Fight; fight != nil {
			factionIDs = append(factionIDs, fight.Species.Faction)
		}
		fx.assertEqual("guard's faction", factionIDs, testCase.expected)
	}
}
