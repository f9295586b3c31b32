package rules

import "forestdeep/rules/forest"

// outside is the pith ID that represents the area beyond the Deep in routes and destinations.
const outside forest.PithID = 0

// A Location is where a group is. The zero value is outside the Deep.
type Location struct {
	LocationKind LocationKind
	Pith         forest.PithID // 0 unless LocationKind is LocationPith
	LostClock    int           // 0 unless LocationKind is LocationLost
}

// A LocationKind determines which fields of a Location are set.
type LocationKind int

// The values of LocationKind.
const (
	LocationOutside LocationKind = iota
	LocationPith
	LocationLost
)

// NewLocation returns the location of pith id, or outside if id is 0.
func NewLocation(id forest.PithID) Location {
	if id == outside {
		return Location{}
	}
	return Location{LocationKind: LocationPith, Pith: id}
}

func (l Location) isAtPith() bool { return l.LocationKind == LocationPith }
func (l Location) isLost() bool   { return l.LocationKind == LocationLost }
func (l Location) isInDeep() bool { return l.LocationKind != LocationOutside }

// placeGroup moves g to destination, which is a pith or outside. It does not merge groups, so that a caller can
// place several before it calls resolveArrival for each.
func (t *transaction) placeGroup(g *Group, destination forest.PithID) {
	if destination == outside {
		g.HungryDays, g.Tracked, g.Halt = 0, false, NoHalt
		t.recordExit(g)
	} else {
		t.markVisited(destination)
	}
	t.clearLocationState(g)
	from := g.Pith
	g.Location = NewLocation(destination)
	t.applyLevel(g, from)
}

// recordExit sets LastExit for the members of g, if g is at an entrance.
func (t *transaction) recordExit(g *Group) {
	if pith := t.Forest.Pith(g.Pith); pith != nil && pith.Entrance {
		for _, member := range t.listMembers(g) {
			member.LastExit = pith.ID
		}
	}
}

// clearLocationState resets the state that is valid only while g stays at its location.
func (t *transaction) clearLocationState(g *Group) {
	if g.isInDeep() {
		t.markSeen(g)
	}
	g.Trail, g.Hidden, g.AskedIfLeaving = nil, false, false
	g.Fight, g.BeatenWolves = nil, 0
	g.Situation, g.Boons.Shelter = nil, false
}

// resolveArrival applies the effects of g's new location, after it was moved by anything other than Travel.
func (t *transaction) resolveArrival(g *Group) {
	t.mergeColocatedGroups(g)
	t.resolvePithEntry(g)
}

// resolvePithEntry applies the effects of g's pith, if it is at one.
func (t *transaction) resolvePithEntry(g *Group) {
	if g.isAtPith() {
		t.discoverTraces(g)
		t.resolveTrespass(g)
		t.discoverRumour(g)
		t.recoverPrizes(g)
	}
}
