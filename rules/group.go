package rules

import (
	"slices"

	"forestdeep/rules/forest"
)

// A GroupID is unique within a campaign and is never reused.
type GroupID int

// A Group is a set of characters who travel together. It always has at least one living member.
type Group struct {
	ID GroupID
	Location
	Fog     *Fog
	Trail   []forest.PithID // recently visited piths, oldest first
	SceneID ActionID        // the last action that changed the group's choices
	Votes   []Vote          // cast in this scene, oldest first
	Supplies
	HungryDays     int
	Camp           CampKind // tonight's camp
	LastCamp       CampKind // the most recent camp in the Deep
	Hidden         bool
	Tracked        bool // secret: the hunt will find the group
	Halt           Halt
	AskedIfLeaving bool

	Fight        *Fight // nil unless one is open
	BeatenWolves int    // those that the group may still choose to kill

	Situation *Situation // nil unless one is open
	Items     []Item
	Boons     Boons
	NightRoll int // tonight's encounter roll; 0 until it is rolled, and 6 once its encounter is met
}

// A GroupName holds the facts from which package narration words the name of a group.
type GroupName struct {
	Scope       GroupScope
	FirstMember string // the name of the member with the lowest ID
}

// A GroupScope is how much of the party a group contains.
type GroupScope int

// The values of GroupScope.
const (
	SingleCharacter GroupScope = iota
	PartOfParty                // several characters, and other groups exist
	WholeParty                 // several characters, and no other group exists
)

func (c *Campaign) listGroupsInDeep() []*Group { return filter(c.Groups, (*Group).isInDeep) }

func (c *Campaign) isAnyoneInDeep() bool { return slices.ContainsFunc(c.Groups, (*Group).isInDeep) }

// findGroup returns the group with id, or nil.
func (c *Campaign) findGroup(id GroupID) *Group {
	for _, g := range c.Groups {
		if g.ID == id {
			return g
		}
	}
	return nil
}

// hasGroup returns false once g has been merged into another group or has lost its last member.
func (c *Campaign) hasGroup(g *Group) bool { return c.findGroup(g.ID) != nil }

// selectGroups returns the groups that satisfy predicate. If id is not 0, it considers only that character's group.
func (c *Campaign) selectGroups(id CharacterID, predicate func(*Group) bool) ([]*Group, error) {
	if id == 0 {
		return filter(c.Groups, predicate), nil
	}
	_, g, err := c.findActor(id)
	if err != nil {
		return nil, err
	}
	return filter([]*Group{g}, predicate), nil
}

func (c *Campaign) listMembers(g *Group) []*Character {
	return filter(c.Characters, func(character *Character) bool { return character.Group == g.ID })
}

// hasMember reports whether any member of g satisfies predicate.
func (c *Campaign) hasMember(g *Group, predicate func(*Character) bool) bool {
	return slices.ContainsFunc(c.Characters, func(character *Character) bool {
		return character.Group == g.ID && predicate(character)
	})
}

func (c *Campaign) nameGroup(g *Group) GroupName {
	members := c.listMembers(g)
	switch {
	case len(members) == 1:
		return GroupName{SingleCharacter, members[0].Name}
	case len(c.Groups) == 1:
		return GroupName{WholeParty, members[0].Name}
	}
	return GroupName{PartOfParty, members[0].Name}
}

func (c *Campaign) nameGroups(groups []*Group) []GroupName {
	var names []GroupName
	for _, g := range groups {
		names = append(names, c.nameGroup(g))
	}
	return names
}

// addGroup adds a copy of template with a new ID and a new scene.
func (t *transaction) addGroup(template Group) *Group {
	t.LastGroupID++
	template.ID, template.SceneID, template.Votes = t.LastGroupID, t.LastActionID, nil
	t.Groups = append(t.Groups, &template)
	return &template
}

func (t *transaction) removeGroup(g *Group) {
	t.Groups = slices.DeleteFunc(t.Groups, func(other *Group) bool { return other == g })
}

// startScene sets the SceneID of groups to the current action, which makes their earlier buttons stale,
// and discards their votes.
func (t *transaction) startScene(groups ...*Group) {
	for _, g := range groups {
		g.SceneID, g.Votes = t.LastActionID, nil
	}
}

// invalidateScene makes g's buttons stale because its costs changed, but keeps its votes.
// It skips a group in a Fog, whose choices have no cost.
func (t *transaction) invalidateScene(g *Group) {
	if g.Fog == nil {
		g.SceneID = t.LastActionID
	}
}

// invalidateAllScenes makes every existing scene button and fight button stale.
func (t *transaction) invalidateAllScenes() {
	t.startScene(t.Groups...)
	t.FightID = t.LastActionID
}
