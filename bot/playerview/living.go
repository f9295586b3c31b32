package playerview

import (
	"fmt"
	"slices"

	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/rules"
)

// maxListedItems bounds the items of one group in a message.
const maxListedItems = discord.MaxChoices

// renderRumour returns the rumour and, in a living forest, its bearing.
func renderRumour(party rules.PartyView) discord.Text {
	if party.RumourBearing == nil {
		return discord.Textf("*%s*", party.Rumour)
	}
	return discord.Textf("*%s*\n✨ They say it lies %s of the forest's centre.", party.Rumour, *party.RumourBearing)
}

// renderLivingConditions lists the boons of the group of s, and any open pact.
func renderLivingConditions(s *rules.Scene) discord.Text {
	var pact discord.Text
	if s.Pact != nil {
		pact = discord.Textf("🤝 Pact: %s", narration.DescribePactTerm(*s.Pact))
	}
	return JoinWithDots(
		IncludeTextIf(s.Boons.Shelter, "🛖 Shelter tonight"),
		IncludeTextIf(s.Boons.CalmNight, "🌙 A calm night"),
		IncludeTextIf(s.Boons.PassCheck, "🗝️ The next check passes"),
		IncludeTextIf(s.Protected, "🐺 No hunt at dawn"),
		renderTethers(s),
		pact,
		renderErrand(s),
	)
}

func buildExploreButtons(s *rules.Scene) []discord.Button {
	button := newSceneButton(s, "🔎", "Explore", "explore")
	button.Style = discord.StyleSuccess
	return includeButtonsIf(s.CanExplore, button)
}

func buildHideButtons(s *rules.Scene) []discord.Button {
	label := fmt.Sprintf("Hide · all moves, %d in %d", s.HideThreshold, rules.HideDie)
	return includeButtonsIf(s.HideThreshold > 0, newSceneButton(s, "🍃", label, "hide"))
}

func buildClimbButtons(s *rules.Scene) []discord.Button {
	return includeButtonsIf(s.CanClimb, newSceneButton(s, "🧗", "Climb to look · 1 move", "climb"))
}

func newUseButton(s *rules.Scene) discord.Button {
	return newSceneButton(s, "🎒", "Use an item…", "use")
}

// buildUseButtons returns the button that opens RenderItemPrompt, if any item has a use now.
func buildUseButtons(s *rules.Scene) []discord.Button {
	return includeButtonsIf(
		slices.ContainsFunc(s.Items, func(item rules.ItemView) bool { return item.Usable }),
		newUseButton(s),
	)
}

// renderItems lists the items of the group of s, with the bearer and the use of each.
func renderItems(s *rules.Scene) discord.Text {
	var lines []discord.Text
	for _, item := range s.Items[:min(len(s.Items), maxListedItems)] {
		lines = append(lines, discord.Textf("🎒 **%s**, with %s: %s",
			narration.Capitalize(item.Name), item.BearerName, narration.DescribeItemUse(item.Item)))
	}
	return JoinLines(lines...)
}

// RenderItemPrompt returns an ephemeral list of the items of the group of s, with a button for each that is usable.
func RenderItemPrompt(s *rules.Scene) discord.Message {
	var buttons []discord.Button
	isListed := map[string]bool{}
	for _, item := range s.Items {
		if item.Usable && !isListed[item.ID] && len(buttons) < maxListedItems {
			isListed[item.ID] = true
			buttons = append(buttons, newSceneButton(s, "", narration.Capitalize(item.Name), "use", "item", item.ID))
		}
	}
	prompt := NewEphemeralMessage(JoinLines(
		renderItems(s), IncludeTextIf(len(s.Items) == 0, "You carry nothing of note. Explore, and you may."),
	))
	prompt.Rows = BuildChoiceRows("Use…", buttons)
	return prompt
}

func renderStandings(v rules.View) discord.Text {
	var standings []discord.Text
	for _, faction := range v.ListStandings() {
		standings = append(standings, discord.Textf("%s %+d", faction.Name, faction.Standing))
	}
	return IncludeTextIf(len(standings) > 0, "👑 Standing: "+JoinWithDots(standings...))
}
