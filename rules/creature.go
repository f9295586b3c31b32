package rules

import (
	"cmp"

	"forestdeep/rules/ruleerror"
)

// A Form is the shape of a Fog creature. Its value is the d6 roll that selects it.
type Form int

// The values of Form.
const (
	OldFriend Form = iota + 1
	Parent
	PartyMember
	Sibling
	ChildhoodPet
	Nightmare
)

// MaxFogs is the upper limit of TurnBackState.FogCount.
const MaxFogs = 99

const maxCreatureBonus = 2

// A Creature of the Fog has its victim's HD, attack bonus and damage, each increased by Bonus.
type Creature struct {
	Form         Form
	MimickedName string // set if Form is PartyMember
	Bonus        int
}

// A FightOutcome is the result of a fight with a Creature.
type FightOutcome string

// The values of FightOutcome.
const (
	DrivenOff FightOutcome = "driven-off"
	Dragged   FightOutcome = "dragged"
	Killed    FightOutcome = "slain"
)

// EndFight records the outcome of a fight that the players resolved themselves.
type EndFight struct {
	CharacterID CharacterID
	Outcome     FightOutcome
}

type (
	// CreatureAppeared reports the creature that attacks Victim.
	CreatureAppeared struct{ Victim CharacterView }
	// CreatureDrivenOff reports that the named character won their fight.
	CreatureDrivenOff struct {
		Name     string
		FogCount int
	}
	// CharacterDragged reports that the named character lost their fight.
	CharacterDragged struct {
		Name           string
		Destination    string // pith name; empty if the character is lost
		AlreadyDeepest bool
	}
)

func (CreatureAppeared) category() Category  { return CategoryStory }
func (CreatureDrivenOff) category() Category { return CategoryStory }
func (CharacterDragged) category() Category  { return CategoryStory }

func (c *Character) isFighting() bool { return c.Creature != nil }

func (t *transaction) spawnCreatures(victims []*Character) {
	t.FightID = cmp.Or(t.FightID, t.LastActionID)
	for _, victim := range victims {
		victim.Grip, victim.Creature = NoGrip, t.rollCreature(victim)
		t.emitEvent(CreatureAppeared{victim.buildView()})
	}
	t.notifyAudience(listPlayers(victims)...)
}

// rollCreature rerolls PartyMember if victim is the only living character.
func (t *transaction) rollCreature(victim *Character) *Creature {
	others := copyWithout(t.Characters, victim)
	creature := &Creature{Form: Form(t.rollDie(6)), Bonus: min(max(victim.Return.FogCount-1, 0), maxCreatureBonus)}
	for creature.Form == PartyMember && len(others) == 0 {
		creature.Form = Form(t.rollDie(6))
	}
	if creature.Form == PartyMember {
		creature.MimickedName = pickRandom(t, others).Name
	}
	return creature
}

func (a EndFight) applyTo(t *transaction) error {
	character, g, err := t.findActor(a.CharacterID)
	if err != nil {
		return err
	}
	if !character.isFighting() {
		return ruleerror.New(CodeNotFighting, "name", character.Name)
	}
	if t.GetFightRule() == BotFights {
		return ruleerror.New(CodeFightResultNeedsGM)
	}
	character.Creature = nil
	switch a.Outcome {
	case DrivenOff:
		t.emitEvent(CreatureDrivenOff{character.Name, character.Return.FogCount})
	case Dragged:
		t.dragCharacter(character, g)
	case Killed:
		t.deactivateCharacter(character, Slain)
	default:
		return ruleerror.New(CodeFightOutcomeUnknown)
	}
	return nil
}

// dragCharacter splits character from g and moves them one pith deeper, or resets their clock if g is lost.
func (t *transaction) dragCharacter(character *Character, g *Group) {
	if g.isLost() {
		t.emitEvent(CharacterDragged{Name: character.Name})
		t.showGlimpse(character)
		t.markGroupLost(t.splitGroup(g, character))
		return
	}
	destination := t.selectDeeperPith(g, 1)
	alreadyDeepest := destination == g.Pith
	t.emitEvent(CharacterDragged{character.Name, t.Forest.Pith(destination).Name, alreadyDeepest})
	t.showGlimpse(character)
	if !alreadyDeepest {
		dragged := t.splitGroup(g, character)
		dragged.Halt = NoHalt
		t.placeGroup(dragged, destination)
		t.resolveArrival(dragged)
	}
}
