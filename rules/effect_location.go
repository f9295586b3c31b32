package rules

import (
	"forestdeep/rules/forest"
)

type (
	// PithsRevealed reports the piths that a Reveal effect added to the map. Names is empty if all were seen before.
	PithsRevealed struct{ Names []string }
	// GroupDisplaced reports the result of a Move effect.
	GroupDisplaced struct {
		Group       GroupName
		Destination string // pith name; empty if the group is outside or lost
		Lost        bool
	}
)

func (PithsRevealed) category() Category  { return CategoryStory | CategoryRoutine }
func (GroupDisplaced) category() Category { return CategoryStory | CategorySceneChange }

// revealPiths applies a Reveal effect with target.
func (t *transaction) revealPiths(g *Group, target string) {
	t.revealPithIDs(t.selectPithsToReveal(g, target))
}

// revealPithIDs adds ids to the players' map, and reports those that were unseen.
func (t *transaction) revealPithIDs(ids []forest.PithID) {
	var event PithsRevealed
	for _, id := range ids {
		if !t.isSeen(id) {
			t.Revealed = insertSorted(t.Revealed, id)
			event.Names = append(event.Names, t.Forest.Pith(id).Name)
		}
	}
	t.emitEvent(event)
}

func (t *transaction) selectPithsToReveal(g *Group, target string) []forest.PithID {
	switch {
	case target == "library":
		return []forest.PithID{t.Forest.FindLibrary()}
	case target == "ruled":
		ruled := filter(t.Forest.Piths, func(pith forest.Pith) bool { return pith.Faction != forest.NoFaction })
		return []forest.PithID{t.pickPith(filterOrAll(ruled, func(pith forest.Pith) bool { return pith.Distance > 0 })).ID}
	case !g.isAtPith():
		return []forest.PithID{t.pickPith(t.Forest.Piths).ID}
	case target == "entrance":
		return t.Forest.FindShortestPath(g.Pith, isEntrance)
	case target == "neighbour":
		return []forest.PithID{t.pickExit(g).To}
	case target == "nearby":
		return t.listPithsWithin(g.Pith, 2)
	}
	return t.listPithsWithin(g.Pith, 1)
}

// listPithsWithin returns the sorted IDs of the piths at most distance paths from id, including id.
func (c *Campaign) listPithsWithin(id forest.PithID, distance int) []forest.PithID {
	ids := []forest.PithID{id}
	for range distance {
		for _, from := range ids {
			for _, neighbour := range c.listNeighbours(from) {
				ids = insertSorted(ids, neighbour)
			}
		}
	}
	return ids
}

func isEntrance(pith *forest.Pith) bool { return pith.Entrance }

func (c *Campaign) listNeighbours(id forest.PithID) []forest.PithID {
	var neighbours []forest.PithID
	for _, exit := range c.listNearbyExits(id) {
		neighbours = append(neighbours, exit.To)
	}
	return neighbours
}

// displaceGroup applies a Move effect with target. It cancels g's camp, whose risks were those of another location.
func (t *transaction) displaceGroup(g *Group, target string) {
	if target == "lost" {
		g.Camp = NoCamp
		t.emitEvent(GroupDisplaced{Group: t.nameGroup(g), Lost: true})
		t.markGroupLost(g)
		return
	}
	t.moveGroupTo(g, t.selectDisplacement(g, target))
}

// moveGroupTo displaces g to destination, which is a pith or outside, unless it is already there.
func (t *transaction) moveGroupTo(g *Group, destination forest.PithID) {
	if NewLocation(destination) == g.Location {
		return
	}
	event := GroupDisplaced{Group: t.nameGroup(g)}
	if destination != outside {
		event.Destination = t.Forest.Pith(destination).Name
	}
	g.Camp = NoCamp
	t.emitEvent(event)
	t.placeGroup(g, destination)
	t.resolveArrival(g)
}

func (t *transaction) selectDisplacement(g *Group, target string) forest.PithID {
	switch {
	case target == "outside":
		return outside
	case target == "random" || !g.isAtPith():
		return pickRandom(t, filter(t.Forest.Piths, func(pith forest.Pith) bool { return pith.ID != g.Pith })).ID
	case target == "deeper":
		return t.selectDeeperPith(g, 1)
	case target == "neighbour":
		return t.pickExit(g).To
	}
	return append(t.Forest.FindShortestPath(g.Pith, isEntrance), g.Pith)[0]
}
