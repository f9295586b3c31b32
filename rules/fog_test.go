package rules_test

import (
	"fmt"
	"math"
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/dice"
)

var (
	turnBack = rules.TurnBack{ActorID: ash}
	stay     = rules.TurnBack{ActorID: ash, Stay: true}
	callFog  = rules.CallFog{}
	liftFog  = rules.LiftFog{}
)

func choosePath(path int) rules.ChoosePath { return rules.ChoosePath{ActorID: ash, Path: path} }
func releaseGrip(character rules.CharacterID) rules.Action {
	return rules.SetGrip{CharacterID: character, Grip: rules.Loose}
}
func endFight(character rules.CharacterID, method rules.FightOutcome) rules.Action {
	return rules.EndFight{CharacterID: character, Outcome: method}
}

func (fx *fixture) assertFogPathCount(expected int) {
	fx.Helper()
	paths := 0
	if fog := fx.getScene(ash).Fog; fog != nil {
		paths = fog.PathCount
	}
	fx.assertEqual("PathCount", paths, expected)
}

func TestFog_BlocksActionsAndDawn(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal).mustApply(leavePath, callFog)
	for _, action := range []rules.Action{
		travelEast, campfire, tryEscape(rules.Climb), leavePath, rules.Forage{ActorID: ash},
	} {
		fx.assertRefused(action, "The Fog is all around")
	}
	fx.assertRefused(callDawn, "No dawn comes")
	fx.mustApply(liftFog, callDawn)
}

func TestFog_PathCountIncreasesToEight(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal)
	for i, paths := range []int{4, 6, 8, 8} {
		fx.mustApply(callFog).assertFogPathCount(paths)
		fx.assertRefused(choosePath(paths+1), fmt.Sprint("from 1 to ", paths))
		fx.mustApply(choosePath(fx.Groups[0].Fog.CorrectPath))
		fx.assertEqual("bonus", fx.Characters[0].Creature.Bonus, min(i, 2))
		fx.mustApply(endFight(ash, rules.DrivenOff)).assertLocations("Ford")
	}
	fx.assertEqual("moves left", fx.getScene(ash).MovesLeft, 2)
}

func TestFog_PathCountUsesMaxFogCountOfHoldingMembers(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal)
	fx.mustApply(rules.OverrideCharacter{CharacterID: briar, FogCount: new(2)}, callFog)
	fx.assertFogPathCount(8)
	fx.mustApply(releaseGrip(briar)).assertFogPathCount(4)
}

func TestFog_CorrectPathIsUniform(t *testing.T) {
	const trials = 6000
	roller := dice.NewSeededRoller("paths")
	for fogCount, paths := range []float64{4, 6, 8} {
		fx := newFixtureAt(t, ford, mortal).mustApply(rules.OverrideCharacter{CharacterID: ash, FogCount: &fogCount})
		start, correctCount := fx.Campaign, 0.0
		for range trials {
			if applyConfirmed(t, start, roller, callFog, choosePath(2)).Groups[0].Pith == ford {
				correctCount++
			}
		}
		if math.Abs(correctCount/trials-1/paths) > 0.015 {
			t.Errorf("got %v correct of %d, expected 1 in %v", correctCount, trials, paths)
		}
	}
}

func TestEndFight_LiftsFogAfterLastFight(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal, mortal)
	fx.mustApply(callFog, choosePath(1), endFight(briar, rules.Dragged), endFight(cole, rules.Killed))
	fx.assertLocations("Ford", "Glade")
	fx.assertEqual("Fogs", []bool{fx.getScene(ash).Fog != nil, fx.getScene(briar).Fog != nil}, []bool{true, false})
	fx.mustApply(endFight(ash, rules.DrivenOff), callDawn).assertEqual("fate", fx.AllCharacters()[2].Fate, rules.Slain)

	newFixtureAt(t, ford, mortal, mortal).
		mustApply(leavePath, setClock(5), callFog, choosePath(1), endFight(ash, rules.Dragged)).
		assertLocations("lost 20", "lost 5")
}

func TestRegroup_CancelsCampInFog(t *testing.T) {
	fx := newFixtureAt(t, glade, newSheetWithParanoia(2), mortal)
	fx.mustApply(newSplitAction(briar), rules.MakeCamp{ActorID: briar, Kind: rules.NoFire})
	fx.mustApply(rules.CallFog{CharacterID: ash}, choosePath(1), rules.Regroup{ActorID: briar},
		endFight(ash, rules.Dragged))
	fx.assertEqual("day", fx.Day, 1)
}
