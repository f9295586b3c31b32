package rules

import (
	"slices"

	"forestdeep/rules/ruleerror"
)

// MaxEnmity is the upper limit of State.Enmity.
const MaxEnmity = 9999

// The enmity of a deed, by severity.
const (
	minorEnmity  = 1
	majorEnmity  = 5
	severeEnmity = 20
)

// A Deed is an act that increases enmity.
type Deed string

// The values of Deed.
const (
	HarmTree   Deed = "harm-tree"
	BearLight  Deed = "light"
	Campfire   Deed = "campfire"
	FellTree   Deed = "fell-tree"
	BuildStone Deed = "build-stone"
	Wildfire   Deed = "wildfire"
	Moss       Deed = "moss"
	KillWolf   Deed = "kill-wolf" // doubles enmity
)

// Deeds lists the deeds that CommitDeed accepts. The others are side effects of other actions.
var Deeds = []Deed{HarmTree, FellTree, BuildStone, Wildfire, KillWolf}

var allDeeds = append([]Deed{BearLight, Campfire, Moss}, Deeds...)

var enmityByDeed = map[Deed]int{
	HarmTree: minorEnmity, BearLight: minorEnmity,
	Campfire: majorEnmity, FellTree: majorEnmity, BuildStone: majorEnmity,
	Wildfire: severeEnmity, Moss: severeEnmity,
}

// CommitDeed performs one of Deeds.
type CommitDeed struct {
	ActorID CharacterID
	Deed    Deed
}

// SetEnmity is the GM action that overrides enmity.
type SetEnmity struct {
	To     int // clamped to the range 0 to MaxEnmity
	Reason string
}

type (
	// DeedCommitted reports a deed. Unless Outside is set, EnmityGained or DeedPardoned follows it.
	DeedCommitted struct {
		Name    string
		Deed    Deed
		Outside bool
	}
	// EnmityGained reports the enmity of the named character's deed.
	EnmityGained struct {
		Deed     Deed
		Name     string
		From, To int
	}
	// DeedPardoned reports that a minor deed by an elf or a druid added no enmity.
	DeedPardoned struct{ Kind Kind }
	// EnmitySet reports the result of SetEnmity.
	EnmitySet struct {
		From, To int
		Reason   string
	}
	// EnmityDecayed reports that enmity fell by 1, because the Forest saw no character all day.
	EnmityDecayed struct{ To int }
)

func (e DeedCommitted) category() Category {
	if e.Deed.isSevere() {
		return CategoryStory | CategoryHeadline
	}
	return CategoryStory
}

func (EnmityGained) category() Category  { return CategoryStory | CategoryRoutine }
func (DeedPardoned) category() Category  { return CategoryStory }
func (EnmitySet) category() Category     { return CategoryStory }
func (EnmityDecayed) category() Category { return CategoryStory | CategoryRoutine }

func (d Deed) isMinor() bool { return enmityByDeed[d] == minorEnmity }

func (d Deed) isSevere() bool { return d == KillWolf || enmityByDeed[d] >= severeEnmity }

// IsPardoned reports whether deed adds no enmity when this character commits it.
func (s Sheet) IsPardoned(deed Deed) bool { return deed.isMinor() && s.Kind != Mortal }

// ComputeEnmityAfter returns the enmity that deed would result in. KillWolf at enmity 0 gives 1, so that it is never
// free.
func (c *Campaign) ComputeEnmityAfter(deed Deed) int {
	if deed == KillWolf {
		return min(max(2*c.Enmity, 1), MaxEnmity)
	}
	return min(c.Enmity+enmityByDeed[deed], MaxEnmity)
}

func (a CommitDeed) applyTo(t *transaction) error {
	actor, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	if !slices.Contains(Deeds, a.Deed) {
		return ruleerror.New(CodeDeedUnknown)
	}
	t.startScene(g)
	t.emitEvent(DeedCommitted{actor.Name, a.Deed, !g.isInDeep()})
	if !g.isInDeep() {
		return nil
	}
	if err := t.confirmDeed(a.Deed); err != nil {
		return err
	}
	t.chargeDeed(g, actor, a.Deed)
	if a.Deed == KillWolf {
		g.BeatenWolves = max(g.BeatenWolves-1, 0)
	}
	t.addDeedScars(g, a.Deed)
	return nil
}

// chargeDeed adds the enmity of actor's deed and ends g's hiding. It returns false if the deed is pardoned.
func (t *transaction) chargeDeed(g *Group, actor *Character, deed Deed) bool {
	if actor.IsPardoned(deed) {
		t.emitEvent(DeedPardoned{actor.Kind})
		return false
	}
	if t.isPermitted(g, deed) {
		t.emitEvent(DeedPermitted{})
		return false
	}
	previous := t.Enmity
	t.Enmity = t.ComputeEnmityAfter(deed)
	t.emitEvent(EnmityGained{deed, actor.Name, previous, t.Enmity})
	t.exposeGroup(g)
	t.recordPactDeed(deed)
	return true
}

// decayEnmity reduces enmity by 1 unless seenAtDusk is set.
func (t *transaction) decayEnmity() {
	if !t.seenAtDusk && t.Enmity > 0 {
		t.Enmity--
		t.emitEvent(EnmityDecayed{t.Enmity})
	}
}

func (a SetEnmity) applyTo(t *transaction) error {
	if err := validateLength(CodeReasonTooLong, a.Reason, MaxTextLength); err != nil {
		return err
	}
	previous := t.Enmity
	t.Enmity = min(max(a.To, 0), MaxEnmity)
	t.emitEvent(EnmitySet{previous, t.Enmity, a.Reason})
	return nil
}
