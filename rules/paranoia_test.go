package rules_test

import (
	"slices"
	"testing"

	"forestdeep/rules"
)

func TestColdNight_RollsD4PerCharacter(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal, mortal)
	fx.queueRolls(2, 4).mustApply(coldCamp).assertParanoia(22, 20)
	fx.mustApply(campfire).assertParanoia(22, 20)
}

func TestColdNight_CostsNoParanoiaInClearing(t *testing.T) {
	newFixtureAt(t, glade, newSheetWithParanoia(2)).mustApply(coldCamp).assertParanoia(2)
}

func TestParanoiaLoss_DoublesIfBelowThresholdBeforeLoss(t *testing.T) {
	fx := newFixtureAt(t, gate, newSheetWithParanoia(10), newSheetWithParanoia(11), newSheetWithParanoia(9))
	fx.mustApply(travelEast)
	fx.assertParanoia(9, 10, 7)
	fx.queueRolls(3, 3, 3).confirmAndApply(coldCamp)
	fx.assertParanoia(3, 7, 1)
}

func TestMakeCamp_ListsRisksInConfirmation(t *testing.T) {
	fx := newFixtureAt(t, gate, newSheetWithParanoia(9), newSheetWithParanoia(8), newSheetWithParanoia(5),
		newSheetWithParanoia(2))
	fx.assertEqual("risks", fx.confirmAndApply(coldCamp).Risks, []rules.Risk{
		{Name: "Briar", Paranoia: 8, Faces: 1, Sides: 4}, {Name: "Cole", Paranoia: 5, Faces: 2, Sides: 4},
		{Name: "Dunn", Paranoia: 2, Faces: 4, Sides: 4},
	})
}

func TestParanoiaLoss_MakesBolemanAtZero(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, newSheetWithParanoia(2))
	fx.confirmAndApply(travelTo(outside))
	fx.assertEqual("fate", fx.AllCharacters()[1].Fate, rules.Boleman)
	fx.assertEqual("pith", fx.Groups[0].Pith, gate)
	fx.assertRefused(rules.Forage{ActorID: briar}, "has left play")
}

func TestCampaign_KeepsEnmityAndMapAfterLastCharacterLeaves(t *testing.T) {
	fx := newFixtureAt(t, ford, newSheetWithParanoia(2)).mustApply(setEnmity(4))
	fx.confirmAndApply(coldCamp)
	fx.addCharacter(friend).mustApply(rules.Travel{ActorID: briar, To: rules.Destination{Pith: ford}}).assertEnmity(4)
}

func TestRecoverParanoia_AddsOnePerNightOutside(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).queueRolls(3).mustApply(coldCamp, travelTo(outside), coldCamp)
	fx.assertParanoia(21)
	fx.mustApply(rules.CallDawn{Days: 9}).assertParanoia(24)
}

func TestTravel_MarksPithVisitedEvenIfNoMemberSurvives(t *testing.T) {
	fx := newFixtureAt(t, gate, newSheetWithParanoia(2))
	fx.confirmAndApply(travelEast)
	fx.assertEqual("visited", slices.Contains(fx.Visited, ford), true)
}

func TestParanoiaLoss_DoublesAgainWhenLost(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, newSheetWithParanoia(9)).mustApply(leavePath, tryEscape(rules.Wander))
	fx.assertParanoia(22, 5)
	fx.queueRolls(3, 1).confirmAndApply(coldCamp)
	fx.assertParanoia(16, 1)
}
