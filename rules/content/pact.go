package content

import (
	"maps"
	"slices"
)

// PactOffer is a Situation that offers a deal with the Forest. The choice that takes it has the effect "pact: accept".
type PactOffer struct {
	Situation `yaml:",inline"`
	Term      PactTerm `yaml:"term"`
	Nights    int      `yaml:"nights"` // how long the term lasts, or is allowed to take
	// Protection is the number of dawns without a hunt that keeping it earns.
	Protection int     `yaml:"protection"`
	Boon       Outcome `yaml:"boon"`
	Penalty    Outcome `yaml:"penalty"`
}

// PactTerm is what a pact requires of the party.
type PactTerm string

// The terms.
const (
	NoFire    PactTerm = "no-fire"
	NoLight   PactTerm = "no-light"
	NoOffence PactTerm = "no-offence" // no deed that adds enmity
	Visit     PactTerm = "visit"      // reach a pith that is named when the pact is offered
	Judged    PactTerm = "judged"     // the GM says that it is kept, or it is broken when the nights run out
)

// PactTerms lists every PactTerm.
var PactTerms = []PactTerm{NoFire, NoLight, NoOffence, Visit, Judged}

// MaxPactNights is the upper limit of PactOffer.Nights.
const MaxPactNights = 30

// ListPlainSituationIDs returns the sorted IDs of the situations that belong to no encounter, pact, faction or want.
func (l *Library) ListPlainSituationIDs() []string {
	plain := maps.Clone(l.Situations)
	for _, encounter := range l.Encounters {
		delete(plain, encounter.ID)
	}
	for _, pact := range l.Pacts {
		delete(plain, pact.ID)
	}
	for _, profile := range l.Profiles {
		for _, situation := range profile.ListSituations() {
			delete(plain, situation.ID)
		}
	}
	for _, want := range l.WantByFoundText {
		delete(plain, want.ID)
	}
	return slices.Sorted(maps.Keys(plain))
}

func (v *validator) checkPact(pact *PactOffer) {
	v.require(slices.Contains(PactTerms, pact.Term) && pact.Term != Judged, "term %q is not valid", pact.Term)
	v.require(pact.Protection >= 0 && pact.Protection <= MaxPactNights, "protection %d is out of range", pact.Protection)
	v.require(pact.Nights >= 1 && pact.Nights <= MaxPactNights,
		"nights is %d, expected 1 to %d", pact.Nights, MaxPactNights)
	for _, outcome := range []Outcome{pact.Boon, pact.Penalty} {
		v.checkText("boon or penalty", outcome.Text, MaxTextLength)
		v.checkEffects(outcome.Effects)
		for _, effect := range outcome.Effects {
			v.require(slices.Contains(AmountKinds, effect.Kind), "effect %v takes no amount", effect)
		}
	}
}
