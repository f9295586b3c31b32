package rules

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"forestdeep/rules/content"
	"forestdeep/rules/forest"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// Limits of WritePact.
const (
	MaxPactTextLength = 200
	MaxPactEnmity     = 100
)

// EditFaction is the GM action that changes the faction with ID. An empty or nil field leaves its value unchanged.
type EditFaction struct {
	ID, Rival       content.FactionID
	Leader, GoalID  string // a new goal starts with an empty clock
	Standing, Clock *int   // a Clock above the goal's is reduced to it, and a full clock finishes the goal at dawn
}

// WritePact is the GM action that opens a pact in the GM's own words.
type WritePact struct {
	Text          string
	Term          content.PactTerm
	Pith          forest.PithID // for the term Visit
	Nights        int
	Boon, Penalty int // the enmity that is removed if it is kept, and added if it is broken
}

// EndPact is the GM action that ends the open pact with Status: PactKept, PactBroken or PactVoid.
type EndPact struct{ Status PactStatus }

type (
	// FactionEdited reports the result of EditFaction to the GM.
	FactionEdited struct{ Name string }
	// PactVoided reports that the open pact ended with neither boon nor penalty.
	PactVoided struct{}
)

func (FactionEdited) category() Category { return CategoryAdministrative }
func (PactVoided) category() Category    { return CategoryStory }

func (a EditFaction) validate(t *transaction) error {
	switch {
	case t.findFactionIndex(a.ID) < 0:
		return ruleerror.New(CodeTargetUnknown, "input", a.ID)
	case a.GoalID != "" && t.library.GetProfile(a.ID).FindGoal(a.GoalID) == nil:
		return ruleerror.New(CodeTargetUnknown, "input", a.GoalID)
	case a.Rival != "" && (a.Rival == a.ID || t.findFactionIndex(a.Rival) < 0),
		a.Standing != nil && max(*a.Standing, -*a.Standing) > MaxStanding,
		a.Clock != nil && *a.Clock < 0,
		utf8.RuneCountInString(a.Leader) > MaxNameLength:
		return ruleerror.New(CodeFactionInvalid, "standing", MaxStanding, "length", MaxNameLength)
	}
	return nil
}

func (a EditFaction) applyTo(t *transaction) error {
	if err := t.checkLiving(); err != nil {
		return err
	}
	if err := a.validate(t); err != nil {
		return err
	}
	faction := t.editFaction(a.ID)
	faction.Leader, faction.Rival = cmp.Or(normalize.CleanName(a.Leader), faction.Leader), cmp.Or(a.Rival, faction.Rival)
	if a.GoalID != "" {
		faction.startGoal(t.library.GetProfile(a.ID).FindGoal(a.GoalID))
	}
	if a.Clock != nil {
		faction.Clock = min(*a.Clock, faction.ClockMax)
	}
	t.emitEventTo(GM, FactionEdited{faction.Name})
	if a.Standing != nil && *a.Standing != faction.Standing {
		difference := *a.Standing - faction.Standing
		amount := content.Dice{Bonus: max(difference, -difference)}
		t.changeFaction(Effect{content.Standing, amount, difference < 0, string(a.ID)})
		t.invalidateAllScenes()
	}
	return nil
}

func (a WritePact) validate(t *transaction) error {
	switch {
	case t.isPactPending():
		return ruleerror.New(CodePactPending)
	case !forest.HasVisibleText(a.Text), utf8.RuneCountInString(a.Text) > MaxPactTextLength,
		!slices.Contains(content.PactTerms, a.Term), a.Nights < 1, a.Nights > content.MaxPactNights,
		min(a.Boon, a.Penalty) < 0, max(a.Boon, a.Penalty) > MaxPactEnmity:
		return ruleerror.New(CodePactInvalid,
			"length", MaxPactTextLength, "nights", content.MaxPactNights, "enmity", MaxPactEnmity)
	case (a.Term == content.Visit) != (t.Forest.Pith(a.Pith) != nil):
		return ruleerror.New(CodePactNeedsPith)
	}
	return nil
}

func (a WritePact) applyTo(t *transaction) error {
	if err := t.checkLiving(); err != nil {
		return err
	}
	if err := a.validate(t); err != nil {
		return err
	}
	pact := Pact{Status: PactOffered, Text: normalize.CleanName(a.Text), Term: a.Term, NightsLeft: a.Nights}
	if a.Term == content.Visit {
		pact.Pith, pact.PithName = a.Pith, t.Forest.Pith(a.Pith).Name
	}
	if a.Boon > 0 {
		pact.Boon = []Effect{{Kind: content.Enmity, Dice: content.Dice{Bonus: a.Boon}, Negative: true}}
	}
	if a.Penalty > 0 {
		pact.Penalty = []Effect{{Kind: content.Enmity, Dice: content.Dice{Bonus: a.Penalty}}}
	}
	if len(t.Pacts) >= maxPacts { // discard the oldest of the GM's own, so that no built-in pact repeats
		index := max(slices.IndexFunc(t.Pacts, func(old Pact) bool { return old.Text != "" }), 0)
		t.Pacts = slices.Concat(t.Pacts[:index], t.Pacts[index+1:])
	}
	for number := 1; pact.ID == "" || t.findPactIndex(pact.ID) >= 0; number++ {
		pact.ID = fmt.Sprint("gm-", number)
	}
	t.Pacts = copyAppend(t.Pacts, pact)
	t.acceptPact()
	t.invalidateAllScenes()
	return nil
}

func (a EndPact) applyTo(t *transaction) error {
	if err := t.checkLiving(); err != nil {
		return err
	}
	pact := t.findPact(PactOpen)
	switch {
	case pact == nil:
		return ruleerror.New(CodeNoPactOpen)
	case a.Status == PactKept, a.Status == PactBroken:
		t.endPact(pact, a.Status == PactKept)
	case a.Status == PactVoid:
		pact.Status = PactVoid
		t.savePact(pact)
		t.emitEvent(PactVoided{})
	default:
		return ruleerror.New(CodeTargetUnknown, "input", a.Status)
	}
	t.invalidateAllScenes()
	return nil
}
