package rules_test

import (
	"math"
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/dice"
)

func TestComputeOdds_MatchesSimulation(t *testing.T) {
	const trialCount = 5000
	for name, fx := range map[string]*fixture{
		"at a pith": newFixtureAt(t, ford, mortal, newSheetWithParanoia(6), newSheetWithParanoia(3)).
			mustApply(setEnmity(7)),
		"all at risk":   newFixtureAt(t, ford, newSheetWithParanoia(4)).mustApply(setEnmity(16)),
		"in a clearing": newFixtureAt(t, glade, newSheetWithParanoia(2)),
		"hidden":        newFixtureAt(t, ford, mortal).mustApply(setEnmity(9), rules.SetHidden{Hidden: true}),
		"lost, clock 2": newFixtureAt(t, ford, newSheetWithParanoia(12), newSheetWithParanoia(9)).
			mustApply(setEnmity(12), leavePath, setClock(2)),
		"two groups": newFixtureAt(t, ford, mortal, mortal).mustApply(campfire, newSplitAction(briar), setEnmity(2)),
	} {
		odds, roller := fx.View().ComputeOdds(fx.View().FindGroupID(ash)), dice.NewSeededRoller(name)
		for kind, forecast := range map[rules.CampKind]rules.NightForecast{rules.Fire: odds.Fire, rules.NoFire: odds.NoFire} {
			assertNear := func(label string, exact, total, tolerance float64) {
				if math.Abs(exact-total/trialCount) > tolerance {
					t.Errorf("%s, %s: got %s %.3f, expected %.3f", name, kind, label, total/trialCount, exact)
				}
			}
			var hunts float64
			losses, bolemen := make([]float64, len(forecast.Characters)), make([]float64, len(forecast.Characters))
			for range trialCount {
				c := applyConfirmed(t, fx.Campaign, roller, rules.MakeCamp{ActorID: ash, Kind: kind})
				if c.Day == fx.Day {
					c = applyConfirmed(t, c, roller, callDawn)
				}
				if c.Enmity != forecast.Enmity {
					t.Fatalf("%s, %s: got enmity %d, expected %d", name, kind, c.Enmity, forecast.Enmity)
				}
				if c.Hunt {
					hunts++
				}
				for i, s := range forecast.Characters {
					character := c.AllCharacters()[i]
					losses[i] += float64(s.Paranoia - character.Paranoia)
					if character.Fate == rules.Boleman {
						bolemen[i]++
					}
				}
			}
			assertNear("hunt chance", forecast.HuntChance, hunts, 0.025)
			for i, s := range forecast.Characters {
				assertNear(s.Name+" mean loss", s.MeanLoss, losses[i], 0.12)
				assertNear(s.Name+" boleman chance", s.BolemanChance, bolemen[i], 0.025)
			}
		}
	}
}

func TestComputeOdds_ExpectedEscapesMatchesSimulation(t *testing.T) {
	const expectedMean, trials = 6.190195, 4000
	lost := newFixtureAt(t, ford, mortal).mustApply(leavePath)
	if exact := lost.View().ComputeOdds(1).ExpectedEscapes; math.Abs(exact-expectedMean) > 1e-6 {
		t.Errorf("got ExpectedEscapes %f, expected %f", exact, expectedMean)
	}
	roller, escapes := dice.NewSeededRoller("escapes"), 0
	for range trials {
		for c := lost.Campaign; c.Groups[0].LocationKind == rules.LocationLost; escapes++ {
			c = applyConfirmed(t, c, roller, tryEscape(rules.Climb))
			c.Characters[0].Daily = rules.DailyState{}
		}
	}
	if mean := float64(escapes) / trials; math.Abs(mean-expectedMean) > 0.06 {
		t.Errorf("got a simulated mean of %f, expected %f", mean, expectedMean)
	}
}
