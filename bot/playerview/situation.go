package playerview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/rules"
	"forestdeep/rules/content"
)

// maxListedChances bounds the characters whose chance a card shows for one ability. The best are shown.
const maxListedChances = 8

var abilityAbbreviations = map[content.Ability]string{content.Intelligence: "INT", content.Wisdom: "WIS"}

// renderSituation returns the open situation of s with each character's chances, or "" if none is open.
// It omits an encounter's text if story has it under an earlier reaction.
func renderSituation(s *rules.Scene, story SceneEventText) discord.Text {
	situation := s.Situation
	if situation == nil {
		return ""
	}
	description := narration.DescribeSituation(situation.Situation)
	if situation.IsEncounter() && strings.Contains(string(story.Recent), string(discord.EscapeMarkdown(situation.Text))) {
		description = description[:1]
	}
	lines := []discord.Text{RenderLines(description...)}
	if pact := situation.Pact; pact != nil {
		lines = append(lines, RenderPactTerms(*pact))
	}
	lines = append(lines, renderChances(situation, content.Intelligence), renderChances(situation, content.Wisdom))
	for i, choice := range situation.Choices {
		if len(situation.Choosers[i]) == 0 {
			needs := narration.DescribeNeeds(choice.Needs, choice.ItemName, situation.FactionName)
			lines = append(lines, discord.Textf("-# %s: needs %s", choice.Label, cmp.Or(needs, describeSupplyCost(choice))))
		}
	}
	return JoinLines(lines...)
}

// describeSupplyCost names what a group lacks if it cannot pay for choice.
func describeSupplyCost(choice rules.Choice) string {
	var phrases []string
	for _, cost := range choice.Cost {
		switch cost.Kind {
		case content.Moves, content.Rations, content.Horses:
			noun := strings.TrimSuffix(string(cost.Kind), "s")
			phrases = append(phrases, narration.FormatCount(cost.Dice.Count+cost.Dice.Bonus, noun))
		case content.LoseItem:
			phrases = append(phrases, "an item")
		}
	}
	return strings.Join(phrases, ", ")
}

// renderChances lists the chance of each character who can make a check of ability in situation, best first.
func renderChances(situation *rules.SituationView, ability content.Ability) discord.Text {
	var choosers []rules.Chooser
	for i, choice := range situation.Choices {
		if choice.Check == ability && len(situation.Choosers[i]) > len(choosers) {
			choosers = slices.Clone(situation.Choosers[i])
		}
	}
	slices.SortStableFunc(choosers, func(a, b rules.Chooser) int { return b.PassingFaces - a.PassingFaces })
	var chances []discord.Text
	for _, chooser := range choosers[:min(len(choosers), maxListedChances)] {
		chances = append(chances, discord.Textf("%s %d%%", chooser.Name, 100*chooser.PassingFaces/rules.CheckDie))
	}
	return IncludeTextIf(
		len(chances) > 0,
		discord.Textf("🎲 **%s** %s", abilityAbbreviations[ability], JoinWithDots(chances...)),
	)
}

// FormatChoiceLabel returns the label of choice, followed by its cost and its check.
func FormatChoiceLabel(choice rules.Choice) string {
	terms := []string{choice.Label, narration.FormatEffects(choice.Cost), abilityAbbreviations[choice.Check]}
	return strings.Join(slices.DeleteFunc(terms, func(term string) bool { return term == "" }), " · ")
}

// buildChoiceRow returns a button for each choice that a member of the group can take.
func buildChoiceRow(s *rules.Scene) (row discord.Row) {
	switch {
	case s.Situation == nil:
		return row
	case s.Situation.CalledGM:
		return newRow(NewRevealButton(s.Situation.Pith))
	case s.Situation.IsCustom():
		return newRow(NewButton("🔮", "Ask the oracle", "oracle", ModalOption, "1"))
	}
	for i, choice := range s.Situation.Choices {
		if len(s.Situation.Choosers[i]) > 0 {
			button := newSceneButton(s, "", FormatChoiceLabel(choice), "explore", "choice", strconv.Itoa(i+1))
			button.Style = discord.StyleSuccess
			row.Buttons = append(row.Buttons, button)
		}
	}
	return row
}

// buildSituationRows returns the rows of a card with an open situation. Unless that is binding, the group can also
// let it be, or walk on from a select menu, so that the choices are the only prominent buttons.
func buildSituationRows(s *rules.Scene) []discord.Row {
	var travelRow discord.Row
	if !s.AskedIfLeaving {
		travelRow = buildTravelRow(s)
		travelRow.MenuPlaceholder = "Walk on…"
	}
	dismissLabel := "Let it be"
	if s.Camp != rules.NoCamp {
		dismissLabel = "Sleep on"
	}
	dismiss := newSceneButton(s, "🍂", dismissLabel, "explore", "choice", ChoiceDismiss)
	canHelp := slices.ContainsFunc(s.Items, func(item rules.ItemView) bool {
		return item.Usable && (item.Use == content.UseOffering || item.Use == content.UsePassCheck)
	})
	buttons := concatIntoRow(
		includeButtonsIf(!s.Situation.Binding, dismiss), includeButtonsIf(canHelp, newUseButton(s)), buildViewButtons(s),
	)
	return []discord.Row{buildChoiceRow(s), buttons, travelRow}
}

// ChoiceDismiss is the value of the /explore option "choice" that leaves a situation unanswered.
const ChoiceDismiss = "none"

// NewRevealButton returns the GM's button that tells the players the secret of the pith id.
func NewRevealButton[ID ~int](id ID) discord.Button {
	return NewButton("🔓", "Reveal (GM)", "gm pith", "which", FormatIDOption(id), "do", "reveal")
}
