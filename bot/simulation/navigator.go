package simulation

import (
	"math"
	"slices"

	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// Costs in moves, which a navigator adds to the length of a route.
const (
	targetDistanceCost = 1.2 // per path's length between an unvisited pith and the target
	passedOverCost     = 4   // for an exit of a pith whose trail led elsewhere
	noLandmarkCost     = .5  // for a pith that is known to have no landmark, where a rumour seldom lies
)

// rumourRadius is where a navigator expects the rumour, as a fraction of the distance from the centre to an entrance.
const rumourRadius = .4

// pathLength is the typical distance between adjacent piths, in the units of rules.MapPith.
const pathLength = 3

// A navigator searches the players' map for the rumour, and then for the way out. Points are complex numbers, with
// the real axis to the east and the imaginary axis to the south.
type navigator struct {
	readsSigns     bool            // including the rumour's bearing
	target         complex128      // the estimated position of the rumour
	skippedPithIDs []forest.PithID // the piths that the party left by the rumour's trail
}

func getPosition(pith *rules.MapPith) complex128 { return complex(pith.X, pith.Y) }

// getDirection returns the unit vector of bearing.
func getDirection(bearing forest.Bearing) complex128 {
	sin, cos := math.Sincos(float64(bearing) * math.Pi / 4)
	return complex(sin, -cos)
}

func measureDistance(a, b complex128) float64 { return math.Hypot(real(a-b), imag(a-b)) }

// selectEntrance sets the target from the rumour's bearing, and returns the entrance nearest to it.
func (n *navigator) selectEntrance(view rules.View, scene *rules.Scene) rules.Destination {
	entrances := slices.DeleteFunc(view.BuildMap().Piths, func(pith rules.MapPith) bool { return !pith.Entrance })
	if scene.RumourBearing != nil && n.readsSigns {
		radius := rumourRadius * measureDistance(getPosition(&entrances[0]), 0)
		n.target = getDirection(*scene.RumourBearing) * complex(radius, 0)
	}
	nearest := entrances[0]
	for _, entrance := range entrances {
		if measureDistance(getPosition(&entrance), n.target) < measureDistance(getPosition(&nearest), n.target) {
			nearest = entrance
		}
	}
	return rules.Destination{Pith: nearest.ID}
}

// selectDestination returns the next move of a group at a pith.
func (n *navigator) selectDestination(view rules.View, scene *rules.Scene) rules.Destination {
	if len(scene.TakenPrizes) > 0 {
		knownMap, name := view.BuildMap(), scene.TakenPrizes[0].PithName
		index := slices.IndexFunc(knownMap.Piths, func(p rules.MapPith) bool { return p.Name == name })
		if toPrize := findRoutes(knownMap, scene.Pith.ID)[knownMap.Piths[index].ID]; toPrize.length > 0 {
			return rules.Destination{Letter: toPrize.firstLetter}
		}
	}
	if scene.RumourFound && scene.ExitDistance > 0 {
		return rules.Destination{}
	}
	trailIndex := slices.IndexFunc(scene.Exits, func(exit rules.ExitView) bool { return exit.Sign.Trail })
	if trailIndex >= 0 && n.readsSigns {
		exit := scene.Exits[trailIndex]
		n.skippedPithIDs = append(n.skippedPithIDs, scene.Pith.ID)
		return rules.Destination{Letter: exit.Letter}
	}
	if scene.Level != forest.FloorLevel {
		return rules.Destination{Letter: selectExitToFloor(scene, view.BuildLevelMap(scene.Level))}
	}
	return rules.Destination{Letter: n.selectExit(scene, view.BuildMap())}
}

// A route is the start of a shortest known route from a group's pith.
type route struct {
	firstLetter string // empty for the route to that pith itself
	length      int
}

// findRoutes returns a route to each pith of knownMap that can be reached from start.
func findRoutes(knownMap rules.MapView, start forest.PithID) map[forest.PithID]route {
	routes := map[forest.PithID]route{start: {}}
	for queue := []forest.PithID{start}; len(queue) > 0; queue = queue[1:] {
		for _, exit := range knownMap.ExploredExits {
			if exit.From != queue[0] {
				continue
			}
			if _, isReached := routes[exit.To]; !isReached {
				routes[exit.To] = routes[exit.From].extend(exit.Letter)
				queue = append(queue, exit.To)
			}
		}
	}
	return routes
}

func (r route) extend(letter string) route {
	if r.length == 0 {
		r.firstLetter = letter
	}
	r.length++
	return r
}

// selectExitToFloor returns the letter of the first step towards the nearest known way off the level of knownMap or,
// if there is none, towards the nearest unexplored exit.
func selectExitToFloor(scene *rules.Scene, knownMap rules.MapView) string {
	routes := findRoutes(knownMap, scene.Pith.ID)
	best := route{length: math.MaxInt}
	consider := func(from forest.PithID, letter string) {
		if toExit, isReachable := routes[from]; isReachable && toExit.length+1 < best.length {
			best = toExit.extend(letter)
		}
	}
	for _, exit := range knownMap.LevelExits {
		consider(exit.From, exit.Letter)
	}
	if best.firstLetter == "" {
		for _, exit := range knownMap.UnexploredExits {
			consider(exit.From, exit.Letter)
		}
	}
	return best.firstLetter
}

// selectExit returns the letter of the first step towards the unvisited pith with the lowest cost.
func (n *navigator) selectExit(scene *rules.Scene, knownMap rules.MapView) string {
	piths := make(map[forest.PithID]*rules.MapPith, len(knownMap.Piths))
	for i := range knownMap.Piths {
		piths[knownMap.Piths[i].ID] = &knownMap.Piths[i]
	}
	targets := []complex128{n.target}
	if scene.RumourFound {
		targets = nil
		for _, pith := range knownMap.Piths {
			if pith.Entrance {
				targets = append(targets, getPosition(&pith))
			}
		}
	}
	bestLetter, bestCost := scene.Exits[0].Letter, math.Inf(1)
	consider := func(candidate route, position complex128, extraCost float64) {
		for _, target := range targets {
			cost := float64(candidate.length) + extraCost + targetDistanceCost*measureDistance(position, target)/pathLength
			if cost < bestCost {
				bestLetter, bestCost = candidate.firstLetter, cost
			}
		}
	}
	routes := findRoutes(knownMap, scene.Pith.ID)
	for _, exit := range knownMap.UnexploredExits {
		if toExit, isReachable := routes[exit.From]; isReachable {
			position := getPosition(piths[exit.From]) + getDirection(exit.Bearing)*complex(pathLength, 0)
			extraCost := 0.0
			if !scene.RumourFound && slices.Contains(n.skippedPithIDs, exit.From) {
				extraCost = passedOverCost
			}
			consider(toExit.extend(exit.Letter), position, extraCost)
		}
	}
	for _, pith := range knownMap.Piths {
		isVisited := pith.Description != ""
		if toPith, isReachable := routes[pith.ID]; isReachable && !isVisited && !scene.RumourFound {
			extraCost := 0.0
			if pith.Place.Row == 0 {
				extraCost = noLandmarkCost
			}
			consider(toPith, getPosition(&pith), extraCost)
		}
	}
	return bestLetter
}
