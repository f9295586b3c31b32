package rules

import (
	"slices"

	"forestdeep/rules/ruleerror"
)

// A Mode selects the set of rules that a campaign is played with.
type Mode string

// The values of Mode.
const (
	Living  Mode = "living"  // Classic with situations, encounters, items and factions
	Classic Mode = "classic" // only the rules of the source texts
)

// Modes lists every Mode.
var Modes = []Mode{Living, Classic}

// SetMode is the GM action that changes the campaign's Mode.
type SetMode struct{ Mode Mode }

// ModeSet reports the result of SetMode.
type ModeSet SetMode

func (ModeSet) category() Category { return CategoryAdministrative }

// IsLiving reports whether the campaign's Mode is Living.
func (s *State) IsLiving() bool { return s.Mode == Living }

func (c *Campaign) checkLiving() error {
	if !c.IsLiving() {
		return ruleerror.New(CodeLivingOnly)
	}
	return nil
}

// applyTo keeps items, factions and scars in Classic, where they have no effect, so that the change is reversible.
func (a SetMode) applyTo(t *transaction) error {
	if !slices.Contains(Modes, a.Mode) {
		return ruleerror.New(CodeHouseRuleUnknown)
	}
	if t.Mode == a.Mode {
		return ruleerror.New(CodeHouseRuleAlreadySet)
	}
	t.Mode = a.Mode
	for _, g := range t.Groups {
		g.Situation, g.Boons, g.NightRoll = nil, Boons{}, 0
		if g.Halt == HaltSituation {
			g.Halt = NoHalt
		}
		t.invalidateScene(g)
	}
	t.addMissingFactions()
	t.emitEvent(ModeSet(a))
	return t.updateLevelsForMode()
}

// canWaitForGM reports whether play may pause for the GM. In Living mode that requires a GM at hand.
func (t *transaction) canWaitForGM() bool { return t.gmAtHand || !t.IsLiving() }

// IsGMAtHand reports whether any of the users in gmIDs has no living character.
func (c *Campaign) IsGMAtHand(gmIDs []string) bool {
	return slices.ContainsFunc(gmIDs, func(id string) bool {
		return !slices.ContainsFunc(c.Characters, func(character *Character) bool { return character.Player == id })
	})
}
