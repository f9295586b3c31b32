package rules_test

import (
	"errors"
	"testing"

	"forestdeep/rules"
)

func TestChoosePath_AppliesScatterTable(t *testing.T) {
	for roll, expected := range map[int]string{
		1: "Glade", 25: "Glade", 26: "Den", 50: "Den", 51: "lost 20", 100: "lost 20",
	} {
		newFixtureAt(t, ford, mortal).mustApply(callFog).queueRolls(roll).mustApply(choosePath(2)).assertLocations(expected)
	}
	newFixtureAt(t, den, mortal).mustApply(callFog).queueRolls(50).mustApply(choosePath(2)).assertLocations("Library")
	newFixtureAt(t, ford, mortal).mustApply(leavePath, setClock(2), callFog).queueRolls(1).mustApply(choosePath(2)).
		assertLocations("lost 20")
}

func TestChoosePath_ResolvesWrongPathByHouseRule(t *testing.T) {
	newFixtureAt(t, ford, mortal).setHouseRule(rules.WrongRolls).mustApply(callFog, choosePath(2)).assertLocations("Glade")
	newFixtureAt(t, ford, mortal).setHouseRule(rules.WrongLoses).mustApply(callFog, choosePath(2)).
		assertLocations("lost 20")
}

func TestChoosePath_ScattersLooseMembersWithoutSupplies(t *testing.T) {
	supplies := rules.Supplies{Rations: 5, Followers: 2, Horses: 3}
	fx := newFixtureAt(t, ford, mortal, mortal, mortal)
	fx.mustApply(rules.SetSupplies{ActorID: ash, Supplies: supplies}, callFog, releaseGrip(ash), releaseGrip(cole))
	fx.queueRolls(10, 90).mustApply(rules.ChoosePath{ActorID: briar, Path: 1})
	fx.assertLocations("Glade", "Ford", "lost 20")
	fx.assertEqual("supplies", []rules.Supplies{fx.getScene(ash).Supplies, fx.getScene(briar).Supplies}, []rules.Supplies{
		{}, supplies,
	})
}

func TestFacePaths_GivesSuppliesToFirstMemberIfAllAreLoose(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal)
	fx.mustApply(rules.SetSupplies{ActorID: ash, Supplies: rules.Supplies{Rations: 5, Horses: 3}})
	fx.mustApply(callFog, releaseGrip(briar), releaseGrip(ash), rules.SetHorsesLoose{ActorID: ash, Loose: true})
	fx.queueRolls(90, 10).mustApply(rules.FacePaths{ActorID: ash}).assertLocations("lost 20", "Glade")
	fx.assertEqual("supplies", fx.getScene(ash).Supplies, rules.Supplies{Rations: 5})
}

func TestChoosePath_MergesGroupsScatteredToSamePith(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal).mustApply(callFog, releaseGrip(briar)).queueRolls(5, 20)
	fx.mustApply(choosePath(2))
	fx.assertEqual("groups", len(fx.Groups), 1)
}

func TestChoosePath_ScattersFromOutsideThroughLastExit(t *testing.T) {
	newFixtureAt(t, stile, mortal).mustApply(travelTo(outside), callDawn, callFog).queueRolls(25).mustApply(choosePath(2)).
		assertLocations("Stile")
	newFixture(t, mortal).mustApply(callFog).queueRolls(26, 1).mustApply(choosePath(2)).assertLocations("Ford")
}

func TestChoosePath_RollsCreatureForms(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal).mustApply(callFog).queueRolls(3, 5).mustApply(choosePath(1))
	fx.assertEqual("creatures", []*rules.Creature{fx.Characters[0].Creature, fx.Characters[1].Creature},
		[]*rules.Creature{{Form: rules.PartyMember, MimickedName: "Briar"}, {Form: rules.ChildhoodPet}})
	alone := newFixtureAt(t, ford, mortal).mustApply(callFog).queueRolls(3, 3, 2).mustApply(choosePath(1))
	alone.assertEqual("form", alone.Characters[0].Creature.Form, rules.Parent)
}

func TestChoosePath_RequiresActorWhoHoldsOn(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal).mustApply(callFog, releaseGrip(ash)).addCharacter(mortal)
	fx.assertRefused(choosePath(1), "Ash has let go")
	fx.assertRefused(rules.ChoosePath{ActorID: cole, Path: 1}, "did not come for Cole")
	fx.mustApply(releaseGrip(briar)).assertRefused(rules.FacePaths{ActorID: cole}, "did not come for Cole")
}

func TestChoosePath_IsApprovedOnlyByThoseWhoHoldOn(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal, mortal).setHouseRule(rules.NeedsApproval)
	fx.mustApply(callFog, releaseGrip(briar))
	approval, _ := errors.AsType[rules.ApprovalRequiredError](fx.applyAction(choosePath(1), false))
	fx.assertEqual("Approvers", approval.Approvers, []rules.Audience{rules.NewPlayerAudience("Cole")})
}
