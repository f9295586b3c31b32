package playerview

import (
	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/rules"
)

// RenderConfirmation returns an ephemeral prompt that shows text and the confirm button.
func RenderConfirmation(text discord.Text, confirm discord.Button) discord.Message {
	confirm.Style = discord.StyleDanger
	m := NewEphemeralMessage(JoinParagraphs(text, "-# Nothing has happened yet. Dismiss this to think again."), confirm)
	m.Title, m.Color = "Are you sure?", colorDanger
	return m
}

// RenderWarning returns the text of the confirmation prompt for warning, and its confirm button without a custom ID.
func RenderWarning(warning rules.ConfirmationRequiredError) (text discord.Text, confirm discord.Button) {
	if warning.Deed != "" {
		deed := narration.Deeds[warning.Deed]
		gain := narration.FormatEnmityGain(warning.Deed, warning.From, warning.To)
		text = discord.Textf("%s The Forest will not forget this: **%s**.", deed.Icon, gain)
		return text, discord.Button{Label: appendCost(deed.Label, rules.Cost{Enmity: warning.To - warning.From})}
	}
	text = IncludeTextIf(warning.InterruptsWolfFight, "🐺 The fight with the Wolves is not over, and dawn would end it.")
	for _, risk := range warning.Risks {
		text = JoinLines(text, discord.Textf("⚠️ %s", narration.DescribeRisk(risk)))
	}
	return text, discord.Button{Label: "Risk it"}
}

// RenderProposal returns a public message that asks the group's other players to approve action.
func RenderProposal(proposer, action string, approve discord.Button) discord.Message {
	approve.Label, approve.Emoji, approve.Style = "Agree", "👍", discord.StyleSuccess
	m := NewPublicMessage(discord.Textf(
		"🗳️ %s would **%s**.\n-# It needs a tap from another player of the group.", proposer, action,
	))
	m.Rows = []discord.Row{newRow(approve)}
	return m
}

// RenderSplitPrompt returns an ephemeral prompt to choose the character who leaves the group of s.
func RenderSplitPrompt(s *rules.Scene) discord.Message {
	var choices []discord.Button
	for _, m := range s.Members {
		choices = append(choices, newSceneButton(s, "", m.Name, "split", "who", FormatIDOption(m.ID)))
	}
	prompt := NewEphemeralMessage("Who goes? To send several together, name them all in /split.")
	prompt.Rows = BuildChoiceRows("Choose who goes…", choices)
	return prompt
}
