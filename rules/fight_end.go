package rules

import (
	"slices"

	"forestdeep/rules/content"
	"forestdeep/rules/ruleerror"
)

// A FightResult is how a Fight ended.
type FightResult string

// The values of FightResult.
const (
	Won     FightResult = "won"
	Fled    FightResult = "fled"    // costs the day's moves or, in the Fog, makes the group lost
	Escaped FightResult = "escaped" // by an item, at no cost
	Beaten  FightResult = "beaten"
	Yielded FightResult = "yielded"
	Stopped FightResult = "stopped" // by the GM, with no consequence
)

// ResolveFight ends the Fight of the actor's group with Result, which is Won, Fled, Beaten or Stopped.
// Without ByGM it requires the house rule TableFights, and does not accept Stopped.
type ResolveFight struct {
	ActorID CharacterID
	Result  FightResult
	ByGM    bool
}

// MarkFallen records that a character went down in a Fight under the house rule TableFights.
type MarkFallen struct{ CharacterID CharacterID }

// SetFoeHP is the GM action that sets the hp of a foe of Group, and raises its maximum if necessary.
type SetFoeHP struct {
	Group  GroupID
	Number int // counted from 1
	HP     int
}

type (
	// FightEnded reports the end of a Fight. The events of its consequences follow.
	FightEnded struct {
		Group              GroupName
		Result             FightResult
		IsFog              bool
		DefeatText         string   // set if Result is Beaten or Yielded, unless the foes have none
		RevivedNames       []string // the names of those who were down and rise at 1 hp
		RecoveredItemNames []string // the names of the stolen items that the group has back
		Rations            int      // the stolen rations that it has back
	}
	// CharacterFell reports the result of MarkFallen.
	CharacterFell struct{ Name string }
	// FoeHPSet reports the result of SetFoeHP.
	FoeHPSet struct {
		Foe FoeView
		HP  int
	}
)

func (FightEnded) category() Category    { return CategoryStory }
func (CharacterFell) category() Category { return CategoryStory }
func (FoeHPSet) category() Category      { return CategoryAdministrative }

func (a ResolveFight) applyTo(t *transaction) error {
	_, g, err := t.findFightActor(a.ActorID)
	switch {
	case err != nil:
		return err
	case !slices.Contains([]FightResult{Won, Fled, Beaten, Stopped}, a.Result):
		return ruleerror.New(CodeTacticUnknown)
	case !a.ByGM && (a.Result == Stopped || t.GetFightRule() != TableFights):
		return ruleerror.New(CodeFightResultNeedsGM)
	}
	if err := t.checkNotHeld(g); err != nil && !a.ByGM {
		return err
	}
	t.endFight(g, a.Result)
	return nil
}

func (a MarkFallen) applyTo(t *transaction) error {
	character, _, err := t.findFightActor(a.CharacterID)
	switch {
	case err != nil:
		return err
	case t.GetFightRule() != TableFights:
		return ruleerror.New(CodeFightResultNeedsGM)
	case !character.isStanding():
		return ruleerror.New(CodeCharacterDown, "name", character.Name)
	}
	character.setHP(0)
	t.emitEvent(CharacterFell{character.Name})
	return nil
}

func (a SetFoeHP) applyTo(t *transaction) error {
	g := t.findGroup(a.Group)
	if g == nil || !g.isInFight() || a.Number < 1 || a.Number > len(g.Fight.Foes) {
		return ruleerror.New(CodeFoeUnknown)
	}
	if err := validateRange(CodeHPOutOfRange, a.HP, 0, MaxHP); err != nil {
		return err
	}
	t.emitEvent(FoeHPSet{t.buildFightView(g).Foes[a.Number-1], a.HP})
	foe := &g.editFight().Foes[a.Number-1]
	foe.HP, foe.MaxHP = a.HP, max(foe.MaxHP, a.HP)
	t.startScene(g)
	return nil
}

// endFightIfDecided ends g's Fight, if it has one in which a side has nobody standing.
func (t *transaction) endFightIfDecided(g *Group) {
	switch {
	case !g.isInFight():
	case !t.hasMember(g, (*Character).isStanding):
		t.endFight(g, Beaten)
	case !slices.ContainsFunc(g.Fight.Foes, Foe.isStanding):
		t.endFight(g, Won)
	}
}

// endFight closes g's Fight and applies the consequences of result, which can remove g.
func (t *transaction) endFight(g *Group, result FightResult) {
	fight, members := g.Fight, t.listMembers(g)
	fallen := filter(members, func(member *Character) bool { return !member.isStanding() })
	g.Fight = nil
	t.resetCombatState(g)
	t.startScene(g)
	if fight.isFog() {
		for _, member := range members {
			member.Creature = nil
		}
	}
	event := FightEnded{Group: t.nameGroup(g), Result: result, IsFog: fight.isFog(), RevivedNames: listNames(fallen)}
	switch result {
	case Beaten, Yielded:
		t.applyDefeat(g, fight.Species, fallen, event)
	case Won, Stopped:
		event.RecoveredItemNames, event.Rations = t.restoreStolenItemsAndRations(g, fight), fight.StolenRations
		t.emitEvent(event)
	default:
		t.emitEvent(event)
	}
	switch {
	case result == Won:
		g.BeatenWolves = t.countBeatenWolves(fight)
		t.applyConsequence(g, fight.OnWin)
	case result == Fled && fight.isFog():
		t.displaceGroup(g, "lost")
	case result == Fled:
		t.spendAllMoves(g)
	}
}

// countBeatenWolves returns the number of Wolves at the mercy of the group that won fight. With TableFights the bot
// does not know who fled, so it counts all.
func (c *Campaign) countBeatenWolves(fight *Fight) int {
	return len(filter(fight.Foes, func(foe Foe) bool {
		return fight.Species.IsWolf && (!foe.isStanding() || c.GetFightRule() == TableFights)
	}))
}

// restoreStolenItemsAndRations gives g back what fight's foes stole, and returns the names of the items.
func (t *transaction) restoreStolenItemsAndRations(g *Group, fight *Fight) (names []string) {
	g.Rations = min(g.Rations+fight.StolenRations, MaxSupply)
	for _, item := range fight.StolenItems {
		if !t.hasMember(g, func(member *Character) bool { return member.ID == item.Bearer }) {
			item.Bearer = t.listMembers(g)[0].ID
		}
		g.addItems(item)
		names = append(names, item.Name)
	}
	return names
}

// applyDefeat emits event, and does to g what species does with the beaten. Only one of fallen whose player is present
// can be slain; if there is none, the group is spared.
func (t *transaction) applyDefeat(g *Group, species Species, fallen []*Character, event FightEnded) {
	defeat := species.Defeat
	event.DefeatText = species.DefeatText
	if defeat == content.Kill {
		candidates := filter(fallen, func(member *Character) bool { return member.isPresent() && member.hasPlayer() })
		if len(candidates) > 0 {
			t.killCharacter(g, species, pickRandom(t, candidates), event)
			return
		}
		defeat, event.DefeatText = content.Spare, ""
	}
	t.emitEvent(event)
	switch defeat {
	case content.DriveOut:
		t.robGroup(g, species.Faction)
		t.driveOut(g)
	case content.DragDeeper:
		if event.IsFog {
			t.showGlimpse(t.listMembers(g)...)
		}
		t.dragGroup(g)
	case content.Rob:
		t.robGroup(g, species.Faction)
	case content.Abandon:
		t.displaceGroup(g, "lost")
	case content.Spare:
		t.spendAllMoves(g)
	}
}

// killCharacter emits event and slays victim. The prizes of g's last member go to species.
func (t *transaction) killCharacter(g *Group, species Species, victim *Character, event FightEnded) {
	event.RevivedNames = copyWithout(event.RevivedNames, victim.Name)
	t.emitEvent(event)
	if len(t.listMembers(g)) == 1 {
		t.takePrizes(g, species.Faction)
	}
	t.deactivateCharacter(victim, Slain)
}

// driveOut puts g outside the Deep, where a Fog comes for it, so that losing is no way around the Fog. It halves
// enmity, because hunts grow with enmity and the Fog can drag g back to them indefinitely.
func (t *transaction) driveOut(g *Group) {
	if !g.isInDeep() {
		return
	}
	if reduction := t.Enmity / 2; reduction > 0 {
		t.changeGroupValue(g, Effect{Kind: content.Enmity, Negative: true, Dice: content.Dice{Bonus: reduction}})
	}
	t.displaceGroup(g, "outside")
	if g.Fog == nil {
		t.startFog(g)
	}
}

// dragGroup moves g one pith deeper, or resets its clock if it is lost.
func (t *transaction) dragGroup(g *Group) {
	if g.isLost() {
		t.displaceGroup(g, "lost")
	} else {
		t.moveGroupTo(g, t.selectDeeperPith(g, 1))
	}
}
