package rules

import (
	"cmp"

	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

// A Situation is the public part of an open content.Situation. Its outcomes stay in the library, under ID.
// It is shared between states: replace it, never mutate it.
type Situation struct {
	ID       string
	Text     string
	Pith     forest.PithID     // the pith that a choice marks as explored, if any
	Faction  content.FactionID // whose standing a Choice can need
	Binding  bool              // the group cannot act until it has chosen
	Choices  []Choice
	CalledGM bool // it IsCustom, and a GM was at hand

	// The remaining fields are set only for an encounter.
	Title        string
	Count        int
	Reaction     content.Reaction
	ReactionText string
}

// A Choice is the public part of a content.Choice.
type Choice struct {
	Label    string
	Needs    content.Requirement
	ItemName string // of the item that the choice needs or costs
	Cost     []Effect
	Check    content.Ability
}

type (
	// Explored reports that the named character explores. SituationOpened follows it unless FoundNothing is set.
	Explored struct {
		Name         string
		FoundNothing bool
		FoundWant    bool // the situation is that of the Forest's want
	}
	// SituationOpened reports the text of a situation.
	SituationOpened struct{ Situation Situation }
	// SituationDismissed reports that a group left a situation without a choice.
	SituationDismissed struct{ Group GroupName }
	// ChoiceMade reports the named character's choice. The events for its cost, check and outcome follow it.
	ChoiceMade struct{ Name, Label string }
	// OutcomeTold reports the text of an outcome or an item, in which "{name}" stands for Name.
	OutcomeTold struct{ Name, Text string }
	// SecretRevealed reports the result of RevealSecret.
	SecretRevealed struct{ PithName, Text string }
)

func (e Explored) category() Category {
	return selectStoryCategory(e.FoundNothing)
}

func (SituationOpened) category() Category    { return CategoryStory }
func (SituationDismissed) category() Category { return CategoryStory }
func (ChoiceMade) category() Category         { return CategoryStory }
func (OutcomeTold) category() Category        { return CategoryStory }
func (SecretRevealed) category() Category     { return CategoryStory }

// IsCustom reports whether s stands for a secret that the GM wrote, which has no text and no choices.
func (s *Situation) IsCustom() bool { return s.ID == "" }

// IsEncounter reports whether s is an encounter.
func (s *Situation) IsEncounter() bool { return s.Reaction != "" }

func (g *Group) hasBlockingSituation() bool { return g.Situation != nil && g.Situation.Binding }

// listOfferedChoices returns the choices of definition under reaction, which is empty outside an encounter.
func listOfferedChoices(definition *content.Situation, reaction content.Reaction) []content.Choice {
	return filter(definition.Choices, func(choice content.Choice) bool { return choice.IsOffered(reaction) })
}

// buildSituation returns the public part of definition under reaction.
func (t *transaction) buildSituation(definition *content.Situation, reaction content.Reaction) Situation {
	situation := Situation{
		ID: definition.ID, Text: definition.Text, Faction: definition.Faction,
		Reaction: reaction, Binding: definition.Binding || reaction == content.Hostile,
	}
	for _, offered := range listOfferedChoices(definition, reaction) {
		choice := Choice{Label: offered.Label, Needs: offered.Needs, Check: offered.Check}
		choice.Cost = ResolveEffects(t.library, offered.Cost, definition.Faction)
		for _, cost := range choice.Cost {
			if cost.Kind == content.LoseItem && cost.Target != content.TargetAny {
				choice.Needs.Item = cmp.Or(choice.Needs.Item, cost.Target)
			}
		}
		if item := t.library.Items[choice.Needs.Item]; item != nil {
			choice.ItemName = item.Name
		}
		situation.Choices = append(situation.Choices, choice)
	}
	return situation
}

// openSituation replaces g's situation, and halts g if the house rule PauseForSituations applies.
func (t *transaction) openSituation(g *Group, situation Situation) {
	g.Situation = &situation
	t.startScene(g)
	t.emitEvent(SituationOpened{situation})
	if t.HasHouseRule(PauseForSituations) && t.gmAtHand && g.isInDeep() && g.Halt == NoHalt && !situation.IsCustom() {
		g.Halt = HaltSituation
		t.notifyAudience(GM)
	}
}

// openNextSituation applies a Next effect.
func (t *transaction) openNextSituation(g *Group, id string) {
	if definition := t.library.Situations[id]; definition != nil && g.Fog == nil {
		t.openSituation(g, t.buildSituation(definition, ""))
	}
}
