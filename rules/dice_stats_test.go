package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestDieStats_CountOnlyPublicRolls(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal).mustApply(setEnmity(5)).queueRolls(2, 4, 20, 6)
	fx.mustApply(coldCamp, callFog)
	fx.assertEqual("DieStats", fx.View().DieStats(), []rules.DieStats{
		{Sides: 4, Rolls: 2, Sum: 6}, {Sides: 20, Rolls: 1, Sum: 20},
	})
}
