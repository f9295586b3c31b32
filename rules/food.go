package rules

import (
	"slices"

	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
)

// MaxSupply is the upper limit of each field of Supplies.
const MaxSupply = 9999

const fedPerForager = 10

// Supplies are a group's rations, followers and horses.
type Supplies struct {
	Rations   int
	Followers int
	Horses    int
}

// Forage gathers the day's food for the actor's group. It takes no roll and no move.
type Forage struct{ ActorID CharacterID }

// SetSupplies replaces the supplies of the actor's group.
type SetSupplies struct {
	ActorID CharacterID
	Supplies
}

type (
	// Foraged reports that the named foragers fed Fed of the Demand people in their group.
	Foraged struct {
		Names            []string
		FedCount, Demand int
	}
	// RationsEaten reports the rations consumed by those whom foraging did not feed.
	RationsEaten struct {
		Group            GroupName
		Eaten, Remaining int
	}
	// WentHungry reports the number of people left unfed, and the group's consecutive hungry days.
	WentHungry struct {
		Group       GroupName
		Unfed, Days int
	}
	// SuppliesSet reports the result of SetSupplies.
	SuppliesSet struct {
		Group GroupName
		Supplies
	}
)

func (Foraged) category() Category      { return CategoryStory | CategoryRoutine }
func (RationsEaten) category() Category { return CategoryStory | CategoryRoutine }
func (WentHungry) category() Category   { return CategoryStory }
func (SuppliesSet) category() Category  { return CategoryStory | CategoryRoutine }

// sumSupplies adds a and b, limiting each field to MaxSupply.
func sumSupplies(a, b Supplies) Supplies {
	return Supplies{
		Rations:   min(a.Rations+b.Rations, MaxSupply),
		Followers: min(a.Followers+b.Followers, MaxSupply),
		Horses:    min(a.Horses+b.Horses, MaxSupply),
	}
}

func (a SetSupplies) applyTo(t *transaction) error {
	_, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	err = validateRanges(
		rangeCheck{CodeRationsOutOfRange, &a.Rations, 0, MaxSupply},
		rangeCheck{CodeFollowersOutOfRange, &a.Followers, 0, MaxSupply},
		rangeCheck{CodeHorsesOutOfRange, &a.Horses, 0, MaxSupply},
	)
	if err != nil {
		return err
	}
	g.Supplies = a.Supplies
	t.emitEvent(SuppliesSet{t.nameGroup(g), g.Supplies})
	return nil
}

// listForagers returns the members of g who can forage where it is.
func (c *Campaign) listForagers(g *Group) []*Character {
	if c.getLevel(g) != forest.FloorLevel {
		return nil
	}
	return filter(c.listMembers(g), func(member *Character) bool { return member.Forager })
}

// countFoodDemand returns the number of members and followers in g, and how many of them foraging feeds.
func (c *Campaign) countFoodDemand(g *Group) (demand, fed int) {
	demand = len(c.listMembers(g)) + g.Followers
	return demand, min(demand, fedPerForager*len(c.listForagers(g)))
}

func (c *Campaign) checkCanForage(g *Group) error {
	foragers := c.listForagers(g)
	switch {
	case !g.isInDeep():
		return ruleerror.New(CodeForageOutside)
	case c.getLevel(g) != forest.FloorLevel:
		return ruleerror.New(CodeForageOffFloor, "level", c.getLevel(g))
	case len(foragers) == 0:
		return ruleerror.New(CodeNoForager)
	case !slices.ContainsFunc(foragers, func(forager *Character) bool { return !forager.Daily.Foraged }):
		return ruleerror.New(CodeAlreadyForaged)
	}
	return nil
}

func (a Forage) applyTo(t *transaction) error {
	actor, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	if err := t.checkCanAct(g); err != nil {
		return err
	}
	if err := t.checkCanForage(g); err != nil {
		return err
	}
	foragers := t.listForagers(g)
	t.gatherFood(g, foragers[max(slices.Index(foragers, actor), 0):])
	return nil
}

// gatherFood marks g as having foraged. The event names only as many foragers as are needed, preferred first.
func (t *transaction) gatherFood(g *Group, preferred []*Character) {
	demand, fed := t.countFoodDemand(g)
	foragerCount := (fed + fedPerForager - 1) / fedPerForager
	foragers := slices.Concat(preferred, t.listForagers(g))[:foragerCount]
	t.updateDailyState(g, func(daily *DailyState) { daily.Foraged = true })
	t.emitEvent(Foraged{listNames(foragers), fed, demand})
}

// feedGroup feeds g by foraging and then from its rations. If that is not enough, it increments HungryDays.
func (t *transaction) feedGroup(g *Group) {
	if t.checkCanForage(g) == nil {
		t.gatherFood(g, nil)
	}
	demand, fed := t.countFoodDemand(g)
	eaten := min(demand-fed, g.Rations)
	if eaten > 0 {
		g.Rations -= eaten
		t.emitEvent(RationsEaten{t.nameGroup(g), eaten, g.Rations})
	}
	if unfed := demand - fed - eaten; unfed > 0 {
		g.HungryDays++
		t.emitEvent(WentHungry{t.nameGroup(g), unfed, g.HungryDays})
	} else {
		g.HungryDays = 0
	}
}
