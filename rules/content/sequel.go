package content

import "slices"

// WantOffer is the Situation in which one of the Forest's wants can be met.
type WantOffer struct {
	Situation `yaml:",inline"`
	Want      string `yaml:"want"`    // the opening words of the built-in want
	Glimpse   string `yaml:"glimpse"` // seen by those whom the Fog drags deeper; follows "glimpses"
}

// The targets of a Want effect.
const (
	TargetMet     = "met"
	TargetLibrary = "library" // the want is met when the chooser reaches the Library
	TargetOutside = "outside" // the want is met when the chooser is outside the Deep
)

// Sequels is the content that follows an expedition.
type Sequels struct {
	Leads    []Lead   `yaml:"leads"`
	Glimpses []string `yaml:"glimpses"` // used if no WantOffer.Glimpse applies
}

// Lead is a sentence that introduces the next rumour, if its Cause holds.
type Lead struct {
	Cause LeadCause `yaml:"cause"`
	Text  string    `yaml:"text"` // {faction} is the ally or the enemy
}

// LeadCause is a fact about a campaign that a Lead refers to.
type LeadCause string

// The causes.
const (
	CauseAlways     LeadCause = "always"
	CauseAlly       LeadCause = "ally"  // a faction's standing is positive
	CauseEnemy      LeadCause = "enemy" // a faction's standing is negative
	CauseCasualty   LeadCause = "casualty"
	CauseSteading   LeadCause = "steading"
	CausePactKept   LeadCause = "pact-kept"
	CausePactBroken LeadCause = "pact-broken"
	CauseScar       LeadCause = "scar" // left by the party
)

// LeadCauses lists every LeadCause.
var LeadCauses = []LeadCause{
	CauseAlways, CauseAlly, CauseEnemy, CauseCasualty, CauseSteading, CausePactKept, CausePactBroken, CauseScar,
}

func (v *validator) checkWant(want *WantOffer) {
	v.checkText("glimpse", want.Glimpse, MaxTextLength/2)
	v.require(want.hasEffect(func(e Effect) bool { return e.Kind == Want }), "no outcome meets the want")
}

func (v *validator) checkSequels(sequels Sequels) {
	hasDefault := slices.ContainsFunc(sequels.Leads, func(lead Lead) bool { return lead.Cause == CauseAlways })
	v.require(hasDefault && len(sequels.Glimpses) > 0, "expected a lead with cause %q and a glimpse", CauseAlways)
	for _, lead := range sequels.Leads {
		v.require(slices.Contains(LeadCauses, lead.Cause), "cause %q is unknown", lead.Cause)
		v.checkText("lead", lead.Text, MaxTextLength/2, "{faction}")
	}
	for _, glimpse := range sequels.Glimpses {
		v.checkText("glimpse", glimpse, MaxTextLength/2)
	}
}
