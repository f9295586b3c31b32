package rules

import (
	"slices"

	"forestdeep/rules/forest"
	"forestdeep/rules/ruleerror"
)

// FormatExitLetter returns the label of a pith's exit at index: "A" for 0.
func FormatExitLetter(index int) string { return string(rune('A' + index)) }

// planRoute returns the steps from a pith to destination, using only paths that the party knows.
func (c *Campaign) planRoute(from forest.PithID, destination Destination) ([]forest.PithID, error) {
	if destination.Letter != "" {
		return c.planRouteByLetter(from, destination.Letter)
	}
	to := destination.Pith
	if to != outside && !c.isKnown(to) {
		return nil, ruleerror.New(CodeDestinationUnknown)
	}
	if to == from {
		return nil, ruleerror.New(CodeAlreadyAtDestination)
	}
	if route := c.findShortestKnownRoute(from, to); route != nil {
		return route, nil
	}
	if to == outside {
		return nil, ruleerror.New(CodeNoKnownRouteOut)
	}
	return nil, ruleerror.New(CodeNoKnownRoute, "pith", c.Forest.Pith(to).Name)
}

// findExit returns the exit between two piths, or the zero Exit if they are not adjacent.
func (c *Campaign) findExit(from, to forest.PithID) forest.Exit {
	for _, exit := range c.Forest.ListExits(from) {
		if exit.To == to {
			return exit
		}
	}
	return forest.Exit{}
}

func (c *Campaign) planRouteByLetter(from forest.PithID, letter string) ([]forest.PithID, error) {
	if from != outside {
		for i, exit := range c.Forest.ListExits(from) {
			if FormatExitLetter(i) == letter {
				return []forest.PithID{exit.To}, nil
			}
		}
	}
	return nil, ruleerror.New(CodeExitLetterUnknown, "letter", letter)
}

// findShortestKnownRoute returns nil if there is no route. Each level has its own costs, so the route climbs to or
// descends into another only if the floor and the level of from offer none.
func (c *Campaign) findShortestKnownRoute(from, to forest.PithID) []forest.PithID {
	adjacency, fromLevel := c.Forest.BuildAdjacencyList(), c.Forest.GetLevel(from)
	route := c.searchKnownRoute(adjacency, from, to, func(id forest.PithID) bool {
		level := c.Forest.GetLevel(id)
		return level == forest.FloorLevel || level == fromLevel
	})
	if route == nil && c.Forest.Levels.Active {
		return c.searchKnownRoute(c.Forest.BuildAdjacencyList(), from, to, func(forest.PithID) bool { return true })
	}
	return route
}

// searchKnownRoute runs a breadth-first search through the piths that satisfy isAllowed, and overwrites adjacency.
// outside is never an intermediate step, so that a group cannot leave the Deep unintentionally.
func (c *Campaign) searchKnownRoute(
	adjacency [][]forest.PithID, from, to forest.PithID, isAllowed func(forest.PithID) bool,
) []forest.PithID {
	const unreached = -1
	predecessors := slices.Repeat([]forest.PithID{unreached}, len(adjacency))
	predecessors[from] = from
	for queue := []forest.PithID{from}; len(queue) > 0; queue = queue[1:] {
		current := queue[0]
		for _, next := range c.filterKnownNeighbours(current, adjacency[current]) {
			if predecessors[next] != unreached || next == outside && to != outside || !isAllowed(next) {
				continue
			}
			predecessors[next] = current
			if next == to {
				return reconstructRoute(predecessors, from, to)
			}
			queue = append(queue, next)
		}
	}
	return nil
}

// reconstructRoute returns the steps after from, up to and including to.
func reconstructRoute(predecessors []forest.PithID, from, to forest.PithID) []forest.PithID {
	var route []forest.PithID
	for id := to; id != from; id = predecessors[id] {
		route = append(route, id)
	}
	slices.Reverse(route)
	return route
}

// filterKnownNeighbours filters the neighbours of pith id in place. A path is known if both of its ends are seen.
func (c *Campaign) filterKnownNeighbours(id forest.PithID, neighbours []forest.PithID) []forest.PithID {
	if id == outside {
		return c.Forest.ListEntrances()
	}
	if !c.isSeen(id) {
		return nil
	}
	neighbours = slices.DeleteFunc(neighbours, func(neighbour forest.PithID) bool { return !c.isSeen(neighbour) })
	if c.Forest.Pith(id).Entrance {
		neighbours = append(neighbours, outside)
	}
	slices.Sort(neighbours) // so that tie-breaking does not disclose the order in which paths were generated
	return neighbours
}
