package rules

import (
	"math"
	"slices"

	"forestdeep/rules/dice"
)

// trackedDieSizes lists the dice that have DieStats. It bounds the length of State.DieStats.
var trackedDieSizes = []int{4, 6, 8, 10, 12, 20, 100}

// DieStats accumulates the public rolls of one die size.
type DieStats struct {
	Sides int
	Rolls int
	Sum   int
}

// Mean returns the mean of the recorded rolls.
func (s DieStats) Mean() float64 { return float64(s.Sum) / float64(s.Rolls) }

// ComputeFairRange returns the mean of a fair die, and the half-width of the 95% interval for the mean of s.Rolls
// rolls.
func (s DieStats) ComputeFairRange() (mean, margin float64) {
	sides := float64(s.Sides)
	mean = (sides + 1) / 2
	return mean, min(1.96*math.Sqrt((sides*sides-1)/12/float64(s.Rolls)), mean-1)
}

// DieStats returns the statistics of public rolls, sorted by Sides.
func (v View) DieStats() []DieStats { return v.campaign.DieStats }

func (t *transaction) recordDieStats(rolls []dice.Roll) {
	if len(rolls) == 0 {
		return
	}
	t.DieStats = slices.Clone(t.DieStats)
	compareSides := func(stats DieStats, sides int) int { return stats.Sides - sides }
	for _, roll := range rolls {
		if roll.Secret || !slices.Contains(trackedDieSizes, roll.Sides) {
			continue
		}
		index, found := slices.BinarySearchFunc(t.DieStats, roll.Sides, compareSides)
		if !found {
			t.DieStats = slices.Insert(t.DieStats, index, DieStats{Sides: roll.Sides})
		}
		t.DieStats[index].Rolls++
		t.DieStats[index].Sum += roll.Face
	}
}
