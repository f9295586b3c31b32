package rules

import (
	"slices"

	"forestdeep/rules/content"
)

// routPenalty is added to the morale roll that an item with UseRout causes.
const routPenalty = 2

var strikeDamage = content.Dice{Count: 2, Sides: 6}

// FoeStruck reports the hit of an item with UseStrike. From is the foe's hp before it.
type FoeStruck struct {
	Foe          FoeView
	Dice         content.Dice
	From, Damage int
}

func (FoeStruck) category() Category { return CategoryStory | CategoryRoutine }

// hasFightUse reports whether the item can be used in a Fight: it is made for one, or it restores hp.
func (i Item) hasFightUse() bool {
	return slices.Contains([]content.ItemUse{content.UseStrike, content.UseRout, content.UseEscape}, i.Use) ||
		slices.ContainsFunc(i.Effects, func(e Effect) bool {
			return (e.Kind == content.HP || e.Kind == content.HPAll) && !e.Negative
		})
}

// useFightItem applies item for actor, who spends their round of g's Fight on it. The caller has already emitted
// its text and consumed it, and discards the transaction on an error.
func (t *transaction) useFightItem(g *Group, actor *Character, item Item) error {
	if err := actor.checkCanChoose(); err != nil {
		return err
	}
	switch item.Use {
	case content.UseEscape:
		t.endFight(g, Escaped)
	case content.UseStrike, content.UseRout:
		t.attackWithItem(g, item.Use)
	default:
		t.applyConsequence(g, Consequence{actor.ID, item.Effects})
	}
	if g.isInFight() && t.GetFightRule() == BotFights {
		actor.Combat.Tactic, actor.Combat.Target = UsedItem, 0
		t.fightRoundIfReady(g)
	}
	return nil
}

// attackWithItem applies use, which is UseStrike or UseRout, to the foes of g. A strike hits the strongest.
func (t *transaction) attackWithItem(g *Group, use content.ItemUse) {
	view := t.buildFightView(g)
	b := newBattle(view, transactionRoller{t})
	if use == content.UseRout {
		t.emitEvent(b.testMorale(routPenalty))
	} else {
		target := b.foes.findStrongest()
		damage := b.rollDamage(strikeDamage)
		b.foes.applyDamage(target, damage)
		b.updateResult()
		t.emitEvent(FoeStruck{view.Foes[target], strikeDamage, view.Foes[target].HP, damage})
		if test, wasDue := b.testMoraleIfDue(); wasDue {
			t.emitEvent(test)
		}
	}
	t.storeBattle(g, b)
	if b.result != "" {
		t.endFight(g, b.result)
	}
}

// findStrongest returns the index of the first standing member with the most hp.
func (s *side) findStrongest() int {
	return slices.MaxFunc(s.standing, func(a, b int) int { return s.members[a].hp - s.members[b].hp })
}

// stealFrom moves a random ordinary item of g or, if it has none, a ration to its Fight.
func (t *transaction) stealFrom(g *Group) {
	if indexes := g.listOrdinaryItemIndexes(); len(indexes) > 0 {
		item, fight := g.removeItem(pickRandom(t, indexes)), g.editFight()
		fight.StolenItems = copyAppend(fight.StolenItems, item)
		t.emitEvent(ItemLost{ItemName: item.Name})
	} else if g.Rations > 0 {
		g.editFight().StolenRations++
		t.changeGroupValue(g, Effect{Kind: content.Rations, Dice: content.Dice{Bonus: 1}, Negative: true})
	}
}
