package rules

import (
	"slices"

	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

const (
	maxPacts         = 100
	pactPithDistance = 2 // from the group, in paths, at the lowest harshness

	// Each full enmityPerHarshness adds a night to a pact of abstinence, or a path to the distance of a Visit.
	enmityPerHarshness = 20
	maxHarshness       = 2
)

// A PactStatus is the stage that a Pact has reached.
type PactStatus string

// The values of PactStatus.
const (
	PactOffered  PactStatus = "offered" // also once it is refused
	PactOpen     PactStatus = "open"
	PactBreached PactStatus = "breached" // becomes PactBroken before the action ends
	PactKept     PactStatus = "kept"
	PactBroken   PactStatus = "broken"
	PactVoid     PactStatus = "void" // ended by the GM
)

// A Pact is a deal with the Forest, made from the content.PactOffer with ID or by WritePact. All of it is public.
type Pact struct {
	ID            string
	Status        PactStatus
	Term          content.PactTerm
	NightsLeft    int
	Pith          forest.PithID // set for the term Visit
	PithName      string
	Boon, Penalty []Effect
	Protection    int    // the number of dawns without a hunt that keeping it earns
	Text          string // set only by WritePact
}

type (
	// PactUnavailable reports that the Forest has no deal to offer, because one is open or all have been offered.
	PactUnavailable struct{}
	// PactMade reports that a pact was accepted.
	PactMade struct{ Pact Pact }
	// PactEnded reports that a pact was kept or broken. The events of its boon or penalty follow it.
	PactEnded struct {
		Kept       bool
		Text       string
		Protection int // as in Pact; 0 unless Kept
	}
	// HuntWaived reports that there is no hunt roll up to and including LastDay, because a pact was kept.
	HuntWaived struct{ LastDay int }
)

func (PactUnavailable) category() Category { return CategoryStory }
func (HuntWaived) category() Category      { return CategoryStory | CategoryRoutine }
func (PactMade) category() Category        { return CategoryStory | CategoryHeadline }
func (PactEnded) category() Category       { return CategoryStory | CategoryHeadline }

// findPact returns a copy of the last pact with one of statuses, or nil. There is none in Classic mode.
func (c *Campaign) findPact(statuses ...PactStatus) *Pact {
	for _, pact := range slices.Backward(c.Pacts) {
		if c.IsLiving() && slices.Contains(statuses, pact.Status) {
			return &pact
		}
	}
	return nil
}

func (c *Campaign) findPactIndex(id string) int {
	return slices.IndexFunc(c.Pacts, func(pact Pact) bool { return pact.ID == id })
}

// savePact replaces the pact that has pact's ID.
func (t *transaction) savePact(pact *Pact) {
	t.Pacts = slices.Clone(t.Pacts)
	t.Pacts[t.findPactIndex(pact.ID)] = *pact
}

// isPactPending reports whether a pact is open, or a group is considering one.
func (c *Campaign) isPactPending() bool {
	return c.findPact(PactOpen, PactBreached) != nil || slices.ContainsFunc(c.Groups, func(g *Group) bool {
		return g.Situation != nil && c.findPactIndex(g.Situation.ID) >= 0
	})
}

func (c *Campaign) isProtectedOn(day int) bool { return c.IsLiving() && day <= c.Legacy.ProtectedUntil }

// listPactOffers returns the pacts that suit g's location and have not been offered before.
func (t *transaction) listPactOffers(g *Group) []*content.PactOffer {
	return filter(t.library.Pacts, func(offer *content.PactOffer) bool {
		return t.findPactIndex(offer.ID) < 0 && (offer.Term != content.Visit || g.isAtPith()) && len(t.Pacts) < maxPacts
	})
}

// offerPact opens the situation of one of listPactOffers. refund is enmity that its carrier cost: the boon repays it,
// and it does not make the terms harsher.
func (t *transaction) offerPact(g *Group, refund int) {
	offers := t.listPactOffers(g)
	if len(offers) == 0 || t.isPactPending() || g.Fog != nil {
		t.emitEvent(PactUnavailable{})
		return
	}
	offer := pickRandom(t, offers)
	pact := Pact{ID: offer.ID, Status: PactOffered, Term: offer.Term, NightsLeft: offer.Nights}
	pact.Protection = offer.Protection
	pact.Boon = combineEnmity(ResolveEffects(t.library, offer.Boon.Effects, offer.Faction), -refund)
	pact.Penalty = combineEnmity(ResolveEffects(t.library, offer.Penalty.Effects, offer.Faction), 0)
	harshness := min(max(t.Enmity-refund, 0)/enmityPerHarshness, maxHarshness)
	if offer.Term == content.Visit {
		pact.Pith = t.selectPactPith(g, pactPithDistance+harshness)
		pact.PithName = t.Forest.Pith(pact.Pith).Name
	} else {
		pact.NightsLeft = min(pact.NightsLeft+harshness, content.MaxPactNights)
	}
	t.Pacts = copyAppend(t.Pacts, pact)
	t.openSituation(g, t.buildSituation(&offer.Situation, ""))
}

// combineEnmity returns effects with their constant changes of enmity, and a further change by total, as one effect.
func combineEnmity(effects []Effect, total int) []Effect {
	var others []Effect
	for _, effect := range effects {
		if effect.Kind == content.Enmity && effect.Dice.Count == 0 {
			total += effect.applySign(effect.Dice.Bonus)
		} else {
			others = append(others, effect)
		}
	}
	if total == 0 {
		return others
	}
	return slices.Insert(others, 0, Effect{content.Enmity, content.Dice{Bonus: max(total, -total)}, total < 0, ""})
}

// selectPactPith returns a pith within distance of g, preferring one that is no nearer, and then one that is unseen.
func (t *transaction) selectPactPith(g *Group, distance int) forest.PithID {
	nearer := t.listPithsWithin(g.Pith, distance-1)
	candidates := copyWithout(t.listPithsWithin(g.Pith, distance), g.Pith)
	candidates = filterOrAll(candidates, func(id forest.PithID) bool { return !slices.Contains(nearer, id) })
	return pickRandom(t, filterOrAll(candidates, func(id forest.PithID) bool { return !t.isSeen(id) }))
}

// acceptPact opens the pact that was offered last, and puts its pith on the map.
func (t *transaction) acceptPact() {
	pact := t.findPact(PactOffered)
	if pact == nil || t.findPact(PactOpen, PactBreached) != nil {
		return
	}
	pact.Status = PactOpen
	t.savePact(pact)
	if t.Forest.Pith(pact.Pith) != nil {
		t.Revealed = insertSorted(t.Revealed, pact.Pith)
	}
	t.emitEvent(PactMade{*pact})
}

// recordPactDeed marks the open pact as breached if it forbids deed. It rolls no dice, so a forecast may call it.
func (t *transaction) recordPactDeed(deed Deed) {
	if t.isForbiddenByPact(deed) {
		pact := t.findPact(PactOpen)
		pact.Status = PactBreached
		t.savePact(pact)
	}
}

// isForbiddenByPact reports whether there is an open pact whose term forbids deed.
func (c *Campaign) isForbiddenByPact(deed Deed) bool {
	pact := c.findPact(PactOpen)
	if pact == nil {
		return false
	}
	isFire := deed == Campfire || deed == Wildfire
	return pact.Term == content.NoOffence || pact.Term == content.NoFire && isFire ||
		pact.Term == content.NoLight && deed == BearLight
}

// countPactNight counts a night against the open pact. Abstaining counts only with a group in the Deep.
func (t *transaction) countPactNight() {
	if pact := t.findPact(PactOpen); pact != nil && (pact.isTask() || t.isAnyoneInDeep()) {
		pact.NightsLeft = max(pact.NightsLeft-1, 0)
		t.savePact(pact)
	}
	t.settlePact()
}

// settlePact ends the open pact if it is breached, fulfilled or due, and applies its penalty or boon.
func (t *transaction) settlePact() {
	pact := t.findPact(PactOpen, PactBreached)
	if pact == nil {
		return
	}
	hasArrived := pact.Term == content.Visit && slices.ContainsFunc(t.Groups, func(g *Group) bool {
		return g.Pith == pact.Pith
	})
	if pact.Status == PactOpen && pact.NightsLeft > 0 && !hasArrived {
		return
	}
	t.endPact(pact, pact.Status == PactOpen && (hasArrived || !pact.isTask()))
}

// isTask reports whether p is broken, rather than kept, when its nights run out.
func (p *Pact) isTask() bool { return p.Term == content.Visit || p.Term == content.Judged }

// endPact applies the boon of pact if isKept is set, and otherwise its penalty.
func (t *transaction) endPact(pact *Pact, isKept bool) {
	var offer content.PactOffer
	for _, candidate := range t.library.Pacts {
		if candidate.ID == pact.ID {
			offer = *candidate
		}
	}
	event, effects := PactEnded{Text: offer.Penalty.Text}, pact.Penalty
	pact.Status = PactBroken
	if isKept {
		pact.Status, event, effects = PactKept, PactEnded{true, offer.Boon.Text, pact.Protection}, pact.Boon
		if pact.Protection > 0 {
			t.Legacy.ProtectedUntil = max(t.Legacy.ProtectedUntil, t.Day+pact.Protection)
		}
	}
	t.savePact(pact)
	t.emitEvent(event)
	if groups := filterOrAll(t.Groups, (*Group).isInDeep); len(groups) > 0 {
		t.applyConsequence(groups[0], Consequence{Effects: effects})
	}
}
