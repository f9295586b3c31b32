package rules

import (
	"slices"

	"forestdeep/rules/content"
	"forestdeep/rules/ruleerror"
)

// A Tactic is what a character does in one round of a Fight.
type Tactic string

// The values of Tactic. Flee and Yield need a majority of the standing characters' present players; short of that,
// they count as Defend.
const (
	Attack   Tactic = "attack"
	Defend   Tactic = "defend"
	Flee     Tactic = "flee"
	Yield    Tactic = "yield"
	UsedItem Tactic = "item" // set by using an item; it cannot be changed
)

// Tactics lists the values that ChooseTactic accepts.
var Tactics = []Tactic{Attack, Defend, Flee, Yield}

func (t Tactic) isDefensive() bool { return t == Defend || t == Flee || t == Yield }

// ChooseTactic sets the Tactic of those of CharacterIDs who can act, who must all be in one group. The round is fought
// as soon as every standing character whose player is present has chosen.
type ChooseTactic struct {
	CharacterIDs []CharacterID
	Tactic       Tactic
	Target       int // for Attack, as in CombatState
}

// FightRound fights one round for the actor's group, in which whoever has not chosen attacks. With AutoResolve, it
// fights
// on until the fight ends, or a character falls below half their hp or to 0.
type FightRound struct {
	ActorID     CharacterID
	AutoResolve bool
}

type (
	// TacticChosen reports a ChooseTactic.
	TacticChosen struct {
		Names  []string
		Tactic Tactic
	}
	// RoundsFought reports consecutive rounds. Fight is the state before the first.
	RoundsFought struct {
		Fight  *FightView
		Rounds []RoundReport
	}
)

func (TacticChosen) category() Category { return CategoryAdministrative | CategoryTransient }
func (RoundsFought) category() Category { return CategoryStory | CategoryRoutine }

// transactionRoller is a dice.Roller whose rolls are attached to the transaction's next event.
type transactionRoller struct{ *transaction }

// Roll implements dice.Roller.
func (r transactionRoller) Roll(sides int) int { return r.rollDie(sides) }

// findFightActor is like findActor, but also requires the group to be in a Fight.
func (c *Campaign) findFightActor(id CharacterID) (*Character, *Group, error) {
	actor, g, err := c.findActor(id)
	if err == nil && !g.isInFight() {
		err = ruleerror.New(CodeNoFight)
	}
	return actor, g, err
}

// findRoundActor is like findFightActor, but also requires that the bot may fight a round.
func (c *Campaign) findRoundActor(id CharacterID) (*Group, error) {
	_, g, err := c.findFightActor(id)
	if err != nil {
		return nil, err
	}
	if c.GetFightRule() == TableFights {
		return nil, ruleerror.New(CodeFightAtTable)
	}
	return g, c.checkNotHeld(g)
}

// checkCanChoose returns an error if c is down or has spent this round on an item.
func (c *Character) checkCanChoose() error {
	if !c.isStanding() {
		return ruleerror.New(CodeCharacterDown, "name", c.Name)
	}
	if c.Combat.Tactic == UsedItem {
		return ruleerror.New(CodeRoundSpent, "name", c.Name)
	}
	return nil
}

func (a ChooseTactic) validate(fight *Fight) error {
	switch {
	case !slices.Contains(Tactics, a.Tactic):
		return ruleerror.New(CodeTacticUnknown)
	case a.Tactic == Yield && fight.Species.Defeat == content.Kill:
		return ruleerror.New(CodeYieldRefused)
	case a.Target != 0 && (a.Target < 0 || a.Target > len(fight.Foes) || !fight.Foes[a.Target-1].isStanding()):
		return ruleerror.New(CodeFoeUnknown)
	}
	return nil
}

func (a ChooseTactic) applyTo(t *transaction) error {
	if len(a.CharacterIDs) == 0 {
		return ruleerror.New(CodeCharacterNotFound)
	}
	g, err := t.findRoundActor(a.CharacterIDs[0])
	if err != nil {
		return err
	}
	if err := a.validate(g.Fight); err != nil {
		return err
	}
	choosers := filter(t.listMembers(g), func(member *Character) bool {
		return slices.Contains(a.CharacterIDs, member.ID) && member.checkCanChoose() == nil
	})
	if len(choosers) == 0 {
		return t.findCharacter(a.CharacterIDs[0]).checkCanChoose()
	}
	for _, chooser := range choosers {
		chooser.Combat.Tactic, chooser.Combat.Target = a.Tactic, a.Target
	}
	t.emitEvent(TacticChosen{listNames(choosers), a.Tactic})
	t.fightRoundIfReady(g)
	return nil
}

func (a FightRound) applyTo(t *transaction) error {
	g, err := t.findRoundActor(a.ActorID)
	if err == nil {
		t.fightRounds(g, a.AutoResolve)
	}
	return err
}

// listFightDeciders returns the standing members of g whose player is present or, if there are none, all who stand.
func (c *Campaign) listFightDeciders(g *Group) []*Character {
	return filterOrAll(filter(c.listMembers(g), (*Character).isStanding), func(member *Character) bool {
		return member.isPresent() && member.hasPlayer()
	})
}

// listUndecidedFighters returns the members of g whom its Fight waits for, or nil if it has none.
func (c *Campaign) listUndecidedFighters(g *Group) []*Character {
	if !g.isInFight() {
		return nil
	}
	return filterOrAll(c.listFightDeciders(g), func(member *Character) bool { return member.Combat.Tactic == "" })
}

// hasMajority reports whether more than half of the players of g's deciders have chosen tactic.
func (c *Campaign) hasMajority(g *Group, tactic Tactic) bool {
	deciders := c.listFightDeciders(g)
	supporters := filter(deciders, func(member *Character) bool { return member.Combat.Tactic == tactic })
	playerCount := len(listPlayers(deciders))
	return 2*len(listPlayers(supporters)) > playerCount || playerCount == 0 && len(supporters) > 0
}

// fightRoundIfReady fights a round if every decider has chosen, or if a majority flees or yields.
func (t *transaction) fightRoundIfReady(g *Group) {
	isUndecided := func(member *Character) bool { return member.Combat.Tactic == "" }
	if !slices.ContainsFunc(t.listFightDeciders(g), isUndecided) || t.hasMajority(g, Flee) || t.hasMajority(g, Yield) {
		t.fightRounds(g, false)
	}
}

// fightRounds fights one round of g's Fight or, with autoResolve, as FightRound describes. It ends a decided fight.
func (t *transaction) fightRounds(g *Group, autoResolve bool) {
	if t.hasMajority(g, Yield) {
		t.endFight(g, Yielded)
		return
	}
	t.playBattle(g, func(view *FightView, b *battle) bool { return autoResolve && !hasNewCasualty(view, b) })
}

// playBattle plays rounds of g's Fight until it is decided or shouldContinue, given the state before the first round,
// returns false.
func (t *transaction) playBattle(g *Group, shouldContinue func(*FightView, *battle) bool) {
	view := t.buildFightView(g)
	b := newBattle(view, transactionRoller{t})
	b.fleeing = t.hasMajority(g, Flee)
	event, fight := RoundsFought{Fight: view}, g.editFight()
	for b.result == "" && (len(event.Rounds) == 0 || shouldContinue(view, b)) {
		b.report = &RoundReport{Number: b.round + 1, Fleeing: b.fleeing}
		b.playRound()
		if b.report.TrickApplied && !fight.TrickShown {
			b.report.TrickText, fight.TrickShown = fight.Species.TrickText, true
		}
		event.Rounds = append(event.Rounds, *b.report)
	}
	t.storeBattle(g, b)
	if len(event.Rounds) > 0 {
		t.emitEvent(event)
		t.applyLastingTricks(g, event.Rounds)
	}
	if b.result != "" {
		t.endFight(g, b.result)
	}
}

// hasNewCasualty reports whether a fighter has fallen below half their hp, or to 0, since the state before.
func hasNewCasualty(before *FightView, b *battle) bool {
	for i, fighter := range before.Fighters {
		hp := b.party.members[i].hp
		if 2*hp < fighter.MaxHP && 2*fighter.HP >= fighter.MaxHP || hp == 0 && fighter.HP > 0 {
			return true
		}
	}
	return false
}

// storeBattle copies the state of b to g's Fight and members, and makes the buttons of the previous round stale.
func (t *transaction) storeBattle(g *Group, b *battle) {
	fight := g.editFight()
	fight.Round, fight.MoraleStage = b.round, b.moraleStage
	for i, foe := range b.foes.members {
		fight.Foes[i].HP, fight.Foes[i].HasStolen = foe.hp, foe.hasStolen
	}
	for i, member := range t.listMembers(g) {
		member.setHP(b.party.members[i].hp)
		member.Combat = b.party.members[i].CombatState
	}
	t.startScene(g)
}

// applyLastingTricks applies the tricks Dread and Steal for the foes' hits in rounds.
func (t *transaction) applyLastingTricks(g *Group, rounds []RoundReport) {
	members := t.listMembers(g)
	hitCounts := make([]int, len(members))
	for _, round := range rounds {
		for _, blow := range round.FoeAttacks {
			hitCounts[blow.Target] += min(blow.Damage, 1)
			if blow.Steals {
				t.stealFrom(g)
			}
		}
	}
	if g.Fight.Species.Trick != content.Dread {
		return
	}
	event := AmountChanged{Effect: Effect{Kind: content.Paranoia, Negative: true}}
	for i, member := range members {
		if hitCounts[i] > 0 {
			change := Change{member.Name, hitCounts[i], t.computeLossMultiplier(member), member.Paranoia, 0}
			member.Paranoia = max(member.Paranoia-change.Roll*change.Multiplier, 1)
			change.To = member.Paranoia
			event.Changes = append(event.Changes, change)
		}
	}
	if len(event.Changes) > 0 {
		t.emitEvent(event)
	}
	if len(event.Changes) > 0 && len(t.listNightRisks(g, members, g.Camp)) > 0 {
		g.Camp = NoCamp // a cold camp was confirmed with other risks
	}
}

// resolveAbandonedFight ends g's Fight for players who are away. Nobody is slain, and with TableFights the group flees.
func (t *transaction) resolveAbandonedFight(g *Group, _ []*Character) error {
	switch {
	case g.Fight.isFog():
		t.endFight(g, Won)
	case t.GetFightRule() == TableFights:
		t.endFight(g, Fled)
	default:
		if species := &g.editFight().Species; species.Defeat == content.Kill {
			species.Defeat, species.DefeatText = content.Spare, ""
		}
		t.playBattle(g, func(*FightView, *battle) bool { return true })
	}
	return nil
}
