package rules_test

import (
	"testing"

	"forestdeep/rules"
)

var leavePath = rules.LeavePath{ActorID: ash}

func tryEscape(method rules.Escape) rules.TryEscape {
	return rules.TryEscape{ActorID: ash, Method: method}
}
func setClock(n int) rules.OverrideCharacter {
	return rules.OverrideCharacter{CharacterID: ash, Clock: &n}
}

func TestLeavePath_StartsLostClock(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal)
	fx.assertRefused(tryEscape(rules.Climb), "not lost")
	fx.mustApply(leavePath).assertLocations("lost 20")
	fx.assertRefused(travelEast, "You are lost")
	fx.assertEqual("GroupMarkers count", len(fx.View().BuildMap().GroupMarkers), 0)
	newFixture(t, mortal).assertRefused(leavePath, "no path to leave")
}

func TestTryEscape_SubtractsD6OncePerMethodPerDay(t *testing.T) {
	fx := newFixtureAt(t, ford, elf).mustApply(leavePath)
	for i, method := range []rules.Escape{rules.Climb, rules.Animal, rules.Smoke, rules.Wander} {
		fx.queueRolls(2).mustApply(tryEscape(method)).assertEqual("clock", fx.getScene(ash).LostClock, 18-2*i)
		fx.assertRefused(tryEscape(method), "tried that today")
	}
	fx.queueRolls(2).confirmAndApply(rules.EatMoss{ActorID: ash})
	fx.assertLocations("lost 10")
	fx.confirmAndApply(rules.EatMoss{ActorID: ash})
	fx.assertLocations("lost 10")
	fx.assertEnmity(45)
	fx.mustApply(rules.SetEnmity{}, coldCamp).queueRolls(3).mustApply(tryEscape(rules.Climb)).assertLocations("lost 7")
}

func TestTryEscape_WanderRequiresAndSpendsMoves(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).mustApply(travelEast, leavePath, tryEscape(rules.Wander))
	fx.assertEqual("moves left", fx.getScene(ash).MovesLeft, 0)
	newFixtureAt(t, gate, mortal).mustApply(travelEast, travelEast, leavePath).
		assertRefused(tryEscape(rules.Wander), "no moves left")
}

func TestTryEscape_AnimalRequiresEligibleMemberOrGM(t *testing.T) {
	for _, sheet := range []rules.Sheet{elf, druid, friend} {
		newFixtureAt(t, ford, mortal, sheet).mustApply(leavePath, tryEscape(rules.Animal)).
			assertLocations("lost 14", "lost 14")
	}
	fx := newFixtureAt(t, ford, mortal).setHouseRule(rules.AnimalsHelpGifted).mustApply(leavePath)
	fx.assertRefused(tryEscape(rules.Animal), "only an elf")
	fx.mustApply(rules.TryEscape{ActorID: ash, Method: rules.Animal, ByGM: true}).assertLocations("lost 14")
	newFixtureAt(t, ford, mortal).setHouseRule(rules.AnimalsHelpAnyone).mustApply(leavePath, tryEscape(rules.Animal)).
		assertLocations("lost 14")
}

func TestMakeCamp_CampfireCountsAsSmokeEscape(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal).mustApply(leavePath)
	fx.queueRolls(4).mustApply(campfire).assertLocations("lost 16")
	fx.queueRolls(3).mustApply(tryEscape(rules.Smoke), campfire).assertLocations("lost 13")
	fx.assertEnmity(10)
}

func TestTryEscape_EndsOutsideOrAtRandomPith(t *testing.T) {
	newFixtureAt(t, ford, mortal).mustApply(leavePath, setClock(3)).queueRolls(3, 2).mustApply(tryEscape(rules.Climb)).
		assertLocations("outside")

	fx := newFixtureAt(t, ford, mortal).mustApply(leavePath, setClock(3)).queueRolls(5, 3, int(mire))
	fx.mustApply(tryEscape(rules.Climb))
	fx.assertLocations("Mire")
	fx.assertEqual("moves left", fx.getScene(ash).MovesLeft, 0)
}
