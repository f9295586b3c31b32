package rules

import (
	"slices"

	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
)

// The highest d100 roll of each row of the scatter table. A higher roll makes the group lost.
const (
	maxOneDeeperRoll = 25
	maxTwoDeeperRoll = 50
)

// ChoosePath takes one of the Fog's paths, scatters the loose members and spawns the creatures.
// While any member holds on, only those who do may choose or approve.
type ChoosePath struct {
	ActorID CharacterID
	Path    int // counted from 1; 0 if no member holds on
}

type (
	// HorsesLost reports the number of loose horses that the Fog took.
	HorsesLost struct{ Horses int }
	// FogPathChosen reports the chosen path and the correct one.
	FogPathChosen struct {
		Group                        GroupName
		Path, CorrectPath, PathCount int
	}
	// GroupScattered reports where the Fog moved a group.
	GroupScattered struct {
		Group       GroupName
		Destination string // pith name; empty if the group is lost
		Roll        int    // the d100; 0 under the house rule WrongLoses
		Depth       int    // steps towards the Library; 0 if the group is lost
		Unmoved     bool   // the group was already lost, or already at the Library
	}
)

func (HorsesLost) category() Category     { return CategoryStory }
func (FogPathChosen) category() Category  { return CategoryStory }
func (GroupScattered) category() Category { return CategoryStory }

func (a ChoosePath) validate(t *transaction, actor *Character, g *Group) error {
	pathCount := g.Fog.PathCount
	if !actor.hasGrip() {
		return ruleerror.New(CodeUnaffectedByFog, "name", actor.Name)
	}
	if pathCount > 0 && actor.Grip != HoldsOn {
		return ruleerror.New(CodeNotHoldingOn, "name", actor.Name)
	}
	if pathCount == 0 && a.Path != 0 {
		return ruleerror.New(CodeNoFogPaths)
	}
	if err := t.checkNotHeld(g); err != nil {
		return err
	}
	if g.Fog.StruckPaths.Contains(a.Path) {
		return ruleerror.New(CodeFogPathStruck)
	}
	return validateRange(CodeFogPathOutOfRange, a.Path, min(pathCount, 1), pathCount)
}

func (a ChoosePath) applyTo(t *transaction) error {
	actor, g, err := t.findFogActor(a.ActorID)
	if err != nil {
		return err
	}
	if err := a.validate(t, actor, g); err != nil {
		return err
	}
	fog := *g.Fog
	t.requireApproval(actor, t.listMembersByGrip(g, actor.Grip))
	t.denyLeaving(g)
	t.startScene(g)
	if fog.HorsesLoose && g.Horses > 0 {
		t.emitEvent(HorsesLost{g.Horses})
		g.Horses = 0
	}
	victims := filter(t.listMembers(g), (*Character).hasGrip)
	g.Fog = &Fog{Step: Destroys, PathCount: fog.PathCount}

	movedGroups := t.splitLooseMembers(g)
	for _, moved := range movedGroups {
		t.scatterGroup(moved)
	}
	if fog.PathCount > 0 {
		t.emitEvent(FogPathChosen{t.nameGroup(g), a.Path, fog.CorrectPath, fog.PathCount})
	}
	if a.Path != fog.CorrectPath {
		t.resolveWrongPath(g)
		movedGroups = append(movedGroups, g)
	}
	for _, moved := range movedGroups {
		if t.hasGroup(moved) { // an earlier arrival may have merged it
			t.resolveArrival(moved)
		}
	}
	t.spawnCreatures(victims)
	return nil
}

// splitLooseMembers returns one group per loose member of g. If all are loose, the first keeps g and its supplies.
func (t *transaction) splitLooseMembers(g *Group) []*Group {
	looseMembers := t.listMembersByGrip(g, Loose)
	groups := make([]*Group, len(looseMembers))
	for i, member := range slices.Backward(looseMembers) {
		groups[i] = t.splitGroup(g, member)
	}
	return groups
}

func (t *transaction) resolveWrongPath(g *Group) {
	if !t.HasHouseRule(WrongLoses) {
		t.scatterGroup(g)
		return
	}
	t.emitEvent(GroupScattered{Group: t.nameGroup(g), Unmoved: g.isLost()})
	t.markGroupLost(g)
}

// scatterGroup rolls on the scatter table, and moves g deeper or makes it lost.
func (t *transaction) scatterGroup(g *Group) {
	event := GroupScattered{Group: t.nameGroup(g), Roll: t.rollDie(100), Unmoved: g.isLost()}
	switch {
	case g.isLost() || event.Roll > maxTwoDeeperRoll:
		t.emitEvent(event)
		t.markGroupLost(g)
		return
	case event.Roll > maxOneDeeperRoll:
		event.Depth = 2
	default:
		event.Depth = 1
	}
	destination := t.selectDeeperPith(g, event.Depth)
	event.Destination, event.Unmoved = t.Forest.Pith(destination).Name, destination == g.Pith
	t.emitEvent(event)
	t.placeGroup(g, destination)
}

// selectDeeperPith returns a random pith depth steps from g towards the Library, stopping at the Library.
// g must not be lost.
func (t *transaction) selectDeeperPith(g *Group, depth int) forest.PithID {
	current := g.Pith
	for range depth {
		candidates := t.Forest.ListDeeperNeighbours(current)
		if current == outside {
			candidates = t.listReentryPiths(g)
		}
		if len(candidates) > 0 {
			current = pickRandom(t, candidates)
		}
	}
	return current
}

// listReentryPiths returns the first LastExit of g's members that is still an entrance, or else every entrance.
func (c *Campaign) listReentryPiths(g *Group) []forest.PithID {
	for _, member := range c.listMembers(g) {
		if pith := c.Forest.Pith(member.LastExit); pith != nil && pith.Entrance {
			return []forest.PithID{pith.ID}
		}
	}
	return c.Forest.ListEntrances()
}
