package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestRevealPith_ControlsValidDestinations(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal)
	fx.assertRefused(travelTo(mire), "no such place")
	fx.mustApply(rules.RevealPith{Pith: mire}, travelTo(mire))
	fx.assertEqual("Revisit", listEvents[rules.Walked](fx)[0].Revisit, false)
	fx.assertRefused(rules.RevealPith{Pith: mire, Hidden: true}, "stands in Mire")
	fx.mustApply(rules.RevealPith{Pith: ford, Hidden: true}).assertRefused(travelTo(ford), "no such place")
}
