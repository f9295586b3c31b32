package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestRollHunt_ProbabilityIsEnmityOverTwenty(t *testing.T) {
	for enmity := 1; enmity <= 25; enmity++ {
		hunts := 0
		for face := 1; face <= 20; face++ {
			if newFixtureAt(t, glade, mortal).mustApply(setEnmity(enmity)).queueRolls(face).mustApply(coldCamp).Hunt {
				hunts++
			}
		}
		if hunts != min(enmity, 20) {
			t.Errorf("enmity %d: got a hunt on %d faces, expected %d", enmity, hunts, min(enmity, 20))
		}
	}
}

func TestRollHunt_IsSkippedAtZeroEnmityOrOutside(t *testing.T) {
	for _, fx := range []*fixture{newFixtureAt(t, glade, mortal), newFixture(t, mortal).mustApply(setEnmity(30))} {
		fx.mustApply(coldCamp).assertEqual("HuntRolled count", len(listEvents[rules.HuntRolled](fx)), 0)
	}
}

func TestHunt_EndsAtDawn(t *testing.T) {
	fx := newFixtureAt(t, glade, mortal).mustApply(rules.SetHunt{Active: true}, coldCamp)
	fx.assertEqual("hunt", fx.Hunt, false)
	fx.assertRefused(rules.SetHunt{}, "no hunt to end")
}

func TestRollTracking_ThresholdIncreasesPerTwentyEnmity(t *testing.T) {
	for enmity, threshold := range map[int]int{0: 1, 19: 1, 20: 2, 59: 3, 100: 6} {
		for face := 1; face <= 6; face++ {
			fx := newFixtureAt(
				t,
				gate,
				mortal,
			).mustApply(setEnmity(enmity)).
				queueRolls(face).
				mustApply(rules.SetHunt{Active: true})
			fx.assertEqual("audience", fx.records[1].Audience, rules.GM)
			fx.mustApply(travelEast).assertEqual("found", fx.getScene(ash).Halt == rules.HaltWolves, face <= threshold)
		}
	}
}

func newTrackedFixture(t *testing.T) *fixture {
	return newFixtureAt(t, gate, mortal).queueRolls(1).mustApply(rules.SetHunt{Active: true})
}

func TestHunt_HaltsGroupUntilReleased(t *testing.T) {
	fx := newTrackedFixture(t).mustApply(travelEast)
	fx.assertRefused(travelEast, "The Wolves are upon you")
	fx.assertRefused(campfire, "The Wolves are upon you")
	fx.confirmAndApply(commitDeed(rules.KillWolf))
	fx.mustApply(rules.ReleaseHold{}, travelEast)
	fx.assertEqual("found again", fx.getScene(ash).Halt == rules.HaltWolves, false)
}

func TestHunt_DelaysNightForGroupFoundAtCamp(t *testing.T) {
	for _, resume := range []func(*fixture){
		func(fx *fixture) { fx.mustApply(rules.ReleaseHold{}) },
		func(fx *fixture) { fx.confirmAndApply(callDawn) },
	} {
		fx := newTrackedFixture(t).mustApply(campfire)
		fx.assertEqual("day", fx.Day, 1)
		resume(fx)
		fx.assertEqual("day", fx.Day, 2)
		fx.assertEnmity(5)
	}
}

func TestHunt_FindsTrackedGroupBeforeItLeaves(t *testing.T) {
	fx := newTrackedFixture(t).mustApply(travelTo(outside))
	fx.assertEqual("pith, moves", []int{int(fx.Groups[0].Pith), fx.getScene(ash).MovesLeft}, []int{int(gate), 2})
	fx.mustApply(rules.ReleaseHold{}, travelTo(outside))
}

func TestRollTracking_IsDeferredWhileHidden(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).mustApply(rules.SetHidden{Hidden: true}, rules.SetHunt{Active: true})
	fx.assertEqual("TrackingRolled count", len(listEvents[rules.TrackingRolled](fx)), 0)
	fx.queueRolls(1).mustApply(travelEast, travelEast)
	fx.assertEqual("found", fx.getScene(ash).Halt == rules.HaltWolves, true)
}

func TestRollOpinion_Uses2d6MinusEnmity(t *testing.T) {
	for enmity, expected := range []rules.Opinion{
		rules.Loving, rules.Gentle, rules.Gentle, rules.Gentle, rules.Wary, rules.Wary, rules.Wary,
		rules.Cold, rules.Cold, rules.Cold, rules.Hostile, rules.Hostile,
	} {
		fx := newFixture(t, mortal).mustApply(setEnmity(enmity)).queueRolls(6, 6).mustApply(rules.RollOpinion{})
		fx.assertEqual("opinion", listEvents[rules.OpinionRolled](fx)[0].Opinion, expected)
	}
}

func TestRollOpinion_IsHostileWithoutRollDuringHunt(t *testing.T) {
	fx := newFixture(t, mortal).mustApply(rules.SetHunt{Active: true}, rules.RollOpinion{})
	fx.assertEqual("records", fx.records, []rules.EventRecord{
		{Event: rules.OpinionRolled{Opinion: rules.Hostile}, Day: 1},
	})
}

func TestTravel_RollsOpinionOnFirstDailyEntryToWolfPith(t *testing.T) {
	fx := newFixtureAt(t, glade, friend)
	fx.mustApply(travelEast).assertEqual("opinions", len(listEvents[rules.OpinionRolled](fx)), 1)
	fx.mustApply(travelTo(glade), travelEast).assertEqual("opinions", len(listEvents[rules.OpinionRolled](fx)), 0)
	fx.mustApply(travelTo(glade), coldCamp, travelEast)
	fx.assertEqual("opinions", len(listEvents[rules.OpinionRolled](fx)), 1)
}
