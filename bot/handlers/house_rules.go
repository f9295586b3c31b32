package handlers

import (
	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/bot/playerview"
	"forestdeep/bot/service"
	"forestdeep/rules"
)

var forestHouseRulesCommand = &command.Definition{
	Name:        "forest house-rules",
	Description: "See the table's house rules, and change them.",
	Permission:  command.PermissionGM,
	Options: []command.Option{
		command.ChoiceOption("rule", "One to adopt. Leave it out to see them all.", rules.HouseRules...),
		command.ChoiceOption("mode", "Living, or classic: the two texts and nothing more.", rules.Modes...),
		command.ChoiceOption("fights", "Who rolls a living forest's fights.", rules.FightRules...),
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		var actions rules.Sequence
		if r.Has("mode") {
			actions = append(actions, rules.SetMode{Mode: rules.Mode(r.String("mode"))})
		}
		if r.Has("rule") {
			actions = append(actions, rules.SetHouseRule{Rule: rules.HouseRule(r.String("rule"))})
		}
		if r.Has("fights") {
			actions = append(actions, rules.SetFightRule{Rule: rules.FightRule(r.String("fights"))})
		}
		if len(actions) == 0 {
			return command.NewReply(renderHouseRulesPanel(r.Campaign.View())), nil
		}
		return command.Apply{
			Action: actions,
			EditReply: func(result *service.Result, messages []discord.Message) []discord.Message {
				return append(messages, renderHouseRulesPanel(result.Campaign.View()))
			},
		}, nil
	},
}

// renderHouseRulesPanel lists the house rules in force, with a menu of the others.
func renderHouseRulesPanel(view rules.View) discord.Message {
	menu := discord.Row{MenuPlaceholder: "Play it another way…"}
	for _, rule := range rules.HouseRules {
		if !view.HasHouseRule(rule) && (rule != rules.PauseForSituations || view.Party().Mode == rules.Living) {
			customID := playerview.EncodeCustomID("forest house-rules", "rule", string(rule))
			menu.Buttons = append(menu.Buttons, discord.Button{CustomID: customID, Label: narration.HouseRules[rule]})
		}
	}
	for _, rule := range rules.FightRules {
		if view.CanSetFightRule() && rule != view.GetFightRule() {
			customID := playerview.EncodeCustomID("forest house-rules", "fights", string(rule))
			menu.Buttons = append(menu.Buttons, discord.Button{CustomID: customID, Label: narration.FightRules[rule]})
		}
	}
	mode := view.Party().Mode
	panel := playerview.NewEphemeralMessage(playerview.JoinLines(
		discord.Textf("⚖️ %s %s", narration.Modes[mode], discord.FormatCode("mode:"+string(mode))),
		playerview.RenderHouseRules(view, append(rules.ListSwitches(), playerview.FightsSwitch)...),
	))
	panel.Title, panel.Rows = "House rules", []discord.Row{menu}
	return panel
}
