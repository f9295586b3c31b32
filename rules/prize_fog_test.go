package rules_test

import (
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

// newPrizeFixture returns a Living campaign in which Ash carries a prize at pith id, and no path has encounters.
func newPrizeFixture(t *testing.T, id forest.PithID) *fixture {
	fx := newFixtureAt(t, id, mortal).mustApply(rules.SetMode{Mode: rules.Living})
	for i := range fx.Forest.Paths {
		fx.Forest.Paths[i].Type = forest.DryadTunnel
	}
	fx.Groups[0].Items = []rules.Item{{ID: "crown", Name: "a crown", Use: content.UseOffering, Bearer: ash, Prize: true}}
	return fx
}

func TestTurnBack_StartsLayerFogAfterCrossingWithPrize(t *testing.T) {
	fx := newPrizeFixture(t, glade).mustApply(travelTo(ford))
	fx.assertRefused(travelTo(gate), "whether you are leaving")
	fx.assertRefused(coldCamp, "whether you are leaving")
	fx.mustApply(rules.TurnBack{ActorID: ash})
	fx.assertEqual("Fog count", len(listEvents[rules.FogStarted](fx)), 1)
}

func TestTravel_StartsFogBeforeSteppingOutWithPrize(t *testing.T) {
	for _, answer := range []rules.Action{rules.Sequence{}, rules.TurnBack{ActorID: ash}} {
		fx := newPrizeFixture(t, ford).mustApply(travelTo(gate), answer)
		fx.assertEqual("warning", fx.getScene(ash).FogAtExit, true)
		fx.mustApply(travelTo(outside))
		fx.assertEqual("Fog count", len(listEvents[rules.FogStarted](fx)), 1)
		fx.assertLocations("Gate")
		fx.mustApply(rules.LiftFog{}, travelTo(outside)).assertLocations("outside")
	}
}

func TestTravel_ContinuesAfterDenyingLeavingWithPrize(t *testing.T) {
	fx := newPrizeFixture(t, glade).mustApply(travelTo(ford), rules.TurnBack{ActorID: ash, Stay: true}, travelTo(gate))
	fx.assertLocations("Gate")
}
