package rules

import (
	"cmp"
	"slices"

	"forestdeep/rules/ruleerror"
)

// A FightRule is the house rule that determines who resolves a Fight.
type FightRule string

// The values of FightRule.
const (
	BotFights   FightRule = "bot"
	TableFights FightRule = "table"
)

// FightRules lists every FightRule.
var FightRules = []FightRule{BotFights, TableFights}

// SetFightRule is the GM action that sets the FightRule. BotFights requires Living mode.
type SetFightRule struct{ Rule FightRule }

// FightRuleSet reports the result of SetFightRule.
type FightRuleSet SetFightRule

func (FightRuleSet) category() Category { return CategoryAdministrative }

// GetFightRule returns the FightRule in effect: TableFights in Classic mode, and otherwise BotFights by default.
func (s *State) GetFightRule() FightRule {
	if !s.IsLiving() {
		return TableFights
	}
	return cmp.Or(s.FightRule, BotFights)
}

// GetFightRule returns the FightRule in effect.
func (v View) GetFightRule() FightRule { return v.campaign.GetFightRule() }

// CanSetFightRule reports whether there is a choice of FightRule, which is so only in Living mode.
func (v View) CanSetFightRule() bool { return v.campaign.IsLiving() }

func (a SetFightRule) applyTo(t *transaction) error {
	switch {
	case !slices.Contains(FightRules, a.Rule):
		return ruleerror.New(CodeHouseRuleUnknown)
	case a.Rule == BotFights && !t.IsLiving():
		return ruleerror.New(CodeLivingOnly)
	}
	t.FightRule = a.Rule
	t.startScene(filter(t.Groups, (*Group).isInFight)...)
	for _, character := range t.Characters {
		character.Combat.Tactic, character.Combat.Target = "", 0
	}
	t.emitEvent(FightRuleSet(a))
	return nil
}
