package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func newSplitAction(character ...rules.CharacterID) rules.SplitGroup {
	return rules.SplitGroup{ActorID: ash, LeavingIDs: character}
}

func moveBriar(letter string) rules.Travel {
	return rules.Travel{ActorID: briar, To: rules.Destination{Letter: letter}}
}

func TestSplitGroup_LeavesSuppliesWithOriginalGroup(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal, mortal)
	fx.mustApply(rules.SetSupplies{ActorID: ash, Supplies: rules.Supplies{Rations: 4}}, newSplitAction(ash, cole))
	fx.assertEqual("rations", []int{fx.getScene(ash).Rations, fx.getScene(briar).Rations, fx.getScene(cole).Rations},
		[]int{0, 4, 0})
	fx.assertRefused(newSplitAction(briar), "not in your group")
	fx.assertRefused(newSplitAction(ash, cole), "some to stay")
	fx.mustApply(rules.Regroup{ActorID: briar}).assertEqual("groups", len(fx.Groups), 1)
	fx.assertRefused(rules.Regroup{ActorID: briar}, "No other group")
}

func TestLostGroup_CannotSplitOrMerge(t *testing.T) {
	newFixtureAt(t, ford, mortal, mortal).mustApply(leavePath).assertRefused(newSplitAction(briar), "keep together")
	fx := newFixtureAt(
		t,
		ford,
		mortal,
		mortal,
	).mustApply(newSplitAction(briar), leavePath, rules.LeavePath{ActorID: briar})
	fx.assertRefused(rules.Regroup{ActorID: ash}, "No other group")
}

func TestMakeCamp_AdvancesDayAfterLastGroupCamps(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal).mustApply(newSplitAction(briar), campfire)
	fx.assertEqual("AwakeGroups", fx.getScene(ash).AwakeGroups, []rules.GroupName{{FirstMember: "Briar"}})
	fx.mustApply(rules.MakeCamp{ActorID: briar, Kind: rules.Fire}).assertEqual("day", fx.Day, 2)
	fx.assertEnmity(10)
}

func TestMergeGroups_SharesCampAndFire(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal, mortal).mustApply(newSplitAction(briar), travelEast, campfire, moveBriar("A"))
	fx.assertEqual("day and groups", []int{fx.Day, len(fx.Groups)}, []int{2, 1})
	fx.assertEnmity(5)
	fx.assertParanoia(23, 23)
}

func TestMergeGroups_CancelsColdCampWithBolemanRisk(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal, newSheetWithParanoia(6))
	fx.mustApply(newSplitAction(briar), travelEast, coldCamp, moveBriar("A"))
	fx.assertEqual("day", fx.Day, 1)
	fx.assertEqual("camp", fx.getScene(ash).Camp, rules.NoCamp)
}

func TestSplitGroup_PreservesDailyState(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal, mortal).mustApply(lightTorch, travelEast, newSplitAction(briar), moveBriar("A"))
	fx.assertEnmity(1)
	fx.mustApply(travelEast).assertRefused(travelEast, "no moves left")
}
