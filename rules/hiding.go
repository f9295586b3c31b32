package rules

import (
	"slices"

	"forestdeep/rules/ruleerror"
)

// SetHidden is the GM action that sets whether a character's group is hidden from the Forest.
// If CharacterID is 0, it applies to every group in the Deep.
type SetHidden struct {
	CharacterID CharacterID
	Hidden      bool
}

// HiddenChanged reports that a group became hidden or stopped being hidden.
type HiddenChanged struct {
	Group  GroupName
	Hidden bool
}

func (HiddenChanged) category() Category { return CategoryStory | CategoryRoutine }

func (a SetHidden) applyTo(t *transaction) error {
	groups, err := t.selectGroups(a.CharacterID, func(g *Group) bool { return g.isInDeep() && g.Hidden != a.Hidden })
	switch {
	case err != nil:
		return err
	case len(groups) == 0 && a.Hidden:
		return ruleerror.New(CodeNoGroupToHide)
	case len(groups) == 0:
		return ruleerror.New(CodeNotHidden)
	}
	for _, g := range groups {
		g.Hidden = a.Hidden
		t.emitEvent(HiddenChanged{t.nameGroup(g), a.Hidden})
	}
	return nil
}

// markSeen records that the Forest saw the members of g today.
func (t *transaction) markSeen(g *Group) {
	t.updateDailyState(g, func(daily *DailyState) { daily.Seen = true })
}

// recordSeenAtDusk sets seenAtDusk if any character was seen today, or is in the Deep and not hidden.
func (t *transaction) recordSeenAtDusk() {
	t.seenAtDusk = slices.ContainsFunc(t.Characters, func(character *Character) bool {
		g := t.findGroup(character.Group)
		return character.Daily.Seen || g.isInDeep() && !g.Hidden
	})
}

// hideGroup hides g, if it is in the Deep and not in the canopy.
func (t *transaction) hideGroup(g *Group) {
	if g.isInDeep() && !g.Hidden && !t.isInCanopy(g) {
		g.Hidden = true
		t.emitEvent(HiddenChanged{t.nameGroup(g), true})
	}
}

// exposeGroup marks g as seen today and ends its hiding, because it offended the Forest.
func (t *transaction) exposeGroup(g *Group) {
	t.markSeen(g)
	if g.Hidden {
		g.Hidden = false
		t.emitEvent(HiddenChanged{t.nameGroup(g), false})
	}
}
