package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestTravel_AllowsTwoMovesPerDayIncludingEntry(t *testing.T) {
	fx := newFixture(t, mortal).mustApply(travelTo(gate), travelEast)
	fx.assertEqual("pith", fx.Groups[0].Pith, ford)
	fx.assertRefused(travelEast, "no moves left")
	fx.mustApply(campfire).assertEqual("moves", fx.getScene(ash).MovesLeft, 2)
}

func TestTravel_AllowsFourMovesIfAllAreFriends(t *testing.T) {
	fx := newFixture(t, friend, friend)
	fx.assertEqual("moves", fx.getScene(ash).MovesLeft, 4)
	fx.addCharacter(mortal).assertEqual("moves", fx.getScene(ash).MovesLeft, 2)
	fx.mustApply(rules.RetireCharacter{CharacterID: cole}, travelTo(gate), travelEast, travelEast, travelEast)
	fx.assertRefused(travelEast, "no moves left")
}

func TestTravel_EntersAndLeavesOnlyByEntrance(t *testing.T) {
	fx := newFixture(t, mortal)
	fx.assertRefused(travelTo(ford), "no such place")
	fx.assertRefused(travelEast, "No path here")
	fx.mustApply(travelTo(stile)).assertRefused(travelTo(gate), "no way to Gate")
	fx.mustApply(travelTo(outside)).assertEqual("pith", fx.Groups[0].Pith, outside)
}

func TestTravel_FollowsShortestKnownRouteUntilMovesRunOut(t *testing.T) {
	fx := newFixtureAt(t, mire, mortal)
	fx.assertEqual("moves out", fx.getScene(ash).ExitDistance, 3)
	fx.mustApply(travelTo(outside)).assertEqual("pith", fx.Groups[0].Pith, gate)
	fx.assertEqual("TravelInterrupted", listEvents[rules.TravelInterrupted](fx), []rules.TravelInterrupted{
		{RemainingMoves: 1},
	})
}

func TestTravel_StopsAtPithRuledByWolves(t *testing.T) {
	fx := newFixtureAt(t, library, friend).mustApply(travelTo(gate))
	fx.assertEqual("pith", fx.Groups[0].Pith, den)
	fx.assertEqual("moves", fx.getScene(ash).MovesLeft, 3)
}

func TestScene_OmitsDestinationOfUnexploredExit(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal)
	exits := fx.getScene(ash).Exits
	fx.assertEqual("unexplored", []*rules.PithSummary{exits[0].To, exits[1].To}, []*rules.PithSummary{nil, nil})
	fx.assertEqual("explored exit", exits[2].To.Name, "Gate")
}

func TestTravel_ChargesDarknessOncePerDay(t *testing.T) {
	fx := newFixture(t, mortal, elf).mustApply(travelTo(gate), travelEast)
	fx.assertParanoia(23, 23)
	fx.mustApply(campfire, travelEast).assertParanoia(22, 22)
}
