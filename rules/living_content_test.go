package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"forestdeep/bot/narration"
	"forestdeep/bot/playerview"
	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/content"
)

// listOpeningActions returns, by name, an action that opens each built-in situation under each of its reactions.
func listOpeningActions(library *content.Library) map[string]rules.Action {
	actions := map[string]rules.Action{}
	for _, id := range library.ListPlainSituationIDs() {
		actions[id] = applyTargeted(content.Next, id)
	}
	for _, encounter := range library.Encounters {
		for _, reaction := range content.Reactions {
			action := rules.CallEncounter{CharacterID: ash, ID: encounter.ID, Reaction: reaction}
			actions[fmt.Sprint(encounter.ID, " ", reaction)] = action
		}
	}
	return actions
}

// assertCardFits checks that the card of the last action fits in one Discord message.
func (fx *fixture) assertCardFits(name string) {
	fx.Helper()
	text := playerview.RenderSections(narration.RenderEvents(fx.records, ""), rules.Everyone)
	card := playerview.RenderCard(
		fx.View(),
		fx.View().GroupIDs()[:1],
		playerview.SceneEventText{Recent: text, IncludesDescription: true},
	)
	if length := utf8.RuneCountInString(string(card.Body)); length > 4096 || len(card.Rows) > 5 {
		fx.Errorf("%s: got %d characters and %d rows, expected at most 4096 and 5", name, length, len(card.Rows))
	}
	if strings.Contains(string(card.Body), "{") || strings.Contains(string(card.Body), "%!") {
		fx.Errorf("%s: got the malformed text %q", name, card.Body)
	}
	for _, row := range card.Rows {
		for _, button := range row.Buttons {
			if utf8.RuneCountInString(button.Label) > 80 || len(button.CustomID) > playerview.MaxCustomIDLength {
				fx.Errorf("%s: the button %+v exceeds a limit", name, button)
			}
		}
	}
}

// satisfyNeeds changes fx so that Ash can take choice.
func (fx *fixture) satisfyNeeds(choice rules.Choice) {
	fx.Campaign = deepCopy(fx.Campaign)
	fx.Characters[0].Friend, fx.Characters[0].Light = true, rules.Torch
	fx.Groups[0].Supplies = rules.Supplies{Rations: 9, Horses: 9}
	fx.Groups[0].Items = []rules.Item{{ID: choice.Needs.Item, Name: "it", Use: content.UseOffering, Bearer: ash}}
	for i := range fx.Factions {
		fx.Factions[i].Standing = rules.MaxStanding
	}
}

func TestBuiltInSituations_EveryBranchEndsAndFitsOneMessage(t *testing.T) {
	t.Parallel()
	fx := newFixtureAt(t, ford, mortal, mortal, mortal, mortal).mustApply(rules.SetMode{Mode: rules.Living})
	fx.Characters[0].Daily.MovesUsed, fx.RumourFound = 2, false // Ash has two of a friend's four moves left
	initial := fx.Campaign
	for name, open := range listOpeningActions(tables.LoadLibrary()) {
		fx.Campaign = initial
		fx.mustApply(open).assertCardFits(name)
		opened, view := fx.Campaign, fx.getScene(ash).Situation
		if !slices.ContainsFunc(view.Choosers, func(choosers []rules.Chooser) bool { return len(choosers) == 4 }) {
			t.Errorf("%s has no choice that a group with no moves or possessions can take", name)
		}
		for i, choice := range view.Choices {
			for _, face := range []int{1, rules.CheckDie} {
				fx.Campaign = opened
				fx.satisfyNeeds(choice)
				request := rules.ActionRequest{ID: "1", Action: chooseNumber(i + 1)}
				var err error
				fx.Campaign, fx.records, err = fx.ApplyAction(request, tables.LoadContent(), cappedRoller(face))
				if err != nil || fx.Validate() != nil || !canProgress(fx.Campaign) {
					t.Fatalf("%s, %q, d20 %d: got error %v, validation error %v, or a dead end",
						name, choice.Label, face, err, fx.Validate())
				}
				if next := fx.Groups[0].Situation; next != nil && next.ID == view.ID {
					t.Errorf("%s is still open after %q", name, choice.Label)
				}
				fx.assertCardFits(name + ", " + choice.Label)
			}
		}
	}
}

// A cappedRoller always rolls its own value, or the highest face of a smaller die.
type cappedRoller int

func (r cappedRoller) Roll(sides int) int { return min(int(r), sides) }
