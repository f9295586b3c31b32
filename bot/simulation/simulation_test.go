package simulation_test

import (
	"fmt"
	"slices"
	"testing"

	"forestdeep/bot/simulation"
	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

func newConfig(t testing.TB, policy simulation.PolicyName, party string, count int) simulation.Config {
	t.Helper()
	sheets, err := simulation.ParseParty(party)
	if err != nil {
		t.Fatal(err)
	}
	return simulation.Config{
		Size: forest.Medium, Mode: rules.Living, Policy: policy, Party: sheets, Count: count, Seed: string(policy) + party,
	}
}

func mustRunSimulation(t testing.TB, config simulation.Config) simulation.Report {
	t.Helper()
	report, err := simulation.Run(t.Context(), config, tables.LoadContent(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// Run fails if the rules refuse an action that the view offered, or if a day never ends.
func TestRun_FindsNoDeadEnd(t *testing.T) {
	houseRules := slices.DeleteFunc(simulation.ListHouseRules(), func(r rules.HouseRule) bool { return r == "fights:bot" })
	for _, policy := range simulation.PolicyNames {
		for i, party := range []string{"4", "1", "elf,druid:18/18/5,friend"} {
			for _, mode := range rules.Modes {
				t.Run(fmt.Sprint(policy, " ", party, " ", mode), func(t *testing.T) {
					config := newConfig(t, policy, party, 10)
					config.Mode = mode
					for j := i; j < len(houseRules) && i > 0; j += 3 {
						config.HouseRules = append(config.HouseRules, houseRules[j])
					}
					if got := mustRunSimulation(t, config).Expeditions; got != config.Count {
						t.Errorf("got %d expeditions, expected %d", got, config.Count)
					}
				})
			}
		}
	}
}

func TestRun_IsDeterministic(t *testing.T) {
	config := newConfig(t, simulation.Careful, "4", 30)
	first := mustRunSimulation(t, config)
	if second := mustRunSimulation(t, config); second != first {
		t.Errorf("got %+v, expected %+v", second, first)
	}
	config.Seed = "other"
	if mustRunSimulation(t, config) == first {
		t.Error("got the same report for another seed, expected a different one")
	}
}

func TestRun_RanksCarefulAboveRandom(t *testing.T) {
	careful := mustRunSimulation(t, newConfig(t, simulation.Careful, "4", 50)).SuccessRate
	random := mustRunSimulation(t, newConfig(t, simulation.Random, "4", 50)).SuccessRate
	if careful < .5 || random > .25 {
		t.Errorf("got success rates %v for careful and %v for random, expected ≥ 0.5 and ≤ 0.25", careful, random)
	}
}

func TestParseParty_RejectsInvalidText(t *testing.T) {
	for _, text := range []string{"", "0", "-1", "41", "dwarf", "elf:12", "elf:0/5", "elf:100/5", "elf,"} {
		if party, err := simulation.ParseParty(text); err == nil {
			t.Errorf("%q: got %v, expected an error", text, party)
		}
	}
}

// BenchmarkRun reports the time per medium expedition, including the generation of its forest.
func BenchmarkRun(b *testing.B) {
	config := newConfig(b, simulation.Careful, "4", b.N)
	tables.LoadContent()
	b.ResetTimer()
	mustRunSimulation(b, config)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "expeditions/s")
}
