package forest

import "slices"

// preferredWaysPerPith is the number of ways above which a pith of a level gets another only if all have as many.
const preferredWaysPerPith = 2

func matchEndpoint(id PithID) func(Path) bool {
	return func(p Path) bool { return p.From == id || p.To == id }
}

// hasWay reports whether floor pith id has a way to level, or a GM's link that takes its place.
func (f *Forest) hasWay(id PithID, level Level) bool {
	isLinked := func(link Path) bool { return link.Type == level.pathType() && matchEndpoint(id)(link) }
	return slices.ContainsFunc(f.Levels.Get(level).Ways, matchEndpoint(id)) || slices.ContainsFunc(f.Links, isLinked)
}

// listUnattachedWays returns the floor piths that show a way to level which leads nowhere.
func (f *Forest) listUnattachedWays(level Level) []PithID {
	return f.filterPithIDs(func(p *Pith) bool { return *p.getWayFlagPointer(level) && !f.hasWay(p.ID, level) })
}

// attachWays joins each unattached way to the nearest pith of level that has capacity, or closes the way if there is
// none. If level is then unreachable, it opens a way to it.
func (f *Forest) attachWays(level Level) {
	m := f.Levels.Get(level)
	for _, id := range f.listUnattachedWays(level) {
		floorPith := f.Pith(id)
		target := m.findWayTarget(floorPith, preferredWaysPerPith)
		if target == nil {
			target = m.findWayTarget(floorPith, MaxPathsPerPith)
		}
		if target == nil {
			*floorPith.getWayFlagPointer(level) = false
			continue
		}
		m.Ways = append(m.Ways, Path{id, target.ID, level.pathType()})
	}
	if len(m.Piths) > 0 && len(m.Ways) == 0 {
		floorPith := f.Pith(f.FindFloorPith(m.Piths[0].ID))
		*floorPith.getWayFlagPointer(level) = true
		m.Ways = []Path{{floorPith.ID, m.Piths[0].ID, level.pathType()}}
	}
}

// findWayTarget returns the pith nearest to floorPith that has fewer than limit ways, or nil.
func (m *LevelMap) findWayTarget(floorPith *Pith, limit int) *Pith {
	return findNearestPith(m.Piths, floorPith, func(p *Pith) bool { return m.countWays(p.ID) < limit })
}

func (m *LevelMap) countWays(id PithID) (count int) {
	for _, way := range m.Ways {
		if matchEndpoint(id)(way) {
			count++
		}
	}
	return count
}

// computeLevelDistances returns the Distance of each pith of m, indexed by ID: the least, over m.Ways, of the floor
// end's Distance plus the hop count from there.
func (f *Forest) computeLevelDistances(m *LevelMap) []int {
	levelGraph := f.buildGraph(m.Paths)
	distances := slices.Repeat([]int{unreachable}, len(levelGraph))
	var relax func(id PithID, distance int)
	relax = func(id PithID, distance int) {
		if distances[id] == unreachable || distance < distances[id] {
			distances[id] = distance
			for _, next := range levelGraph[id] {
				relax(next, distance+1)
			}
		}
	}
	for _, way := range m.Ways {
		relax(way.To, f.Pith(way.From).Distance+1)
	}
	return distances
}

// updateLevels attaches the ways of active levels, and recomputes their piths' Distance.
func (f *Forest) updateLevels() {
	if !f.Levels.Active {
		return
	}
	for _, level := range ExtraLevels {
		f.attachWays(level)
		m := f.Levels.Get(level)
		distances := f.computeLevelDistances(m)
		for i := range m.Piths {
			m.Piths[i].Distance = distances[m.Piths[i].ID]
		}
	}
}

// listDisconnectedPiths returns the piths of m that its paths do not connect to its first pith.
func (f *Forest) listDisconnectedPiths(m *LevelMap) []*Pith {
	if len(m.Piths) == 0 {
		return nil
	}
	distances := f.buildGraph(m.Paths).computeDistances(m.Piths[0].ID)
	return slices.DeleteFunc(collectPointers(m.Piths), func(p *Pith) bool { return distances[p.ID] != unreachable })
}
