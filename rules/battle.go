package rules

import (
	"slices"

	"forestdeep/rules/content"
	"forestdeep/rules/dice"
)

const (
	// DefendBonus is added to the AC of a character whose Tactic is Defend.
	DefendBonus = 4
	// MaxRounds is the number of rounds after which the foes give up.
	MaxRounds = 50

	packBonus = 2
)

// The values of Fight.MoraleStage after its initial 0.
const (
	moraleStageFirstLoss = 1
	moraleStageHalf      = 2
)

// A RoundReport lists what happened in one round. Its indexes refer to FightView.Fighters and FightView.Foes.
type RoundReport struct {
	Number       int
	VenomLosses  []Blow // only Target, Damage and Fell are set
	Snared       []int  // the fighters who lost their attack
	PartyAttacks []Blow
	Morale       *MoraleTested // follows PartyAttacks
	FoeAttacks   []Blow
	Fleeing      bool // the group made no attacks, because it fled

	TrickApplied bool
	TrickTarget  int    // the fighter whom the trick first affected
	TrickText    string // set only the first time in a fight that TrickApplied is
}

// A Blow is one attack: a d20 Roll plus Bonus against AC. Damage is 0 for a miss.
type Blow struct {
	Attacker, Target int
	Roll, Bonus, AC  int
	Damage           int
	Fell             bool // Target reached 0 hp
	Steals           bool
}

// MoraleTested reports a morale test. The foes break if Roll, of 2d6, plus Penalty exceeds Morale.
type MoraleTested struct {
	Roll, Penalty, Morale int
	Failed                bool
	StandingCount         int
}

func (MoraleTested) category() Category { return CategoryStory | CategoryRoutine }

// A combatant is a Fighter or a Foe in a battle.
type combatant struct {
	CombatStats
	CombatState
	hp          int
	victimIndex int // for a foe, the fighter whom it prefers to attack, or -1
	hasStolen   bool
}

// A side is the combatants of one side of a battle.
type side struct {
	members  []combatant
	standing []int // the indexes of the members with hp above 0, in order
}

// A battle plays the rounds of a fight. It is built from a FightView alone, and both the real rounds and
// FightView.ComputeWinChance use it, so the stated chance follows the same rules as the dice and uses no secret.
type battle struct {
	party, foes side
	trick       content.Trick
	morale      int
	moraleStage int
	round       int
	fleeing     bool
	result      FightResult // empty while the fight goes on
	roller      dice.Roller
	report      *RoundReport // of the current round; nil in a simulation
}

func newBattle(view *FightView, roller dice.Roller) *battle {
	b := &battle{trick: view.Trick, morale: view.Morale, moraleStage: view.MoraleStage, round: view.Round, roller: roller}
	for _, fighter := range view.Fighters {
		b.party.addMember(combatant{CombatStats: fighter.CombatStats, CombatState: fighter.CombatState, hp: fighter.HP})
	}
	for _, foe := range view.Foes {
		index := slices.IndexFunc(view.Fighters, func(fighter Fighter) bool { return fighter.ID == foe.Victim })
		b.foes.addMember(combatant{CombatStats: foe.CombatStats, hp: foe.HP, victimIndex: index, hasStolen: foe.HasStolen})
	}
	b.updateResult()
	return b
}

// copyFrom makes b a copy of source, reusing the slices of b.
func (b *battle) copyFrom(source *battle) {
	party, foes := b.party, b.foes
	*b = *source
	b.party, b.foes = source.party.copyInto(party), source.foes.copyInto(foes)
}

// copyInto returns a copy of s that reuses the slices of buffer.
func (s *side) copyInto(buffer side) side {
	return side{append(buffer.members[:0], s.members...), append(buffer.standing[:0], s.standing...)}
}

func (s *side) addMember(member combatant) {
	if member.hp > 0 {
		s.standing = append(s.standing, len(s.members))
	}
	s.members = append(s.members, member)
}

func (s *side) isStanding(index int) bool {
	return index >= 0 && index < len(s.members) && s.members[index].hp > 0
}

// findWeakest returns the index of the first standing member with the least hp.
func (s *side) findWeakest() int {
	weakest := s.standing[0]
	for _, index := range s.standing {
		if s.members[index].hp < s.members[weakest].hp {
			weakest = index
		}
	}
	return weakest
}

// applyDamage subtracts damage from the hp of the standing member at index, and reports whether they fell.
func (s *side) applyDamage(index, damage int) (fell bool) {
	member := &s.members[index]
	member.hp = max(member.hp-damage, 0)
	if member.hp > 0 {
		return false
	}
	position := slices.Index(s.standing, index)
	s.standing = slices.Delete(s.standing, position, position+1)
	return true
}

func (b *battle) updateResult() {
	if len(b.party.standing) == 0 {
		b.result = Beaten
	} else if len(b.foes.standing) == 0 {
		b.result = Won
	}
}

// playRound plays one round, in which the party acts first unless the foes ambush it or it flees.
func (b *battle) playRound() {
	b.round++
	b.applyUpkeep()
	switch {
	case b.fleeing:
		b.playFoeTurn()
	case b.trick == content.Ambush:
		b.recordTrick(0)
		b.playFoeTurn()
		b.playPartyTurn()
	default:
		b.playPartyTurn()
		b.playFoeTurn()
	}
	for i := range b.party.members {
		b.party.members[i].Tactic, b.party.members[i].Target = "", 0
	}
	if b.result == "" && b.fleeing {
		b.result = Fled
	} else if b.result == "" && b.round >= MaxRounds {
		b.result = Won
	}
}

// recordTrick notes in the report that the trick affected the fighter at index.
func (b *battle) recordTrick(index int) {
	if b.report != nil && !b.report.TrickApplied {
		b.report.TrickApplied, b.report.TrickTarget = true, index
	}
}

// applyUpkeep applies the tricks Regenerate and Venom at the start of a round.
func (b *battle) applyUpkeep() {
	switch b.trick {
	case content.Regenerate:
		for _, index := range b.foes.standing {
			if foe := &b.foes.members[index]; foe.hp < foe.MaxHP {
				foe.hp++
				b.recordTrick(0)
			}
		}
	case content.Venom:
		for i := range b.party.members {
			if fighter := &b.party.members[i]; fighter.Venom > 0 && fighter.hp > 0 {
				loss := Blow{Target: i, Damage: fighter.Venom, Fell: b.party.applyDamage(i, fighter.Venom)}
				if b.report != nil {
					b.report.VenomLosses = append(b.report.VenomLosses, loss)
				}
			}
			b.party.members[i].Venom = 0
		}
		b.updateResult()
	}
}

// rollAttack rolls the attack of attacker against ac. A 1 always misses, and a 20 always hits.
func (b *battle) rollAttack(attacker *combatant, extraBonus, ac int) Blow {
	blow := Blow{Roll: b.roller.Roll(20), Bonus: attacker.Attack + extraBonus, AC: ac}
	if blow.Roll == 20 || blow.Roll > 1 && blow.Roll+blow.Bonus >= ac {
		blow.Damage = b.rollDamage(attacker.Damage)
	}
	return blow
}

// rollDamage returns the total of damage, which is at least 1.
func (b *battle) rollDamage(damage content.Dice) int {
	total := damage.Bonus
	for range damage.Count {
		total += b.roller.Roll(damage.Sides)
	}
	return max(total, 1)
}

// playPartyTurn makes each standing fighter attack, unless they chose otherwise, and then tests the foes' morale.
func (b *battle) playPartyTurn() {
	if b.result != "" {
		return
	}
	weakest := -1
	for _, index := range b.party.standing {
		fighter := &b.party.members[index]
		if fighter.Tactic != "" && fighter.Tactic != Attack || len(b.foes.standing) == 0 {
			continue
		}
		if fighter.Snared {
			fighter.Snared = false
			if b.report != nil {
				b.report.Snared = append(b.report.Snared, index)
			}
			continue
		}
		if !b.foes.isStanding(weakest) {
			weakest = b.foes.findWeakest()
		}
		target := weakest
		if b.foes.isStanding(fighter.Target - 1) {
			target = fighter.Target - 1
		}
		blow := b.rollAttack(fighter, 0, b.foes.members[target].AC)
		blow.Attacker, blow.Target, blow.Fell = index, target, b.foes.applyDamage(target, blow.Damage)
		if b.report != nil {
			b.report.PartyAttacks = append(b.report.PartyAttacks, blow)
		}
	}
	b.updateResult()
	if test, wasDue := b.testMoraleIfDue(); wasDue && b.report != nil {
		b.report.Morale = new(test)
	}
}

// testMoraleIfDue tests morale once at the foes' first loss, and once when half are beaten. A lone foe tests at half
// its hp.
func (b *battle) testMoraleIfDue() (test MoraleTested, wasDue bool) {
	total, first := len(b.foes.members), &b.foes.members[0]
	beatenCount := total - len(b.foes.standing)
	stage := min(beatenCount, moraleStageFirstLoss)
	if 2*beatenCount >= total || total == 1 && 2*first.hp <= first.MaxHP {
		stage = moraleStageHalf
	}
	if b.result != "" || stage <= b.moraleStage {
		return test, false
	}
	b.moraleStage = stage
	return b.testMorale(0), true
}

func (b *battle) testMorale(penalty int) MoraleTested {
	roll := b.roller.Roll(6) + b.roller.Roll(6)
	test := MoraleTested{roll, penalty, b.morale, roll+penalty > b.morale, len(b.foes.standing)}
	if test.Failed {
		b.result = Won
	}
	return test
}

// playFoeTurn makes each standing foe attack its victim or, if it has none standing, a random standing fighter.
func (b *battle) playFoeTurn() {
	for _, index := range b.foes.standing {
		if b.result != "" {
			return
		}
		target := b.foes.members[index].victimIndex
		if !b.party.isStanding(target) {
			target = b.party.standing[0]
			if count := len(b.party.standing); count > 1 {
				target = b.party.standing[b.roller.Roll(count)-1]
			}
		}
		b.attackFighter(index, target)
		b.updateResult()
	}
}

// attackFighter makes the attack of the foe at foeIndex on the fighter at target.
func (b *battle) attackFighter(foeIndex, target int) {
	foe, fighter := &b.foes.members[foeIndex], &b.party.members[target]
	extraBonus, ac := 0, fighter.AC
	if b.trick == content.Pack && len(b.foes.standing) > len(b.party.standing) {
		extraBonus = packBonus
		b.recordTrick(target)
	}
	if fighter.Tactic.isDefensive() && !b.fleeing {
		ac += DefendBonus
	}
	blow := b.rollAttack(foe, extraBonus, ac)
	blow.Attacker, blow.Target = foeIndex, target
	if blow.Damage > 0 && b.applyHitTrick(foe, fighter, &blow) {
		b.recordTrick(target)
	}
	blow.Fell = b.party.applyDamage(target, blow.Damage)
	if b.report != nil {
		b.report.FoeAttacks = append(b.report.FoeAttacks, blow)
	}
}

// applyHitTrick applies the trick to blow, a hit by foe on fighter, and reports whether it had an effect.
// The results of Dread and Steal lie outside the battle, so the transaction applies them from the report.
func (b *battle) applyHitTrick(foe, fighter *combatant, blow *Blow) bool {
	switch {
	case b.trick == content.Charge && b.round == 1:
		blow.Damage *= 2
	case b.trick == content.Venom:
		fighter.Venom++
	case b.trick == content.Snare:
		fighter.Snared = true
	case b.trick == content.Steal && !foe.hasStolen:
		foe.hasStolen, blow.Steals = true, true
	default:
		return b.trick == content.Dread
	}
	return true
}
