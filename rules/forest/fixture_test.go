package forest_test

import (
	"fmt"
	"math"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules/forest"
)

func generateForest(tb testing.TB, o forest.Options) *forest.Forest {
	tb.Helper()
	return generateFromTables(tb, o, tables.LoadBuiltIn())
}

func generateFromTables(tb testing.TB, o forest.Options, tables forest.Tables) *forest.Forest {
	tb.Helper()
	f, err := forest.Generate(o, tables)
	if err != nil {
		tb.Fatalf("%+v: %v", o, err)
	}
	return f
}

// generateForests returns the forests of seeds "0" to count-1.
func generateForests(t *testing.T, count int, o forest.Options) []*forest.Forest {
	t.Helper()
	forests := make([]*forest.Forest, count)
	for i := range forests {
		o.Seed = fmt.Sprint(i)
		forests[i] = generateForest(t, o)
	}
	return forests
}

// A histogram counts the occurrences of each outcome.
type histogram[T comparable] map[T]int

// assertFrequency asserts that the frequency of outcome is within four standard deviations of probability. Fair dice
// fail about once in 16,000 trials.
func (c histogram[T]) assertFrequency(t *testing.T, label string, outcome T, probability float64) {
	t.Helper()
	var total float64
	for _, count := range c {
		total += float64(count)
	}
	frequency, tolerance := float64(c[outcome])/total, 4*math.Sqrt(probability*(1-probability)/total)
	if total < 200 || math.Abs(frequency-probability) > tolerance {
		t.Errorf("%s: got %v with frequency %.4f in %.0f samples, expected %.4f ± %.4f",
			label, outcome, frequency, total, probability, tolerance)
	}
}

func measureMiles(a, b *forest.Pith) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// computeDistances returns the hop count from from to each pith that is reachable through allowed exits.
func computeDistances(f *forest.Forest, from forest.PithID, allowed func(forest.Exit) bool) map[forest.PithID]int {
	steps := map[forest.PithID]int{from: 0}
	for queue := []forest.PithID{from}; len(queue) > 0; queue = queue[1:] {
		for _, exit := range f.ListExits(queue[0]) {
			if _, seen := steps[exit.To]; !seen && allowed(exit) {
				steps[exit.To] = steps[queue[0]] + 1
				queue = append(queue, exit.To)
			}
		}
	}
	return steps
}

func allowAnyExit(forest.Exit) bool { return true }
