package rules

import (
	"cmp"
	"slices"

	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
)

// OverrideCharacter is the GM action that sets a character's values. A nil or empty field is left unchanged.
// Clock and Moves apply to the character's group.
type OverrideCharacter struct {
	CharacterID                      CharacterID
	Paranoia, Clock, Moves, FogCount *int
	HP                               *int
	Fate                             Fate
	Player                           string
}

// RelocateGroup is the GM action that moves a character's group. The destination is the first that is set of
// TargetCharacterID, Lost and Pith, or outside if none is.
type RelocateGroup struct {
	CharacterID       CharacterID
	Alone             bool // move only the character
	Lost              bool
	TargetCharacterID CharacterID
	Pith              forest.PithID
}

type (
	// CharacterOverridden reports the result of OverrideCharacter. It omits the player's ID, which must be erasable.
	CharacterOverridden struct {
		Name                             string
		Paranoia, Clock, Moves, FogCount *int
		HP                               *int
		Fate                             Fate
		NewPlayer                        bool
	}
	// GroupRelocated reports the result of RelocateGroup.
	GroupRelocated struct {
		Group       GroupName
		Destination string // pith name; empty if the group is outside or lost
		Lost        bool
	}
)

func (CharacterOverridden) category() Category { return CategoryAdministrative }
func (GroupRelocated) category() Category      { return CategoryStory | CategorySceneChange }

func (a OverrideCharacter) validate(character *Character) error {
	setsCounter := a.Clock != nil || a.Moves != nil || a.FogCount != nil || a.HP != nil
	switch {
	case a == OverrideCharacter{CharacterID: a.CharacterID}:
		return ruleerror.New(CodeOverrideEmpty)
	case a.Fate != "" && !slices.Contains(Fates, a.Fate):
		return ruleerror.New(CodeFateUnknown)
	case cmp.Or(a.Fate, character.Fate) != Alive && setsCounter:
		return ruleerror.New(CodeOverrideNeedsAlive, "name", character.Name)
	case a.Fate == Alive && *cmp.Or(a.Paranoia, &character.Paranoia) == 0:
		return ruleerror.New(CodeOverrideNeedsParanoia, "name", character.Name)
	}
	return validateRanges(
		rangeCheck{CodeParanoiaOutOfRange, a.Paranoia, 0, character.ParanoiaMax},
		rangeCheck{CodeClockOutOfRange, a.Clock, 0, MaxLostClock},
		rangeCheck{CodeMovesOutOfRange, a.Moves, 0, MaxMoves},
		rangeCheck{CodeFogCountOutOfRange, a.FogCount, 0, MaxFogs},
	)
}

func (a OverrideCharacter) applyTo(t *transaction) error {
	character := t.findCharacter(a.CharacterID)
	if character == nil {
		return ruleerror.New(CodeCharacterNotFound)
	}
	if err := a.validate(character); err != nil {
		return err
	}
	t.emitEvent(CharacterOverridden{
		character.Name, a.Paranoia, a.Clock, a.Moves, a.FogCount, a.HP, a.Fate, a.Player != "",
	})
	if !character.isAlive() { // inactive characters are shared with earlier states
		t.InactiveCharacters = cloneEach(t.InactiveCharacters)
		character = t.findCharacter(a.CharacterID)
	}
	if a.Player != "" {
		character.Player, character.MissedDawns = a.Player, 0
		t.notifyAudience(NewPlayerAudience(a.Player))
	}
	if a.Paranoia != nil {
		character.Paranoia = *a.Paranoia
	}
	if err := t.setFate(character, cmp.Or(a.Fate, character.Fate)); err != nil {
		return err
	}
	if !character.isAlive() {
		return nil
	}
	t.deliverDueWhispers()
	return a.applyCounters(t, character)
}

// setFate activates or deactivates character as fate requires. Alive with no paranoia left results in Boleman.
func (t *transaction) setFate(character *Character, fate Fate) error {
	switch {
	case fate != Alive && !character.isAlive():
		character.Fate = fate
	case fate != Alive:
		t.deactivateCharacter(character, fate)
	case character.Paranoia == 0:
		t.deactivateCharacter(character, Boleman)
	case !character.isAlive():
		if _, err := t.activateCharacter(character, nil); err != nil {
			return err
		}
		t.removeInactiveCharacter(character)
	}
	return nil
}

// applyCounters sets HP, FogCount, Moves and Clock for a living character.
func (a OverrideCharacter) applyCounters(t *transaction, character *Character) error {
	g := t.findGroup(character.Group)
	if a.Clock != nil && !g.isLost() {
		return ruleerror.New(CodeOverrideNeedsLost, "name", character.Name)
	}
	t.invalidateScene(g)
	if a.HP != nil {
		if err := t.overrideHP(g, character, *a.HP); err != nil {
			return err
		}
	}
	if a.FogCount != nil {
		character.Return.FogCount = *a.FogCount
	}
	if a.Moves != nil {
		for _, member := range t.listMembers(g) {
			member.Daily.MovesUsed = t.countMovesPerDay(g, member) - *a.Moves
		}
	}
	if a.Clock != nil {
		if g.Camp == NoFire { // its risks were confirmed for a location that may now change
			g.Camp = NoCamp
		}
		t.setLostClock(g, *a.Clock)
	}
	return nil
}

func (a RelocateGroup) applyTo(t *transaction) error {
	character, g, err := t.findActor(a.CharacterID)
	if err != nil {
		return err
	}
	if a.Alone {
		t.invalidateScene(g)
		g = t.splitGroup(g, character)
	}
	var target *Group
	if a.TargetCharacterID != 0 {
		_, target, err = t.findActor(a.TargetCharacterID)
		if err != nil {
			return err
		}
		if target == g {
			return ruleerror.New(CodeAlreadyTogether)
		}
		a.Pith, a.Lost = target.Pith, target.isLost()
	}
	event := GroupRelocated{Group: t.nameGroup(g), Lost: a.Lost}
	if a.Pith != outside && !a.Lost {
		pith, err := t.findPith(a.Pith)
		if err != nil {
			return err
		}
		event.Destination = pith.Name
	}

	t.emitEvent(event)
	t.clearFog(g)
	g.Halt, g.Camp = NoHalt, NoCamp
	if !a.Lost {
		t.placeGroup(g, a.Pith)
		t.resolveArrival(g)
		return nil
	}
	t.markGroupLost(g)
	if target != nil {
		g.Location = target.Location
		t.mergeGroups(g, target)
	}
	return nil
}
