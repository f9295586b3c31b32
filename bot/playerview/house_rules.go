package playerview

import (
	"slices"

	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/rules"
)

// FightsSwitch is the name under which RenderHouseRules shows the rules.FightRule of a Living campaign.
const FightsSwitch = "fights"

// RenderHouseRules describes the active house rule of each of switches.
func RenderHouseRules(v rules.View, switches ...string) discord.Text {
	var lines []discord.Text
	for _, rule := range rules.HouseRules {
		if slices.Contains(switches, rule.Switch()) && v.HasHouseRule(rule) {
			lines = append(lines, discord.Textf("⚖️ %s %s", narration.HouseRules[rule], discord.FormatCode(string(rule))))
		}
	}
	if rule := v.GetFightRule(); slices.Contains(switches, FightsSwitch) && v.CanSetFightRule() {
		code := discord.FormatCode(FightsSwitch + ":" + string(rule))
		lines = append(lines, discord.Textf("⚖️ %s %s", narration.FightRules[rule], code))
	}
	return JoinLines(lines...)
}
