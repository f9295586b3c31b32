package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"forestdeep/rules/forest"
)

// newWayFixture returns a campaign that was switched to living, with Ash at a pith that has a way up and a way down.
func newWayFixture(t *testing.T) (*fixture, testUser) {
	fx := newEmptyFixture(t)
	fx.GM().RunCommand("/forest create mode:classic seed:briar")
	fx.User("Ash").RunCommand("/join name:Ash intelligence:12 wisdom:12")
	fx.GM().RunCommand("/forest house-rules mode:living")
	fx.RestartBot()
	piths := fx.Campaign().Forest.Piths
	index := slices.IndexFunc(piths, func(p forest.Pith) bool { return p.CanopyWay && p.Rootway && p.Faction == 0 })
	fx.GM().RunCommand(fmt.Sprint("/gm move who:Ash to:", piths[index].ID))
	return fx, fx.User("Ash")
}

func TestCanopy_CardsNameTheWayAndItsCosts(t *testing.T) {
	fx, ash := newWayFixture(t)
	ash.RunCommand("/supplies horses:2")
	card := ash.RunCommand("/look").AssertContains("Up to the canopy", "no fire", "Down to the rootways", "costs double")
	fx.QueueRolls(6)
	ash.ClickButtonOn(card, "C: up to the canopy").
		AssertContains("climbs, bough over bough", "in the canopy", "2 horses tied", "1 in 6", "Down to the floor").
		AssertNotContains("Campfire", "Forage")
	ash.AssertRejected("/camp with:fire", "nowhere to lay a fire")

	export := fx.GM().RunCommand("/forest export").ParseExport()
	if level := export.Forest.GetLevel(export.Groups[0].Pith); level != forest.CanopyLevel || len(export.Tethers) != 1 {
		t.Errorf("got level %s and tethers %v in the export, expected the canopy and one tether", level, export.Tethers)
	}
}

func TestRootways_TravelAcceptsDownAndGMEditsThePith(t *testing.T) {
	fx, ash := newWayFixture(t)
	fx.QueueRolls(6)
	ash.RunCommand("/travel to:down").AssertContains("crawls down under the roots", "in the rootways", "Hidden")
	id := fx.Campaign().Groups[0].Pith
	fx.GM().
		RunCommand(fmt.Sprintf("/gm pith which:%d name:Undercroft", id)).
		AssertContains("Undercroft", "In the rootways")
	fx.GM().AssertRejected(fmt.Sprintf("/gm pith which:%d faction:Ants", id), "only a pith of the floor")
	fx.GM().RunCommand("/forest house-rules mode:classic")
	ash.RunCommand("/look").AssertNotContains("Undercroft", "Down to the rootways")
}
