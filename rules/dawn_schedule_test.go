package rules_test

import (
	"testing"

	"forestdeep/rules"
)

var (
	setSchedule   = rules.SetSchedule{Description: "at eight"}
	scheduledDawn = rules.ScheduledDawn{}
)

func (fx *fixture) assertDawnBlocked(expected rules.DawnBlocker, notified ...rules.Audience) {
	fx.Helper()
	fx.assertEqual("Blocker", listEvents[rules.DawnBlocked](fx)[0].Blocker, expected)
	fx.assertEqual("Notify", fx.records[0].Notify, notified)
}

func TestScheduledDawn_ChargesOnlyFinalCamp(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal).mustApply(setSchedule, campfire, coldCamp, campfire)
	fx.assertEqual("day and enmity", []int{fx.Day, fx.Enmity}, []int{1, 0})
	fx.mustApply(scheduledDawn).assertEqual("day and enmity", []int{fx.Day, fx.Enmity}, []int{2, 5})
	fx.mustApply(coldCamp, rules.SetSchedule{}).assertEqual("day after the schedule is cleared", fx.Day, 3)
}

func TestScheduledDawn_IsBlockedByFogOrHoldUntilCleared(t *testing.T) {
	fx := newFixtureAt(t, glade, mortal).mustApply(setSchedule, callFog, scheduledDawn)
	fx.assertDawnBlocked(rules.BlockedByFog, rules.NewPlayerAudience("Ash"))
	fx.mustApply(choosePath(1), endFight(ash, rules.DrivenOff)).assertEqual("day", fx.Day, 2)

	fx.mustApply(rules.HoldParty{}, scheduledDawn).assertDawnBlocked(rules.BlockedByGM, rules.GM)
	fx.mustApply(scheduledDawn).assertEqual("event count", len(fx.records), 0)
	fx.mustApply(rules.ReleaseHold{}).assertEqual("day", fx.Day, 3)
}

func TestScheduledDawn_IsBlockedByInactivity(t *testing.T) {
	fx := newFixtureAt(t, glade, mortal).mustApply(setSchedule, scheduledDawn, scheduledDawn, scheduledDawn)
	fx.assertDawnBlocked(rules.BlockedByInactivity, rules.NewPlayerAudience("Ash"))
	fx.mustApply(scheduledDawn, scheduledDawn).assertEqual("day", fx.Day, 3)
	fx.mustApply(coldCamp).assertEqual("day", fx.Day, 4)
}

func TestScheduledDawn_LightsFireForGroupAtRisk(t *testing.T) {
	fx := newFixtureAt(t, ford, newSheetWithParanoia(2)).mustApply(setSchedule, scheduledDawn)
	fx.assertDawnBlocked(rules.BlockedByCamp, rules.NewPlayerAudience("Ash"))
	fx.mustApply(scheduledDawn).assertEqual("day and enmity", []int{fx.Day, fx.Enmity}, []int{2, 5})
	fx.assertParanoia(2)
}
