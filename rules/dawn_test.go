package rules_test

import (
	"fmt"
	"testing"

	"forestdeep/rules"
)

func TestAdvanceDay_RunsPhasesInOrder(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).mustApply(setEnmity(3), rules.SetHidden{Hidden: true}, coldCamp)
	var order []string
	for _, h := range fx.records {
		order = append(order, fmt.Sprintf("%d %T", h.Day, h.Event))
	}
	fx.assertEqual("order", order, []string{
		"1 rules.Camped", "1 rules.Foraged", "1 rules.SleptCold", "1 rules.EnmityDecayed", "2 rules.Dawned",
		"2 rules.HuntRolled",
	})
}

func TestCallDawn_DefaultsToLastCamp(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).mustApply(callDawn)
	fx.assertParanoia(23)
	fx.mustApply(campfire, callDawn).assertEnmity(10)
	fx.assertParanoia(23)
}

func TestCallDawn_DefaultsToNoFireWhenHidden(t *testing.T) {
	newFixtureAt(t, gate, mortal).mustApply(campfire, rules.SetHidden{Hidden: true}, callDawn).assertEnmity(4)
}

func TestCallDawn_StopsForHunt(t *testing.T) {
	fx := newFixtureAt(t, glade, mortal).mustApply(setEnmity(5)).queueRolls(15, 16).mustApply(rules.CallDawn{Days: 30})
	fx.assertEqual("day", fx.Day, 3)
}

func TestCallDawn_StopsForHunger(t *testing.T) {
	fx := newFixtureAt(t, glade, nonForager).mustApply(setSupplies(2, 0), rules.CallDawn{Days: 30})
	fx.assertEqual("day", fx.Day, 4)
}

func TestCallDawn_StopsBeforeBolemanRisk(t *testing.T) {
	fx := newFixtureAt(t, gate, newSheetWithParanoia(12)).queueRolls(2, 2).mustApply(rules.CallDawn{Days: 30})
	fx.assertParanoia(8)
	fx.confirmAndApply(rules.CallDawn{Days: 30})
	fx.assertParanoia(6)
	fx.assertRefused(rules.CallDawn{Days: 366}, "from 1 to 365")
}
