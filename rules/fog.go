package rules

import (
	"slices"

	"forestdeep/rules/ruleerror"
)

// A FogStep is the current stage of a Fog.
type FogStep string

// The values of FogStep, in order.
const (
	Separates FogStep = "separates" // characters choose their grip
	Confuses  FogStep = "confuses"  // the group chooses a path
	Destroys  FogStep = "destroys"  // characters fight the creatures
)

// fogPathCounts holds the number of paths in a group's first Fog, its second, and every later one.
var fogPathCounts = []int{4, 6, MaxFogPaths}

// MaxFogPaths is the upper limit of Fog.PathCount.
const MaxFogPaths = 8

// A Fog is open on a group while any member has a Grip or a Creature.
type Fog struct {
	Step        FogStep
	PathCount   int // 0 if no member holds on
	CorrectPath int // secret
	HorsesLoose bool
	StruckPaths PathSet // wrong paths that the players know of
}

// A Grip is whether a character stays with their group in the Fog. A character who joined the group after the Fog
// started has NoGrip and is unaffected by it.
type Grip string

// The values of Grip.
const (
	NoGrip  Grip = ""
	HoldsOn Grip = "holds-on"
	Loose   Grip = "loose"
)

// CallFog is the GM action that starts a Fog on a character's group, or on every group if CharacterID is 0.
type CallFog struct{ CharacterID CharacterID }

// LiftFog is the GM action that ends a Fog with no further effect. CharacterID is as in CallFog.
type LiftFog struct {
	CharacterID CharacterID
	FightsOnly  bool // end only Fogs at the step Destroys
}

// SetGrip changes a character's Grip.
type SetGrip struct {
	CharacterID CharacterID
	Grip        Grip
}

// SetHorsesLoose ties or unties the horses of the actor's group.
type SetHorsesLoose struct {
	ActorID CharacterID
	Loose   bool
}

// FacePaths advances the Fog of the actor's group from Separates to Confuses.
type FacePaths struct{ ActorID CharacterID }

type (
	// FogStarted reports a new Fog. Count is the highest FogCount in the group, including this Fog.
	FogStarted struct {
		Group GroupName
		Count int
	}
	// CorrectPathRolled reports the correct path to the GM.
	CorrectPathRolled struct {
		Group                  GroupName
		CorrectPath, PathCount int
	}
	// GripChanged reports the result of SetGrip.
	GripChanged struct {
		Name string
		Grip Grip
	}
	// HorsesChanged reports the result of SetHorsesLoose.
	HorsesChanged struct{ Loose bool }
	// FogPathsShown reports that a Fog reached the step Confuses.
	FogPathsShown struct{ PathCount int }
	// FogLifted reports the end of a Fog.
	FogLifted struct {
		Group GroupName
		ByGM  bool
	}
)

func (FogStarted) category() Category        { return CategoryStory | CategoryHeadline }
func (CorrectPathRolled) category() Category { return CategoryStory | CategoryRoutine }
func (GripChanged) category() Category       { return CategoryStory | CategoryRoutine }
func (HorsesChanged) category() Category     { return CategoryStory | CategoryRoutine }
func (FogPathsShown) category() Category     { return CategoryStory }
func (FogLifted) category() Category         { return CategoryStory | CategorySceneChange }

func (c *Character) hasGrip() bool { return c.Grip != NoGrip }

// isInFog reports whether c is affected by an open Fog.
func (c *Character) isInFog() bool { return c.hasGrip() || c.isFighting() }

func (c *Campaign) isAnyFogOpen() bool {
	return slices.ContainsFunc(c.Groups, func(g *Group) bool { return g.Fog != nil })
}

func (g *Group) isChoosingFogPath() bool { return g.Fog != nil && g.Fog.Step != Destroys }

// updateFog applies update to a copy of g.Fog, which is shared with earlier states and with groups split from g.
func (g *Group) updateFog(update func(*Fog)) {
	g.Fog = new(*g.Fog)
	update(g.Fog)
}

func (c *Campaign) listMembersByGrip(g *Group, grip Grip) []*Character {
	return filter(c.listMembers(g), func(member *Character) bool { return member.Grip == grip })
}

func findMaxFogCount(characters []*Character) int {
	maximum := 0
	for _, character := range characters {
		maximum = max(maximum, character.Return.FogCount)
	}
	return maximum
}

func (t *transaction) startFog(g *Group) {
	members := t.listMembers(g)
	for _, member := range members {
		member.Grip = member.selectInitialGrip()
		member.Return.FogCount = min(member.Return.FogCount+1, MaxFogs)
	}
	g.Fog, g.Camp, g.AskedIfLeaving = &Fog{Step: Separates}, NoCamp, false
	g.Situation = nil
	if len(members) == 1 && g.Horses == 0 { // the first step would offer no choice
		g.Fog.Step = Confuses
	}
	t.startScene(g)
	t.emitEvent(FogStarted{t.nameGroup(g), findMaxFogCount(members)})
	t.notifyAudience(listPlayers(members)...)
	t.rollCorrectPath(g)
}

// rollCorrectPath recomputes PathCount from the members who hold on, and rolls CorrectPath if the count changed.
func (t *transaction) rollCorrectPath(g *Group) {
	pathCount := 0
	if holding := t.listMembersByGrip(g, HoldsOn); len(holding) > 0 {
		pathCount = fogPathCounts[min(max(findMaxFogCount(holding), 1), len(fogPathCounts))-1]
	}
	if pathCount == g.Fog.PathCount {
		return
	}
	g.updateFog(func(fog *Fog) { fog.PathCount, fog.CorrectPath, fog.StruckPaths = pathCount, 0, 0 })
	if pathCount > 0 {
		g.Fog.CorrectPath = t.rollDie(pathCount)
		t.emitEventTo(GM, CorrectPathRolled{t.nameGroup(g), g.Fog.CorrectPath, pathCount})
	}
}

// reconcileFogs updates or ends each group's Fog to match its members' Grip and Creature. It runs after every action.
// It first reconciles the fights, which can clear a Creature or start a Fog.
func (t *transaction) reconcileFogs() {
	t.reconcileFights()
	for _, g := range t.Groups {
		switch {
		case g.Fog == nil:
		case t.hasMember(g, (*Character).hasGrip):
			t.rollCorrectPath(g)
		case t.hasMember(g, (*Character).isFighting):
			g.Fog = &Fog{Step: Destroys, PathCount: g.Fog.PathCount}
		default:
			t.clearFog(g)
			t.emitEvent(FogLifted{Group: t.nameGroup(g)})
		}
	}
	if !slices.ContainsFunc(t.Characters, (*Character).isFighting) {
		t.FightID = ""
	}
}

func (t *transaction) clearFog(g *Group) {
	for _, member := range t.listMembers(g) {
		member.Grip, member.Creature = NoGrip, nil
	}
	g.Fog = nil
	t.startScene(g)
}

func (a CallFog) applyTo(t *transaction) error {
	groups, err := t.selectGroups(a.CharacterID, func(g *Group) bool { return g.Fog == nil })
	if err != nil {
		return err
	}
	if len(groups) == 0 {
		return ruleerror.New(CodeNoGroupForFog)
	}
	for _, g := range groups {
		t.startFog(g)
	}
	return nil
}

func (a LiftFog) applyTo(t *transaction) error {
	groups, err := t.selectGroups(a.CharacterID, func(g *Group) bool {
		return g.Fog != nil && (!a.FightsOnly || g.Fog.Step == Destroys)
	})
	if err != nil {
		return err
	}
	if len(groups) == 0 {
		return ruleerror.New(CodeNoFogToLift)
	}
	for _, g := range groups {
		t.clearFog(g)
		t.emitEvent(FogLifted{Group: t.nameGroup(g), ByGM: true})
	}
	return nil
}

// findFogActor is like findActor, but also requires the group to be in a Fog whose path is not yet chosen.
func (c *Campaign) findFogActor(id CharacterID) (*Character, *Group, error) {
	actor, g, err := c.findActor(id)
	switch {
	case err != nil:
		return nil, nil, err
	case g.Fog == nil:
		return nil, nil, ruleerror.New(CodeNotInFog)
	case !g.isChoosingFogPath():
		return nil, nil, ruleerror.New(CodeFogPathAlreadyChosen)
	case g.isInFight():
		return nil, nil, ruleerror.New(CodeGroupInFight)
	}
	return actor, g, nil
}

func (a SetGrip) applyTo(t *transaction) error {
	character, _, err := t.findFogActor(a.CharacterID)
	switch {
	case err != nil:
		return err
	case !character.hasGrip():
		return ruleerror.New(CodeUnaffectedByFog, "name", character.Name)
	case a.Grip != HoldsOn && a.Grip != Loose:
		return ruleerror.New(CodeGripUnknown)
	case a.Grip == character.Grip:
		return ruleerror.New(CodeGripUnchanged, "name", character.Name)
	}
	character.Grip = a.Grip
	t.emitEvent(GripChanged{character.Name, character.Grip})
	return nil
}

func (a SetHorsesLoose) applyTo(t *transaction) error {
	_, g, err := t.findFogActor(a.ActorID)
	switch {
	case err != nil:
		return err
	case g.Horses == 0:
		return ruleerror.New(CodeNoHorses)
	case g.Fog.HorsesLoose == a.Loose:
		return ruleerror.New(CodeHorsesUnchanged)
	}
	g.updateFog(func(fog *Fog) { fog.HorsesLoose = a.Loose })
	t.emitEvent(HorsesChanged{a.Loose})
	return nil
}

func (a FacePaths) applyTo(t *transaction) error {
	_, g, err := t.findFogActor(a.ActorID)
	switch {
	case err != nil:
		return err
	case g.Fog.PathCount == 0:
		return ChoosePath{ActorID: a.ActorID}.applyTo(t)
	case g.Fog.Step == Confuses:
		return ruleerror.New(CodeFogPathsAlreadyShown)
	}
	if err := t.checkNotHeld(g); err != nil {
		return err
	}
	g.updateFog(func(fog *Fog) { fog.Step = Confuses })
	t.emitEvent(FogPathsShown{g.Fog.PathCount})
	return nil
}
