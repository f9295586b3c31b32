package rules

import (
	"forestdeep/rules/content"
	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
)

// steadingScarID is the scar that marks the steading on the card and the map.
const steadingScarID = "steading"

// FoundSteading makes the pith of the actor's group the party's one steading. It takes the day's remaining moves.
type FoundSteading struct{ ActorID CharacterID }

// A WantErrand reports that the named character must reach Destination to meet the want. It is also part of a Scene.
type WantErrand struct{ Name, Destination string }

type (
	// SteadingFounded reports the result of FoundSteading.
	SteadingFounded struct{ PithName string }
	// DeedPermitted reports that a deed at the steading added no enmity.
	DeedPermitted struct{}
)

func (WantErrand) category() Category      { return CategoryStory | CategoryHeadline }
func (SteadingFounded) category() Category { return CategoryStory | CategoryHeadline }
func (DeedPermitted) category() Category   { return CategoryStory | CategoryRoutine }

// isWantOpen reports whether Explore at g's pith opens the want's situation, if the library has one.
func (c *Campaign) isWantOpen(g *Group) bool {
	return g.Pith == c.Forest.Want.Pith && c.Legacy.WantDay != 0 && c.canAttemptWant()
}

func (c *Campaign) canAttemptWant() bool {
	return !c.WantMet && c.Legacy.WantBearer == 0 && c.Legacy.WantDay != c.Day
}

// findWantOffer returns the situation of the forest's want, or nil if the library has none.
func (t *transaction) findWantOffer() *content.WantOffer {
	return t.library.WantByFoundText[t.Forest.Want.Found]
}

// applyWantEffect meets the want, or makes actor its bearer to target.
func (t *transaction) applyWantEffect(actor *Character, target string) {
	switch {
	case t.WantMet:
	case target == content.TargetMet:
		t.meetWant(0)
	default:
		t.Legacy.WantBearer, t.Legacy.WantDestination = actor.ID, target
		t.emitEvent(WantErrand{actor.Name, target})
	}
}

// meetWant marks the want as met and sets enmity. In Living mode it makes each living character a friend of the Deep.
func (t *transaction) meetWant(enmity int) {
	t.emitEvent(WantMet{t.Forest.Want.Found, t.Enmity, enmity, t.IsLiving()})
	t.WantMet, t.Enmity = true, enmity
	t.Legacy.WantBearer, t.Legacy.WantDestination = 0, ""
	if t.IsLiving() {
		t.endHunt()
		for _, character := range t.Characters {
			character.Friend = true
		}
		t.invalidateAllScenes()
	}
}

// findWantBearer returns the living character who bears the want, or nil.
func (c *Campaign) findWantBearer() *Character {
	for _, character := range c.Characters {
		if character.ID == c.Legacy.WantBearer && c.IsLiving() {
			return character
		}
	}
	return nil
}

// settleWantErrand meets the want if its bearer has arrived. If they have left play, the want returns to its pith.
func (t *transaction) settleWantErrand() {
	if !t.IsLiving() || t.Legacy.WantBearer == 0 {
		return
	}
	bearer := t.findWantBearer()
	if bearer == nil {
		t.Legacy.WantBearer, t.Legacy.WantDestination = 0, ""
		return
	}
	destination := outside
	if t.Legacy.WantDestination == content.TargetLibrary {
		destination = t.Forest.FindLibrary()
	}
	if t.findGroup(bearer.Group).Location == NewLocation(destination) {
		t.meetWant(0)
	}
}

func (c *Campaign) findWantErrand() *WantErrand {
	if bearer := c.findWantBearer(); bearer != nil {
		return &WantErrand{bearer.Name, c.Legacy.WantDestination}
	}
	return nil
}

func (c *Campaign) checkCanFoundSteading(g *Group) error {
	if err := c.checkLiving(); err != nil {
		return err
	}
	switch {
	case !c.WantMet:
		return ruleerror.New(CodeSteadingNeedsWant)
	case c.Legacy.Steading != outside:
		return ruleerror.New(CodeSteadingExists)
	case !g.isAtPith():
		return ruleerror.New(CodeNotAtPith)
	case !c.isSteadingSite(c.Forest.Pith(g.Pith)):
		return ruleerror.New(CodeSteadingSiteInvalid)
	}
	return c.checkNotWaiting(g)
}

func (c *Campaign) isSteadingSite(pith *forest.Pith) bool {
	return pith.Level == forest.FloorLevel && pith.Faction == forest.NoFaction && pith.ID != c.Forest.FindLibrary()
}

func (a FoundSteading) toMotion(*Campaign) (CharacterID, Motion) {
	return a.ActorID, Motion{Kind: "steading"}
}

func (a FoundSteading) applyTo(t *transaction) error {
	actor, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	if err := t.checkCanFoundSteading(g); err != nil {
		return err
	}
	t.beginGroupDecision(g, actor)
	t.spendAllMoves(g)
	g.Situation, t.Legacy.Steading = nil, g.Pith
	if scar := t.library.Scars[steadingScarID]; scar != nil {
		t.appendScar(Scar{g.Pith, scar.ID, scar.Label, scar.Text})
	}
	t.emitEvent(SteadingFounded{t.Forest.Pith(g.Pith).Name})
	return nil
}

// isPermitted reports whether deed gives no offence because g is at the steading.
func (c *Campaign) isPermitted(g *Group, deed Deed) bool {
	return c.IsLiving() && g.isAtPith() && g.Pith == c.Legacy.Steading && (deed == Campfire || deed == BuildStone)
}
