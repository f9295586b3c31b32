package rules_test

import (
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/dice/dicetest"
)

func TestRollOracle_MatchesStatedChances(t *testing.T) {
	for i, expectedPercent := range []int{10, 25, 50, 75, 90} {
		yesPercent := 0
		for face := 1; face <= 20; face++ {
			var roller dicetest.ScriptedRoller
			roller.SetFaces(face)
			answer, err := rules.RollOracle(rules.Likelihoods[i], tables.LoadLibrary().OracleWords, &roller)
			if err != nil {
				t.Fatal(err)
			}
			if answer.IsYes() {
				yesPercent += 5
			}
		}
		if yesPercent != expectedPercent {
			t.Errorf("%s: got %d%% yes, expected %d%%", rules.Likelihoods[i], yesPercent, expectedPercent)
		}
	}
}
