package rules

import "forestdeep/rules/ruleerror"

// MeetWant is the GM action that marks the Forest's want as met and sets enmity to Enmity.
type MeetWant struct{ Enmity int }

type (
	// RumourFound reports the first group to reach the rumour's pith.
	RumourFound struct {
		Group          GroupName
		PithName, Text string
	}
	// WantMet reports the result of MeetWant or of a Want effect.
	WantMet struct {
		Text       string
		From, To   int  // enmity
		Befriended bool // each living character became a friend of the Deep
	}
)

func (RumourFound) category() Category { return CategoryStory | CategoryMilestone }
func (WantMet) category() Category     { return CategoryStory | CategoryMilestone }

func (t *transaction) discoverRumour(g *Group) {
	rumour := t.Forest.Rumour
	if g.Pith == rumour.Pith && !t.RumourFound {
		t.RumourFound = true
		t.emitEvent(RumourFound{t.nameGroup(g), t.Forest.Pith(rumour.Pith).Name, rumour.Found})
		if t.IsLiving() {
			t.gainItem(g, t.listMembers(g)[0], t.library.PrizeByRumour[rumour.Found])
		}
	}
}

func (a MeetWant) applyTo(t *transaction) error {
	if t.WantMet {
		return ruleerror.New(CodeWantAlreadyMet)
	}
	if err := validateRange(CodeEnmityOutOfRange, a.Enmity, 0, MaxEnmity); err != nil {
		return err
	}
	t.meetWant(a.Enmity)
	return nil
}
