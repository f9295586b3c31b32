package rules_test

import (
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/content"
)

func TestExplore_IsRefusedInClassicModeAndAfterChoice(t *testing.T) {
	newFixtureAt(t, ford, mortal).assertRefused(explore, "classic")
	fx := newSituationFixture(t, mortal).mustApply(explore)
	fx.assertRefused(explore, "being explored already")
	fx.assertRefused(chooseNumber(2), "do not have what that costs")
	fx.assertRefused(chooseNumber(3), "needs a key")
	fx.assertRefused(chooseNumber(4), "not one of the choices")
	fx.mustApply(chooseNumber(0), explore).queueRolls(13, 3).mustApply(chooseNumber(1)).assertParanoia(21)
	fx.assertRefused(explore, "shown you what it has")
}

func TestCheck_PassesOnExactlyTheStatedFaces(t *testing.T) {
	for _, wisdom := range []int{1, 7, 19, 20, 30} {
		fx := newSituationFixture(t, mortal, modifySheet(mortal, func(s *rules.Sheet) { s.Wisdom = wisdom }))
		before, passCount := fx.mustApply(explore).Campaign, 0
		stated := fx.getScene(ash).Situation.Choosers[0][1].PassingFaces
		for face := 1; face <= rules.CheckDie; face++ {
			fx.Campaign = before
			fx.queueRolls(face).mustApply(rules.Choose{ActorID: briar, Number: 1})
			if listEvents[rules.CheckRolled](fx)[0].Passed {
				passCount++
			}
		}
		fx.assertEqual("passing and stated faces", []int{passCount, stated}, []int{min(wisdom, 19), min(wisdom, 19)})
	}
}

func TestParanoiaEffect_IsMultipliedAndStopsAtOne(t *testing.T) {
	fx := newSituationFixture(t, newSheetWithParanoia(9)).mustApply(explore)
	fx.queueRolls(20, 2).mustApply(chooseNumber(1)).assertParanoia(5)
	loss := rules.Effect{Kind: content.Paranoia, Dice: content.Dice{Bonus: 9}, Negative: true}
	fx.mustApply(rules.ApplyEffect{CharacterID: ash, Effect: loss}).assertParanoia(1)
}

func TestShelter_MakesNightFreeOncePerPith(t *testing.T) {
	fx := newSituationFixture(t, mortal).mustApply(explore).queueRolls(1).mustApply(chooseNumber(1))
	fx.assertEqual("standings", fx.View().ListStandings(), []rules.StandingView{{Name: "the Ants", Standing: 1}})
	fx.mustApply(campfire).assertParanoia(24)
	fx.assertEnmity(0)
	fx.mustApply(applyTargeted(content.Shelter, "tonight"))
	fx.assertEqual("events", listEvents[rules.ShelterOffered](fx), []rules.ShelterOffered{{Refused: true}})
}

func TestBindingSituation_BlocksTravelAndOneScheduledDawn(t *testing.T) {
	fx := newSituationFixture(t, mortal).mustApply(setSupplies(1, 0), setSchedule, explore, chooseNumber(2))
	fx.assertRefused(travelEast, "cannot walk away")
	fx.assertRefused(chooseNumber(0), "cannot walk away")
	fx.mustApply(scheduledDawn).assertEqual("blocker", fx.DawnSchedule.Blocker, rules.BlockedByChoice)
	fx.mustApply(scheduledDawn).assertEqual("day", fx.Day, 2)
	fx.assertEqual("choices", listEvents[rules.ChoiceMade](fx), []rules.ChoiceMade{{Name: "Ash", Label: "Wait"}})
}

func TestChoose_IsPutToVoteAndRolledByFirstVoter(t *testing.T) {
	fx := newSituationFixture(t, mortal, mortal, mortal).setHouseRule(rules.MajorityDecides)
	fx.mustApply(explore, rules.Choose{ActorID: briar, Number: 1})
	fx.assertEqual("check count", len(listEvents[rules.CheckRolled](fx)), 0)
	fx.mustApply(chooseNumber(1)).assertEqual("name", listEvents[rules.CheckRolled](fx)[0].Name, "Briar")
}

func TestItems_FollowBearerAndPassToSurvivor(t *testing.T) {
	key := rules.ApplyEffect{CharacterID: briar, Effect: rules.Effect{Kind: content.GainItem, Target: "key"}}
	fx := newSituationFixture(t, mortal, mortal).mustApply(key, newSplitAction(briar))
	fx.assertEqual("item counts", []int{len(fx.getScene(ash).Items), len(fx.getScene(briar).Items)}, []int{0, 1})
	fx.mustApply(rules.Regroup{ActorID: ash}, rules.RetireCharacter{CharacterID: briar})
	fx.assertEqual("bearer", fx.getScene(ash).Items[0].BearerName, "Ash")
	fx.mustApply(explore, useItem("key"), chooseNumber(1))
	fx.assertEqual("roll", listEvents[rules.CheckRolled](fx)[0].Roll, 0)
	fx.assertRefused(useItem("key"), "Nobody in the group carries")
}

func TestGainItem_DropsOldestBeyondLimit(t *testing.T) {
	fx := newSituationFixture(t, mortal).mustApply(applyTargeted(content.GainItem, "gift"))
	for range rules.MaxItems {
		fx.mustApply(applyTargeted(content.GainItem, "key"))
	}
	fx.assertEqual("events", listEvents[rules.ItemLost](fx), []rules.ItemLost{{ItemName: "a gift", Dropped: true}})
}

func TestPrize_IsGainedAtRumourAndWorksOncePerDay(t *testing.T) {
	fx := newSituationFixture(t, mortal)
	fx.RumourFound = false
	fx.queueRolls(6).mustApply(travelEast)
	fx.mustApply(rules.ResolveFight{ActorID: ash, Result: rules.Stopped, ByGM: true}, useItem("chart"))
	fx.assertEqual("revealed", listEvents[rules.PithsRevealed](fx)[0].Names, []string{"Den", "Library", "Mire"})
	fx.assertRefused(useItem("chart"), "after dawn")
	fx.mustApply(callDawn, useItem("chart"))
}

func TestHalveFogItem_StrikesOutOnlyWrongPaths(t *testing.T) {
	fx := newSituationFixture(t, mortal).mustApply(applyTargeted(content.GainItem, "thread"))
	fx.assertRefused(useItem("thread"), "Keep it")
	fx.queueRolls(2).mustApply(callFog).queueRolls(1, 1).mustApply(useItem("thread"))
	fx.assertEqual("struck paths", listEvents[rules.FogPathsStruck](fx)[0].Paths, []int{1, 3})
	fx.assertRefused(choosePath(1), "struck out")
}

func TestPact_GivesBoonIfKeptAndPenaltyIfBroken(t *testing.T) {
	offer := applyTargeted(content.Pact, content.TargetOffer)
	fx := newSituationFixture(t, mortal).mustApply(setEnmity(15), offer, chooseNumber(1))
	sworn := fx.Campaign
	fx.mustApply(rules.SetHouseRule{Rule: rules.FoundByGM}, callDawn)
	fx.assertEqual("nights left", fx.getScene(ash).Pact.NightsLeft, 1)
	fx.mustApply(callDawn).assertEnmity(5)
	fx.mustApply(offer).assertEqual("refusal count", len(listEvents[rules.PactUnavailable](fx)), 1)

	fx.Campaign = sworn
	fx.queueRolls(6).mustApply(campfire).assertEnmity(30)
}

func TestPauseForSituations_HaltsOnlyWithGMAtHand(t *testing.T) {
	fx := newSituationFixture(t, mortal).setHouseRule(rules.PauseForSituations).mustApply(explore, chooseNumber(0))
	fx.gmAtHand = true
	fx.mustApply(explore).assertRefused(chooseNumber(1), "The GM is looking")
	fx.mustApply(rules.ReleaseHold{}, chooseNumber(1))
}

func TestClue_RevealsTheWayOutOnceTheRumourIsFound(t *testing.T) {
	fx := newSituationFixture(t, mortal)
	fx.RumourFound = true
	clue := rules.Effect{Kind: content.Clue, Dice: content.Dice{Bonus: 3}}
	fx.mustApply(rules.ApplyEffect{CharacterID: ash, Effect: clue})
	fx.assertEqual("reveals and clues",
		[]int{len(listEvents[rules.PithsRevealed](fx)), len(listEvents[rules.AmountChanged](fx))}, []int{1, 0})
}
