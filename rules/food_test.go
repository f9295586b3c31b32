package rules_test

import (
	"testing"

	"forestdeep/rules"
)

var nonForager = modifySheet(mortal, func(s *rules.Sheet) { s.Forager = false })

func setSupplies(rations, followers int) rules.SetSupplies {
	return rules.SetSupplies{ActorID: ash, Supplies: rules.Supplies{Rations: rations, Followers: followers}}
}

func TestForage_FeedsTenPerForagerWithoutMove(t *testing.T) {
	fx := newFixtureAt(t, gate, nonForager, mortal).mustApply(setSupplies(5, 8), rules.Forage{ActorID: ash})
	fx.assertEqual("found", listEvents[rules.Foraged](fx), []rules.Foraged{
		{Names: []string{"Briar"}, FedCount: 10, Demand: 10},
	})
	fx.assertEqual("moves", fx.getScene(ash).MovesLeft, 2)
	fx.assertRefused(rules.Forage{ActorID: briar}, "already gathered")
	fx.mustApply(campfire).assertEqual("rations", fx.Groups[0].Rations, 5)
}

func TestMakeCamp_ForagesAutomatically(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).mustApply(campfire)
	fx.assertEqual("found", len(listEvents[rules.Foraged](fx)), 1)
}

func TestFeedGroup_UsesRationsThenCountsHungryDays(t *testing.T) {
	fx := newFixtureAt(t, glade, nonForager).mustApply(setSupplies(3, 1))
	fx.assertRefused(rules.Forage{ActorID: ash}, "Nobody here can forage")
	fx.mustApply(coldCamp).assertEqual("rations", fx.Groups[0].Rations, 1)
	fx.mustApply(coldCamp, coldCamp)
	fx.assertEqual("WentHungry", listEvents[rules.WentHungry](fx), []rules.WentHungry{
		{Group: rules.GroupName{FirstMember: "Ash"}, Unfed: 2, Days: 2},
	})
	fx.mustApply(setSupplies(2, 1), coldCamp).assertEqual("hungry days", fx.Groups[0].HungryDays, 0)
}

func TestFeedGroup_UsesNoRationsOutside(t *testing.T) {
	fx := newFixture(t, nonForager).mustApply(setSupplies(1, 5), coldCamp)
	fx.assertEqual("rations", fx.Groups[0].Rations, 1)
	fx.assertRefused(setSupplies(-1, 0), "Rations must be from 0 to 9999")
}
