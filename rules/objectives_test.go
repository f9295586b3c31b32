package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestObjectives_CompleteOnlyOnce(t *testing.T) {
	fx := newFixtureAt(t, ford, friend)
	fx.RumourFound = false
	fx.mustApply(travelEast).assertEqual("RumourFound count", len(listEvents[rules.RumourFound](fx)), 1)
	fx.mustApply(travelEast, travelTo(glade)).assertEqual("RumourFound count", len(listEvents[rules.RumourFound](fx)), 0)
	fx.mustApply(setEnmity(30), rules.MeetWant{Enmity: 4}).assertEnmity(4)
	fx.assertRefused(rules.MeetWant{}, "has been met")
}
