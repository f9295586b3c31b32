package rules

import (
	"cmp"
	"slices"

	"forestdeep/rules/ruleerror"
)

// SplitGroup moves the characters in LeavingIDs from the actor's group to a new group.
type SplitGroup struct {
	ActorID    CharacterID
	LeavingIDs []CharacterID
}

// Regroup merges every group at the actor's location.
type Regroup struct{ ActorID CharacterID }

type (
	// GroupSplit reports the names of the characters in the new group and in the original one.
	GroupSplit struct{ Leaving, Staying []string }
	// GroupsMerged reports the names of the characters in two groups that merged.
	GroupsMerged struct {
		Arriving, Waiting []string
		CampCancelled     bool // the merged group must choose its camp again
	}
)

func (GroupSplit) category() Category   { return CategoryStory }
func (GroupsMerged) category() Category { return CategoryStory }

func (a SplitGroup) applyTo(t *transaction) error {
	_, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	if err := t.checkNotWaiting(g); err != nil {
		return err
	}
	if g.isLost() {
		return ruleerror.New(CodeSplitWhileLost)
	}
	for _, id := range a.LeavingIDs {
		character, _, err := t.findActor(id)
		if err != nil {
			return err
		}
		if character.Group != g.ID {
			return ruleerror.New(CodeNotInGroup, "name", character.Name)
		}
	}
	members := t.listMembers(g)
	leaving := filter(members, func(member *Character) bool { return slices.Contains(a.LeavingIDs, member.ID) })
	if len(leaving) == 0 || len(leaving) == len(members) {
		return ruleerror.New(CodeSplitSideEmpty)
	}
	t.splitGroup(g, leaving...)
	t.startScene(g)
	t.emitEvent(GroupSplit{listNames(leaving), listNames(t.listMembers(g))})
	return nil
}

// splitGroup moves leaving to a copy of g that has no supplies, and returns the copy.
// If leaving is every member, it returns g unchanged.
func (t *transaction) splitGroup(g *Group, leaving ...*Character) *Group {
	if len(leaving) == len(t.listMembers(g)) {
		return g
	}
	newGroup := t.addGroup(*g)
	newGroup.Supplies, newGroup.Situation, newGroup.Boons.PassCheck = Supplies{}, nil, false
	newGroup.Fight, newGroup.BeatenWolves = nil, 0
	for _, character := range leaving {
		character.Group = newGroup.ID
	}
	t.removeNonMemberItems(g)
	t.removeNonMemberItems(newGroup)
	return newGroup
}

func (a Regroup) applyTo(t *transaction) error {
	actor, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	if err := t.checkCanAct(g); err != nil {
		return err
	}
	if len(t.listColocatedGroups(g)) == 0 {
		return ruleerror.New(CodeNoGroupToMerge)
	}
	// Without this, a player could bypass approval by splitting off, deciding alone and regrouping.
	imposesDecision := g.Camp != NoCamp || t.isLeaving(g)
	t.mergeColocatedGroups(g)
	if imposesDecision {
		t.requireApproval(actor, t.listMembers(g))
	}
	return nil
}

// listColocatedGroups returns the other groups at g's location. Lost groups are never colocated.
func (c *Campaign) listColocatedGroups(g *Group) []*Group {
	return filter(c.Groups, func(other *Group) bool { return other != g && other.Location == g.Location && !g.isLost() })
}

func (t *transaction) mergeColocatedGroups(g *Group) {
	for _, other := range t.listColocatedGroups(g) {
		t.mergeGroups(g, other)
	}
}

// mergeGroups merges other into g, and removes other.
func (t *transaction) mergeGroups(g, other *Group) {
	event := GroupsMerged{Arriving: listNames(t.listMembers(g)), Waiting: listNames(t.listMembers(other))}
	g.Camp, event.CampCancelled = t.mergeCamps(g, other)
	t.reassignGroup(other.ID, g.ID)
	g.Supplies = sumSupplies(g.Supplies, other.Supplies)
	g.addItems(other.Items...)
	g.Situation, g.Boons = cmp.Or(g.Situation, other.Situation), mergeBoons(g.Boons, other.Boons)
	g.NightRoll = max(g.NightRoll, other.NightRoll)
	g.HungryDays = max(g.HungryDays, other.HungryDays)
	g.Hidden = g.Hidden && other.Hidden
	g.Tracked = g.Tracked || other.Tracked
	g.Halt, g.Fight = cmp.Or(g.Halt, other.Halt), cmp.Or(g.Fight, other.Fight)
	if g.Fog == nil || other.isChoosingFogPath() {
		g.Fog = other.Fog
	}
	if g.Fog != nil { // a Fog cancels the camp, because it can still move a member elsewhere
		g.Camp, g.Situation, event.CampCancelled = NoCamp, nil, false
	}
	t.removeGroup(other)
	t.mergeDailyState(g)
	t.startScene(g)
	t.emitEvent(event)
}

// mergeCamps returns Fire if either group has one, and otherwise whichever camp is set.
// It cancels a NoFire camp that could make a boleman of a character whose group did not choose it.
func (c *Campaign) mergeCamps(a, b *Group) (kind CampKind, cancelled bool) {
	if a.Camp == Fire || b.Camp == Fire {
		return Fire, false
	}
	kind = cmp.Or(a.Camp, b.Camp)
	for _, g := range []*Group{a, b} {
		if g.Camp == NoCamp && len(c.listNightRisks(g, c.listMembers(g), kind)) > 0 {
			return NoCamp, true
		}
	}
	return kind, false
}

// reassignGroup replaces group ID from with to. It includes inactive characters, so that selectGroupForPlayer finds
// the merged group.
func (t *transaction) reassignGroup(from, to GroupID) {
	isAffected := func(character *Character) bool { return character.Group == from }
	if slices.ContainsFunc(t.InactiveCharacters, isAffected) {
		t.InactiveCharacters = cloneEach(t.InactiveCharacters)
	}
	for _, character := range filter(slices.Concat(t.Characters, t.InactiveCharacters), isAffected) {
		character.Group = to
	}
}
