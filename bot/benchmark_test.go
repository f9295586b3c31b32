package bot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"forestdeep/rules"
)

// runMedianBenchmark runs iteration as the sub-benchmark name, and reports the median duration of the work that it
// passes to measure: from gateway dispatch to the last request of the reply, including disk syncs.
func (fx *fixture) runMedianBenchmark(b *testing.B, name string, iteration func(measure func(func()))) {
	b.Run(name, func(b *testing.B) {
		defer func(parent testing.TB) { fx.TB = parent }(fx.TB)
		fx.TB = b
		var durations []time.Duration
		for b.Loop() {
			iteration(func(work func()) {
				start := time.Now()
				work()
				durations = append(durations, time.Since(start))
			})
		}
		slices.Sort(durations)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(durations[len(durations)/2].Seconds()*1000, "median-ms")
	})
}

// BenchmarkCommands should be run with a fixed iteration count, such as -benchtime 21x.
func BenchmarkCommands(b *testing.B) {
	b.Run("small", func(b *testing.B) { benchmarkAllCommands(b, newBenchmarkFixture(b, "size:small")) })
	b.Run("massive", func(b *testing.B) { benchmarkAllCommands(b, newBenchmarkFixture(b, "size:massive")) })
	b.Run("crowded", func(b *testing.B) { benchmarkAllCommands(b, newCrowdedFixture(b)) })
}

// BenchmarkLargeFight times the commands of a fight of the most characters against the most foes.
func BenchmarkLargeFight(b *testing.B) {
	fx := newBenchmarkFixture(b, "size:small")
	gm := fx.GM()
	gm.RunCommand("/forest house-rules mode:living")
	for n := len(fx.Campaign().Characters); n < rules.MaxLivingCharacters; n++ {
		fx.User(fmt.Sprint("Player", n)).RunCommand(fmt.Sprint("/join paranoia:20 damage:1d8 name:Wanderer ", n))
	}
	gm.RunCommand(fmt.Sprint("/gm apply who:Ash effect:fight target:troll amount:", rules.MaxFoes)).
		AssertContains("20 trolls")
	for _, c := range []benchmarkCase{
		{"/look as:Ash"}, {"/fight do:attack as:Ash"}, {"/fight do:next-round"}, {"/fight do:fight-it-out"},
		{"/fight do:defend as:Ash", "[Next round]"}, {"/fight do:defend as:Ash", "[Fight it out]"},
	} {
		fx.runMedianBenchmark(b, c.String(), func(measure func(func())) { c.run(fx, measure) })
	}
}

func benchmarkAllCommands(b *testing.B, fx *fixture) {
	for _, c := range benchmarkCases {
		// The mode is switched once for all iterations, because each switch uses up pith IDs for the new levels.
		isLiving := c[0] == livingSteps[0]
		if isLiving {
			fx.GM().RunCommand(c[0])
			c = c[1:]
		}
		if fx.Campaign().IsLiving() != isLiving {
			b.Fatalf("%s: got mode %q, expected the other", c, fx.Campaign().Mode)
		}
		fx.runMedianBenchmark(b, c.String(), func(measure func(func())) { c.run(fx, measure) })
		if isLiving {
			fx.GM().RunCommand("/gm undo")
		}
	}
	for _, command := range fx.discord.Commands() {
		for _, option := range command.Options {
			if option.Autocomplete {
				name := fmt.Sprint("autocomplete ", command.Name, " ", option.Name)
				fx.runMedianBenchmark(b, name, func(measure func(func())) {
					measure(func() { fx.User("Greta").RequestSuggestions(command.Name, option.Name, "o") })
				})
			}
		}
	}
}

// BenchmarkCampaignLifecycle times campaign creation, deletion and import, with a new forest in each iteration.
func BenchmarkCampaignLifecycle(b *testing.B) {
	for _, size := range []string{"small", "massive"} {
		fx := newEmptyFixture(b)
		gm, createCommand := fx.GM(), "/forest create mode:classic size:"+size
		deleteCampaign := func(measure func(func())) {
			confirmation := gm.RunCommand("/forest delete")
			measure(func() { gm.ClickButtonOn(confirmation, "Erase it").AssertPublic() })
		}
		runUnmeasured := func(work func()) { work() }
		fx.runMedianBenchmark(b, size+"/create", func(measure func(func())) {
			measure(func() { gm.RunCommand(createCommand).AssertPublic() })
			deleteCampaign(runUnmeasured)
		})
		fx.runMedianBenchmark(b, size+"/delete", func(measure func(func())) {
			gm.RunCommand(createCommand)
			deleteCampaign(measure)
		})
		fx.runMedianBenchmark(b, size+"/import", func(measure func(func())) {
			gm.RunCommand(createCommand)
			export := gm.RunCommand("/forest export").FirstAttachment()
			deleteCampaign(runUnmeasured)
			measure(func() { gm.RunCommandWithFile("/forest import file:", export).AssertContains("Day 1") })
			deleteCampaign(runUnmeasured)
		})
	}
}
