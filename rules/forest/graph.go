package forest

import "slices"

// A graph is an adjacency list indexed by PithID.
type graph [][]PithID

// newGraph returns a graph with no edges, whose lists share one allocation.
func newGraph(maxID PithID) graph {
	g := make(graph, maxID+1)
	backing := make([]PithID, MaxPathsPerPith*len(g))
	for id := range g {
		g[id] = backing[id*MaxPathsPerPith:][:0:MaxPathsPerPith]
	}
	return g
}

// buildGraph returns the graph of the paths in pathLists.
func (f *Forest) buildGraph(pathLists ...[]Path) graph {
	g := newGraph(f.LastID())
	for _, paths := range pathLists {
		for _, path := range paths {
			g.addEdge(path.From, path.To)
		}
	}
	return g
}

// buildPathGraph returns the graph of f.Paths, without links.
func (f *Forest) buildPathGraph() graph { return f.buildGraph(f.Paths) }

// BuildAdjacencyList returns the neighbours of each pith on every active level, indexed by PithID. For a graph search
// it is faster than repeated calls to ListExits.
func (f *Forest) BuildAdjacencyList() [][]PithID {
	if !f.Levels.Active {
		return f.buildGraph(f.Paths, f.Links)
	}
	canopy, rootways := &f.Levels.Canopy, &f.Levels.Rootways
	return f.buildGraph(f.Paths, f.Links, canopy.Paths, canopy.Ways, rootways.Paths, rootways.Ways)
}

func (g graph) hasEdge(a, b PithID) bool { return slices.Contains(g[a], b) }

func (g graph) addEdge(a, b PithID) {
	g[a] = append(g[a], b)
	g[b] = append(g[b], a)
}

const unreachable = -1

// computeDistances returns the hop count from from to each pith, indexed by ID, avoiding the excluded piths.
func (g graph) computeDistances(from PithID, excluded ...PithID) []int {
	return g.computeMultiSourceDistances([]PithID{from}, excluded...)
}

// computeMultiSourceDistances is computeDistances measured from the nearest of several sources.
func (g graph) computeMultiSourceDistances(from []PithID, excluded ...PithID) []int {
	distances := slices.Repeat([]int{unreachable}, len(g))
	for _, id := range from {
		distances[id] = 0
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, next := range g[queue[0]] {
			if distances[next] == unreachable && !slices.Contains(excluded, next) {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

// traceToSource returns a shortest route from current to the source of distances, excluding the source.
func (g graph) traceToSource(current PithID, distances []int) []PithID {
	var route []PithID
	for distances[current] > 0 {
		route = append(route, current)
		isCloser := func(id PithID) bool { return distances[id] == distances[current]-1 }
		current = g[current][slices.IndexFunc(g[current], isCloser)]
	}
	return route
}
