package rules_test

import (
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/forest"
)

func TestVision_OccursOncePerDayAtLowParanoia(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal, newSheetWithParanoia(10))
	fx.queueRolls(2, 1).mustApply(travelEast) // selects the exit to Mire, and a true vision
	fx.assertEqual("vision", listEvents[rules.VisionSeen](fx), []rules.VisionSeen{
		{Name: "Briar", Glimpse: rules.Glimpse{Bearing: forest.South, Canopy: 3}},
	})
	fx.assertEqual("audiences", []rules.Audience{findAudience[rules.VisionSeen](fx), findAudience[rules.VisionJudged](fx)},
		[]rules.Audience{rules.NewPlayerAudience("Briar"), rules.GM})
	fx.assertEqual("VisionJudged", listEvents[rules.VisionJudged](fx)[0].IsAccurate, true)
	fx.mustApply(travelEast).assertEqual("VisionSeen count", len(listEvents[rules.VisionSeen](fx)), 0)

	fx.queueRolls(2, 2, 1).mustApply(coldCamp) // selects a false vision of the first place
	fx.assertEqual("VisionJudged", listEvents[rules.VisionJudged](fx), []rules.VisionJudged{{Name: "Briar"}})
}

func TestVision_IsDistantWithoutUnexploredExit(t *testing.T) {
	fx := newFixtureAt(t, gate, newSheetWithParanoia(10))
	fx.mustApply(rules.RevealPith{Pith: glade}, rules.RevealPith{Pith: mire}, travelEast)
	fx.assertEqual("Distant", listEvents[rules.VisionSeen](fx)[0].Distant, true)
}
