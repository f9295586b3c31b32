package rules_test

import (
	"errors"
	"fmt"
	"testing"

	"forestdeep/bot/narration"
	"forestdeep/rules"
)

func TestHouseRules_AreExclusivePerSwitchAndHaveWording(t *testing.T) {
	fx := newFixture(t)
	for _, rule := range rules.HouseRules {
		if narration.HouseRules[rule] == "" {
			t.Errorf("%s has no wording", rule)
		}
		fx.setHouseRule(rule)
		for _, other := range rules.HouseRules {
			if other.Switch() == rule.Switch() {
				fx.assertEqual(fmt.Sprintf("%s after setting %s", other, rule), fx.HasHouseRule(other), other == rule)
			}
		}
	}
}

func TestHouseRule_FriendsSetsMovesPerDay(t *testing.T) {
	for rule, moves := range map[rules.HouseRule]int{rules.AllFriends: 2, rules.AnyFriend: 4} {
		fx := newFixture(t, mortal, friend).setHouseRule(rule)
		fx.assertEqual("moves", fx.getScene(ash).MovesLeft, moves)
	}
}

func TestHouseRule_ConsentRequiresApproval(t *testing.T) {
	newFixtureAt(t, ford, mortal, mortal).setHouseRule(rules.AnyoneActs).mustApply(travelEast)
	newFixtureAt(t, ford, mortal).setHouseRule(rules.NeedsApproval).mustApply(travelEast)
	fx := newFixtureAt(t, ford, mortal, mortal).setHouseRule(rules.NeedsApproval)
	for _, action := range []rules.Action{travelEast, campfire, leavePath, turnBack, callFog, choosePath(1)} {
		approval, _ := errors.AsType[rules.ApprovalRequiredError](fx.applyAction(action, false))
		if action != callFog {
			fx.assertEqual("Approvers", approval.Approvers, []rules.Audience{rules.NewPlayerAudience("Briar")})
		}
	}
	fx.assertLocations("Ford", "Ford")
}

func TestHouseRule_LanternsSetsEnmityCost(t *testing.T) {
	for rule, expected := range map[rules.HouseRule]int{rules.LanternsOffend: 1, rules.FreeLanterns: 0} {
		fx := newFixtureAt(t, gate, mortal).setHouseRule(rule)
		fx.mustApply(rules.SetLight{ActorID: ash, Light: rules.Lantern}, travelEast)
		fx.assertEnmity(expected)
		fx.assertParanoia(24)
		fx.mustApply(lightTorch).assertEnmity(1)
	}
}

func TestHouseRule_MorningSetsHuntRollAudience(t *testing.T) {
	for rule, audience := range map[rules.HouseRule]rules.Audience{
		rules.OpenMornings: rules.Everyone, rules.SecretMornings: rules.GM,
	} {
		fx := newFixtureAt(t, glade, mortal).setHouseRule(rule).mustApply(setEnmity(20), coldCamp)
		fx.assertEqual("audience", findAudience[rules.HuntRolled](fx), audience)
		open := audience == rules.Everyone
		fx.assertEqual("Hunt, public Hunt, DieStats recorded", []bool{fx.Hunt, fx.View().Party().Hunt, len(fx.DieStats) > 0},
			[]bool{true, open, open})
	}
}

func TestHouseRule_FoundControlsTrackingRoll(t *testing.T) {
	for rule, halt := range map[rules.HouseRule]rules.Halt{
		rules.FoundByRoll: rules.HaltWolves, rules.FoundByGM: rules.NoHalt,
	} {
		fx := newFixtureAt(
			t,
			gate,
			mortal,
		).setHouseRule(rule).
			mustApply(setEnmity(100), rules.SetHunt{Active: true}, travelEast)
		fx.assertEqual("halt", fx.getScene(ash).Halt, halt)
	}
	fx := newFixtureAt(t, gate, mortal).setHouseRule(rules.FoundByGM).mustApply(rules.TriggerHunt{})
	fx.assertEqual("halt", fx.getScene(ash).Halt, rules.HaltWolves)
}

func TestHouseRule_PauseSelectsHalts(t *testing.T) {
	for rule, expected := range map[rules.HouseRule][]rules.Halt{
		rules.PauseForWolves: {rules.HaltWolves, rules.NoHalt}, rules.PauseForRulers: {rules.HaltWolves, rules.HaltRulers},
		rules.NeverPause: {rules.NoHalt, rules.NoHalt},
	} {
		found := newFixtureAt(t, glade, mortal).setHouseRule(rule).mustApply(rules.TriggerHunt{})
		trespassing := newFixtureAt(t, glade, mortal).setHouseRule(rule).mustApply(travelEast)
		found.assertEqual("halts", []rules.Halt{found.getScene(ash).Halt, trespassing.getScene(ash).Halt}, expected)
	}
}

func TestHouseRule_RecoverySetsParanoiaRegained(t *testing.T) {
	for rule, expected := range map[rules.HouseRule]int{
		rules.RecoverOne: 13, rules.NoRecovery: 12, rules.FullRecovery: 24,
	} {
		newFixture(t, mortal).setHouseRule(rule).
			mustApply(rules.OverrideCharacter{CharacterID: ash, Paranoia: new(12)}, callDawn).assertParanoia(expected)
	}
}
