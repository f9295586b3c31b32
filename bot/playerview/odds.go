package playerview

import (
	"fmt"

	"forestdeep/bot/discord"
	"forestdeep/rules"
)

// RenderOdds returns an ephemeral message with tonight's hunt and paranoia probabilities for group.
func RenderOdds(v rules.View, group rules.GroupID) discord.Message {
	s, odds := v.Scene(group), v.ComputeOdds(group)
	forecasts := discord.Text("Outside, the night costs nothing and the Wolves do not come.")
	if !s.IsOutside() {
		escapes := fmt.Sprintf("%.1f", odds.ExpectedEscapes)
		forecasts = JoinParagraphs(
			IncludeTextIf(s.AllowsFire(), JoinLines("🔥 **With a fire**", renderNightOdds(odds.Fire))),
			JoinLines("⛺ **With none**", renderNightOdds(odds.NoFire)),
			IncludeTextIf(
				s.LostClock > 0, discord.Textf("🧭 From a clock of %d it takes %s escapes, on average.", s.LostClock, escapes),
			),
			IncludeTextIf(s.PartySplit, "-# If the other groups sleep as they have chosen, or last did."),
		)
	}
	m := NewEphemeralMessage(JoinParagraphs(forecasts, renderDiceStats(v.DieStats())), BuildCampButtons(s)...)
	m.Title = JoinWithDots("Tonight's odds", formatGroupSuffix(s))
	m.Footer = FormatFooter(s.PartyView, "")
	m.Color = colorDefault
	return m
}

func renderNightOdds(forecast rules.NightForecast) discord.Text {
	lines := []discord.Text{discord.Join(", ",
		discord.Textf("Enmity %d at dawn: **%s** chance of a hunt", forecast.Enmity, formatPercent(forecast.HuntChance)),
		IncludeTextIf(
			forecast.HuntChance > 0 && forecast.FoundChance > 0,
			discord.Textf("which finds a group in the open %s of the time", formatPercent(forecast.FoundChance)),
		),
	)}
	for _, c := range forecast.Characters {
		bolemanRisk := discord.Textf("with a **%s** chance of becoming a boleman", formatPercent(c.BolemanChance))
		lines = append(lines, IncludeTextIf(c.MeanLoss > 0, discord.Join(", ",
			discord.Textf("%s loses %s of %d on average", c.Name, fmt.Sprintf("%g", c.MeanLoss), c.Paranoia),
			IncludeTextIf(c.BolemanChance > 0, bolemanRisk),
		)))
	}
	if JoinLines(lines...) == lines[0] {
		lines = append(lines, "Nobody loses paranoia.")
	}
	return JoinLines(lines...)
}

func formatPercent(chance float64) discord.Text {
	return discord.Text(fmt.Sprintf("%.3g%%", 100*chance))
}

func renderDiceStats(diceStats []rules.DieStats) discord.Text {
	lines := []discord.Text{"🎲 **This campaign's dice**"}
	for _, stats := range diceStats {
		mean, spread := stats.ComputeFairRange()
		line := fmt.Sprintf("d%d × %d: mean %.1f, where fair dice give %g ± %.1f",
			stats.Sides, stats.Rolls, stats.Mean(), mean, spread)
		lines = append(lines, discord.Text(line))
	}
	return IncludeTextIf(
		len(diceStats) > 0,
		JoinLines(append(lines, "-# Fair dice fall within that about 19 times in 20.")...),
	)
}
