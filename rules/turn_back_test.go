package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestTurnBack_StartsFogAtDawnEvenAfterStay(t *testing.T) {
	fx := newFixtureAt(t, glade, mortal).mustApply(turnBack, stay)
	fx.assertFogPathCount(0)
	fx.mustApply(coldCamp).assertFogPathCount(4)
	fx.mustApply(liftFog, coldCamp).assertFogPathCount(0)
}

func TestCallDawn_ResetsReturnStateOutside(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).mustApply(callFog, liftFog, turnBack, travelTo(outside), callDawn)
	fx.assertFogPathCount(0)
	fx.assertEqual("TurnBackState", fx.Characters[0].Return, rules.TurnBackState{})
}

func TestTravel_StartsFogAtLayersByHouseRule(t *testing.T) {
	for rule, expected := range map[rules.HouseRule][]int{
		rules.LayersOnce: {4, 0, 6}, rules.LayersAlways: {4, 6, 8}, rules.LayersNever: {0, 0, 0},
	} {
		fx := newFixtureAt(t, den, friend).setHouseRule(rule).mustApply(turnBack)
		for i, actions := range [][]rules.Action{{travelTo(glade)}, {travelTo(den), travelTo(glade)}, {travelTo(ford)}} {
			fx.mustApply(actions...).assertFogPathCount(expected[i])
			if expected[i] > 0 {
				fx.mustApply(liftFog)
			}
		}
	}
}

func TestTravel_AsksIfLeavingAtShallowerLayer(t *testing.T) {
	fx := newFixtureAt(t, den, friend).mustApply(travelTo(gate))
	fx.assertLocations("Glade")
	fx.assertEqual("AskedIfLeaving", fx.getScene(ash).AskedIfLeaving, true)
	fx.mustApply(stay).assertEqual("audience", findAudience[rules.LeavingDenied](fx), rules.GM)
	fx.mustApply(travelTo(ford), turnBack).assertEqual("FogDue", fx.getScene(ash).FogDue, true)
	fx.assertEqual("LeavingDenied count", len(listEvents[rules.LeavingDenied](fx)), 0)
}

func TestTravel_DefersFogWhenMergingIntoOpenFog(t *testing.T) {
	fx := newFixtureAt(t, den, mortal, mortal)
	fx.mustApply(newSplitAction(briar), travelTo(glade), rules.CallFog{CharacterID: ash}, rules.TurnBack{ActorID: briar})
	fx.Characters[1].Return.FogDue = false
	fx.mustApply(moveBriar("B")).assertEqual("FogDue", fx.getScene(briar).FogDue, true)
}
