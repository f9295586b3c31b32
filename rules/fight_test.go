package rules_test

import (
	"fmt"
	"math"
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/dice"
)

var (
	nextRound  = rules.FightRound{ActorID: ash}
	fightItOut = rules.FightRound{ActorID: ash, AutoResolve: true}
)

func applyEffectToAsh(kind content.EffectKind, target string, amount int) rules.ApplyEffect {
	return rules.ApplyEffect{
		CharacterID: ash, Effect: rules.Effect{Kind: kind, Target: target, Dice: content.Dice{Bonus: amount}},
	}
}

func chooseTactic(tactic rules.Tactic, ids ...rules.CharacterID) rules.ChooseTactic {
	return rules.ChooseTactic{CharacterIDs: ids, Tactic: tactic}
}

// newFightFixture returns a Living campaign in which sheets, at Ford, fight count foes with a wolf's stat line
// (9 hp, AC 12, +2, 1d6, morale 7), and with trick and defeat.
func newFightFixture(
	t *testing.T, trick content.Trick, defeat content.Defeat, count int, sheets ...rules.Sheet,
) *fixture {
	fx := newFixtureAt(t, ford, sheets...).mustApply(rules.SetMode{Mode: rules.Living})
	fight := fx.mustApply(applyEffectToAsh(content.Fight, "wolf", count)).Groups[0].Fight
	fight.Species.Trick, fight.Species.Defeat = trick, defeat
	for i := range fight.Foes {
		fight.Foes[i].HP, fight.Foes[i].MaxHP = 9, 9
	}
	return fx
}

// assertHP checks the hp of each living character, followed by that of each foe of the first group.
func (fx *fixture) assertHP(expected ...int) {
	fx.Helper()
	var got []int
	for _, character := range fx.Characters {
		got = append(got, character.ComputeHP())
	}
	if fight := fx.Groups[0].Fight; fight != nil {
		for _, foe := range fight.Foes {
			got = append(got, foe.HP)
		}
	}
	fx.assertEqual("hp", got, expected)
}

func (fx *fixture) assertFightResult(expected rules.FightResult) {
	fx.Helper()
	var got rules.FightResult
	for _, event := range listEvents[rules.FightEnded](fx) {
		got = event.Result
	}
	fx.assertEqual("fight result", got, expected)
}

func TestComputeCombatStats_FillsInMissingNumbers(t *testing.T) {
	for expected, sheet := range map[string]rules.Sheet{
		"{2 9 13 1 1d6} false":    {},
		"{5 23 13 3 1d8+1} false": {HD: new(5), Damage: "sword, D8 + 1"},
		"{0 3 13 0 2d4-1} false":  {HD: new(0), Damage: "2d4−1"},
		"{2 20 0 -1 3} false":     {HP: new(20), AC: new(0), Attack: new(-1), Damage: "3"},
		"{2 9 13 1 1d6} true":     {Damage: "a good 2-hander"},
		"{1 5 13 1 1d6} true":     {HD: new(1), Damage: "99999999999999999999d6"},
	} {
		if got := fmt.Sprint(sheet.ComputeCombatStats(), sheet.HasUnparsableDamage()); got != expected {
			t.Errorf("got %s, expected %s", got, expected)
		}
	}
}

func TestFightRound_AppliesEachTrick(t *testing.T) {
	for trick, test := range map[content.Trick]struct {
		foeCount   int
		rounds     [][]int // the rolls of each
		expectedHP []int
	}{
		content.Ambush:     {1, [][]int{{11, 3, 2}}, []int{6, 9}},
		content.Pack:       {2, [][]int{{2, 9, 3, 8}}, []int{6, 9, 9}},
		content.Venom:      {1, [][]int{{2, 11, 3}, {2, 2}, {2, 2}}, []int{5, 9}},
		content.Snare:      {1, [][]int{{2, 11, 3}, {2}, {11, 1, 2}}, []int{6, 8}},
		content.Regenerate: {1, [][]int{{11, 3, 2}, {2, 2}}, []int{9, 7}},
		content.Charge:     {1, [][]int{{2, 11, 3}, {2, 11, 2}}, []int{1, 9}},
	} {
		t.Run(string(trick), func(t *testing.T) {
			fx := newFightFixture(t, trick, content.Spare, test.foeCount, mortal)
			for _, rolls := range test.rounds {
				fx.queueRolls(rolls...).mustApply(nextRound)
				fx.assertEqual("unused rolls", len(fx.roller.UnusedFaces()), 0)
			}
			fx.assertHP(test.expectedHP...)
		})
	}
}

func TestFightRound_DreadCostsParanoiaButNeverTheLast(t *testing.T) {
	fx := newFightFixture(t, content.Dread, content.Spare, 1, mortal)
	fx.queueRolls(2, 11, 1).mustApply(nextRound).assertParanoia(23)
	fx.mustApply(rules.OverrideCharacter{CharacterID: ash, Paranoia: new(2)})
	fx.queueRolls(2, 11, 1).mustApply(nextRound).assertParanoia(1)
}

func TestFightRound_WinRecoversStolenGoods(t *testing.T) {
	fx := newFightFixture(t, content.Steal, content.Spare, 2, mortal)
	fx.mustApply(applyEffectToAsh(content.GainItem, "salt", 0), setSupplies(3, 0))
	for range 2 { // only each foe's first hit steals
		fx.queueRolls(2, 11, 1, 11, 1).mustApply(nextRound)
		fx.assertEqual("items and rations", []int{len(fx.Groups[0].Items), fx.Groups[0].Rations}, []int{0, 2})
	}
	fx.mustApply(rules.ResolveFight{ActorID: ash, Result: rules.Won, ByGM: true})
	fx.assertEqual("items and rations", []int{len(fx.Groups[0].Items), fx.Groups[0].Rations}, []int{1, 3})
}

func TestFightRound_TestsMoraleAtFirstLossAndAtHalf(t *testing.T) {
	strong := modifySheet(mortal, func(s *rules.Sheet) { s.Damage, s.HP = "9", new(99) })
	fx := newFightFixture(t, "", content.Spare, 5, strong)
	var testedRounds []int
	for round := 1; round <= 4; round++ {
		fx.queueRolls(20, 3, 4).mustApply(nextRound)
		if listEvents[rules.RoundsFought](fx)[0].Rounds[0].Morale != nil {
			testedRounds = append(testedRounds, round)
		}
		fx.queueRolls()
	}
	fx.assertEqual("rounds with a morale test", testedRounds, []int{1, 3})
	fx.queueRolls(20).mustApply(nextRound).assertFightResult(rules.Won)
	fx.assertEqual("beaten Wolves", fx.getScene(ash).BeatenWolves, 5)
	fx.assertEnmity(0)
}

func TestFightRound_AutoResolveStopsBelowHalf(t *testing.T) {
	fx := newFightFixture(t, "", content.Spare, 1, mortal)
	fx.queueRolls(2, 11, 4, 2, 11, 1).mustApply(fightItOut).assertHP(4, 9)
	fx.queueRolls(2, 11, 1, 2, 11, 6).mustApply(fightItOut).assertFightResult(rules.Beaten)
	fx.assertHP(1)
}

func TestChooseTactic_FleeingTakesAMajority(t *testing.T) {
	fx := newFightFixture(t, "", content.Spare, 1, mortal, mortal, mortal)
	fx.mustApply(chooseTactic(rules.Flee, ash))
	fx.queueRolls(2, 2, 1, 14).mustApply(nextRound).assertHP(9, 9, 9, 9) // Ash defends, at AC 17
	fx.mustApply(rules.OverrideCharacter{CharacterID: cole, HP: new(0)}, chooseTactic(rules.Flee, ash))
	fx.queueRolls(1, 11, 2).mustApply(chooseTactic(rules.Flee, briar)).assertFightResult(rules.Fled)
	fx.assertHP(7, 9, 1)
	fx.assertEqual("moves left", fx.getScene(ash).MovesLeft, 0)
}

func TestResolveFight_AppliesEachDefeat(t *testing.T) {
	for defeat, expected := range map[content.Defeat]string{
		content.DriveOut:   "outside, 2 alive, 0 items, 0 rations, 2 moves, Fog true",
		content.DragDeeper: "Glade, 2 alive, 2 items, 3 rations, 2 moves, Fog false",
		content.Rob:        "Ford, 2 alive, 0 items, 0 rations, 2 moves, Fog false",
		content.Abandon:    "lost, 2 alive, 2 items, 3 rations, 2 moves, Fog false",
		content.Spare:      "Ford, 2 alive, 2 items, 3 rations, 0 moves, Fog false",
		content.Kill:       "Ford, 1 alive, 2 items, 3 rations, 2 moves, Fog false",
	} {
		t.Run(string(defeat), func(t *testing.T) {
			fx := newFightFixture(t, "", defeat, 1, mortal, mortal)
			fx.mustApply(applyEffectToAsh(content.GainItem, "salt", 0), applyEffectToAsh(content.GainItem, "bone-key", 0))
			fx.mustApply(setSupplies(3, 0), rules.SetFightRule{Rule: rules.TableFights}, rules.MarkFallen{CharacterID: briar})
			scene := fx.mustApply(rules.ResolveFight{ActorID: ash, Result: rules.Beaten}).getScene(ash)
			location := map[bool]string{true: "outside", false: "lost"}[scene.IsOutside()]
			if scene.Pith != nil {
				location = scene.Pith.Name
			}
			fx.assertEqual("state", fmt.Sprintf("%s, %d alive, %d items, %d rations, %d moves, Fog %t",
				location, len(scene.Members), len(scene.Items), scene.Rations, scene.MovesLeft, scene.Fog != nil), expected)
		})
	}
}

func TestResolveFight_HalvesEnmityOfTheDrivenOut(t *testing.T) {
	fx := newFightFixture(t, "", content.DriveOut, 1, mortal).mustApply(setEnmity(41))
	fx.mustApply(rules.ResolveFight{ActorID: ash, Result: rules.Beaten, ByGM: true}).assertEnmity(21)
}

func TestTakenPrize_LiesAtAPithOfItsTaker(t *testing.T) {
	fx := newFightFixture(t, "", content.Rob, 1, mortal).mustApply(applyEffectToAsh(content.GainItem, "bone-key", 0))
	fx.queueRolls(1).mustApply(chooseTactic(rules.Yield, ash))
	fx.assertEqual("taken prizes", fx.getScene(ash).TakenPrizes, []rules.PrizeTaken{{"the bone key", "Den"}})
	scene := fx.mustApply(rules.RelocateGroup{CharacterID: ash, Pith: den}).getScene(ash)
	fx.assertEqual("items and taken prizes", []int{len(scene.Items), len(scene.TakenPrizes)}, []int{1, 0})
}

func TestUseItem_TakesTheUsersRound(t *testing.T) {
	fx := newFightFixture(t, "", content.Spare, 3, mortal, mortal)
	for _, id := range []string{"iron-nail", "heal-all", "salt", "wasp-nest", "puffball"} {
		fx.mustApply(applyEffectToAsh(content.GainItem, id, 0))
	}
	fx.assertRefused(rules.UseItem{ActorID: ash, ItemID: "salt"}, "middle of a fight")
	fx.queueRolls(3, 4).mustApply(rules.UseItem{ActorID: ash, ItemID: "iron-nail"}).assertHP(9, 9, 2, 9, 9)
	fx.assertRefused(chooseTactic(rules.Attack, ash), "spent this round")
	fx.queueRolls(2, 3).mustApply(rules.UseItem{ActorID: briar, ItemID: "wasp-nest"})
	fx.assertEqual("morale test", listEvents[rules.MoraleTested](fx), []rules.MoraleTested{{5, 2, 7, false, 3}})
	fx.assertEqual("round", fx.Groups[0].Fight.Round, 1)
	fx.mustApply(rules.OverrideCharacter{CharacterID: briar, HP: new(0)})
	fx.queueRolls(1, 4).mustApply(rules.UseItem{ActorID: ash, ItemID: "heal-all"}).assertHP(9, 4, 2, 9, 9)
	fx.mustApply(rules.UseItem{ActorID: briar, ItemID: "puffball"}).assertFightResult(rules.Escaped)
	fx.assertEqual("moves left", fx.getScene(ash).MovesLeft, 2)
}

func TestNight_RestoresHP(t *testing.T) {
	fx := newFixtureAt(t, glade, mortal).mustApply(rules.SetMode{Mode: rules.Living})
	fx.mustApply(rules.OverrideCharacter{CharacterID: ash, HP: new(1)}).queueRolls(2).mustApply(callDawn).assertHP(3)
	fx.mustApply(applyEffectToAsh(content.Shelter, "tonight", 0)).queueRolls(2, 3).mustApply(callDawn).assertHP(8)
}

func TestScheduledDawn_WaitsOnceForAFightAndSlaysNobody(t *testing.T) {
	fx := newFightFixture(t, "", content.Kill, 1, mortal).mustApply(rules.SetSchedule{Description: "daily"})
	fx.assertRefused(chooseTactic(rules.Yield, ash), "no prisoners")
	fx.mustApply(rules.ScheduledDawn{}).assertEqual("blocker", fx.DawnSchedule.Blocker, rules.BlockedByFight)
	fx.queueRolls(2, 20, 6, 2, 20, 6).mustApply(rules.ScheduledDawn{}).assertFightResult(rules.Beaten)
	fx.assertEqual("day and living characters", []int{fx.Day, len(fx.Characters)}, []int{2, 1})
}

func TestFogFight_MirrorsPresentPlayersAndDragsThemTogether(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal).mustApply(rules.SetMode{Mode: rules.Living})
	fx.mustApply(rules.SetSchedule{Description: "daily"}, rules.SetOrders{CharacterID: briar, Away: true})
	fx.mustApply(rules.OverrideCharacter{CharacterID: ash, FogCount: new(1)}, rules.CallFog{})
	fx.mustApply(rules.ChoosePath{ActorID: ash, Path: fx.Groups[0].Fog.CorrectPath})
	fx.assertEqual("driven off", listEvents[rules.CreatureDrivenOff](fx)[0].Name, "Briar")
	fx.assertEqual("foes", fmt.Sprint(fx.Groups[0].Fight.Foes), "[{{3 14 13 2 1d6+1} 14 1 false}]")
	fx.mustApply(chooseTactic(rules.Yield, ash)).assertLocations("Glade", "Glade")
	fx.assertEqual("Fog", fx.getScene(ash).Fog, (*rules.FogView)(nil))
}

func TestComputeWinChance_AgreesWithTheDice(t *testing.T) {
	const trialCount, tolerance = 1000, 0.06 // over 3 standard errors of the difference
	for _, trick := range content.Tricks {
		fx := newFightFixture(t, trick, content.Spare, 3, mortal, mortal).mustApply(chooseTactic(rules.Defend, ash))
		roller, winCount := dice.NewSeededRoller(string(trick)), 0
		for range trialCount {
			c := fx.Campaign
			for c.Groups[0].Fight != nil {
				c = applyConfirmed(t, c, roller, fightItOut)
			}
			winCount += min(c.View().Scene(c.Groups[0].ID).MovesLeft, 1) // the defeat Spare takes the moves
		}
		stated, observed := fx.getScene(ash).Fight.ComputeWinChance(), float64(winCount)/trialCount
		if math.Abs(stated-observed) > tolerance || stated < 0.1 || stated > 0.9 {
			t.Errorf("%s: got a stated chance of %.3f, expected about %.3f and far from certain", trick, stated, observed)
		}
	}
}

func TestHunt_CanBeWonAloneOrTogether(t *testing.T) {
	for _, sheets := range [][]rules.Sheet{{mortal}, {mortal, mortal}, {mortal, mortal, mortal, mortal}} {
		fx := newFixtureAt(t, ford, sheets...).mustApply(rules.SetMode{Mode: rules.Living})
		scene := fx.queueRolls(2).mustApply(rules.TriggerHunt{}).getScene(ash)
		if chance := scene.Fight.ComputeWinChance(); chance < 0.7 || scene.WaitsForGM {
			t.Errorf("%d characters: got chance %.2f and WaitsForGM %t, expected at least 0.7 and false",
				len(sheets), chance, scene.WaitsForGM)
		}
	}
}
