package rules

import (
	"slices"

	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
)

// Explore opens the situation of the pith that the actor's group is at. It takes no move.
type Explore struct{ ActorID CharacterID }

// RevealSecret is the GM action that tells the players the secret of Pith.
type RevealSecret struct{ Pith forest.PithID }

func (c *Campaign) checkCanExplore(g *Group) error {
	if err := c.checkLiving(); err != nil {
		return err
	}
	if err := c.checkCanAct(g); err != nil {
		return err
	}
	switch {
	case !g.isAtPith():
		return ruleerror.New(CodeNotAtPith)
	case c.isWantOpen(g):
		return newErrorUnless(g.Situation == nil, CodeAlreadyExploring)
	case containsSorted(c.Explored, g.Pith):
		return ruleerror.New(CodeAlreadyExplored)
	case slices.ContainsFunc(c.Groups, func(other *Group) bool { return other.isExploring(g.Pith) }):
		return ruleerror.New(CodeAlreadyExploring)
	}
	return nil
}

func (g *Group) isExploring(id forest.PithID) bool {
	return g.Situation != nil && g.Situation.Pith == id
}

func (a Explore) applyTo(t *transaction) error {
	actor, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	if err := t.checkCanExplore(g); err != nil {
		return err
	}
	if offer := t.findWantOffer(); offer != nil && g.Pith == t.Forest.Want.Pith && t.canAttemptWant() {
		t.emitEvent(Explored{Name: actor.Name, FoundWant: true})
		t.openSituation(g, t.buildSituation(&offer.Situation, ""))
		return nil
	}
	secret := t.Forest.Pith(g.Pith).Secret
	t.emitEvent(Explored{Name: actor.Name, FoundNothing: secret == ""})
	if definition := t.library.SituationBySecret[secret]; definition != nil {
		situation := t.buildSituation(definition, "")
		situation.Pith = g.Pith
		t.openSituation(g, situation)
		return nil
	}
	t.Explored = insertSorted(t.Explored, g.Pith)
	if secret != "" {
		t.openSituation(g, Situation{Pith: g.Pith, CalledGM: t.gmAtHand})
		if t.gmAtHand {
			t.notifyAudience(GM)
		}
	}
	return nil
}

func (a RevealSecret) applyTo(t *transaction) error {
	if err := t.checkLiving(); err != nil {
		return err
	}
	pith, err := t.findPith(a.Pith)
	switch {
	case err != nil:
		return err
	case !t.isSeen(pith.ID):
		return ruleerror.New(CodePithNotSeen, "pith", pith.Name)
	case pith.Secret == "":
		return ruleerror.New(CodeNoSecret)
	}
	for _, g := range t.Groups {
		if g.isExploring(pith.ID) && g.Situation.IsCustom() {
			g.Situation = nil
			t.startScene(g)
		}
	}
	t.emitEvent(SecretRevealed{pith.Name, pith.Secret})
	return nil
}
