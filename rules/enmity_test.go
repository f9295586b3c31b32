package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestCommitDeed_AddsEnmityOfEachDeed(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal)
	fx.mustApply(commitDeed(rules.HarmTree)).assertEnmity(1)
	fx.mustApply(commitDeed(rules.FellTree)).assertEnmity(6)
	fx.mustApply(commitDeed(rules.BuildStone)).assertEnmity(11)
	fx.assertEqual("consequences", fx.confirmAndApply(commitDeed(rules.Wildfire)),
		confirmation{Deed: rules.Wildfire, From: 11, To: 31})
	fx.assertEnmity(31)
}

func TestCommitDeed_PardonsOnlyMinorDeedsOfElvesAndDruids(t *testing.T) {
	for _, sheet := range []rules.Sheet{elf, druid} {
		fx := newFixtureAt(t, gate, sheet)
		fx.mustApply(commitDeed(rules.HarmTree)).assertEnmity(0)
		fx.mustApply(commitDeed(rules.FellTree), campfire).assertEnmity(10)
	}
}

func TestCommitDeed_KillWolfDoublesEnmity(t *testing.T) {
	for from, expected := range map[int]int{0: 1, 7: 14, 5000: 9999} {
		fx := newFixtureAt(t, gate, elf).mustApply(setEnmity(from))
		fx.confirmAndApply(commitDeed(rules.KillWolf))
		fx.assertEnmity(expected)
	}
}

func TestCommitDeed_AddsNoEnmityOutside(t *testing.T) {
	newFixture(t, mortal).mustApply(commitDeed(rules.Wildfire), commitDeed(rules.KillWolf), campfire).assertEnmity(0)
}

func TestEnmity_DecaysAfterFullDayOutside(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).mustApply(setEnmity(2), travelTo(outside), coldCamp)
	fx.assertEnmity(2)
	fx.mustApply(coldCamp).assertEnmity(1)
	fx.mustApply(coldCamp, coldCamp).assertEnmity(0)
}

func TestEnmity_DecaysWhileHiddenUntilMoveOrDeed(t *testing.T) {
	hide := rules.SetHidden{Hidden: true}
	fx := newFixtureAt(t, glade, elf).mustApply(setEnmity(9), hide, commitDeed(rules.HarmTree), coldCamp)
	fx.assertEnmity(8)
	fx.mustApply(commitDeed(rules.FellTree), hide, coldCamp).assertEnmity(13)
	fx.mustApply(coldCamp).assertEnmity(12)
	fx.mustApply(travelTo(ford), coldCamp, coldCamp).assertEnmity(12)
}

func TestEnmity_DoesNotDecayOnDayStartedInDeep(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal).mustApply(leavePath, campfire, setClock(1)).queueRolls(1, 1)
	fx.mustApply(tryEscape(rules.Climb), callDawn)
	fx.assertEnmity(5)
}
