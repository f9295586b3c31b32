package forest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode"

	"forestdeep/rules/dice"
)

const (
	floorPithsPerLevelPith = 4
	pithsPerShortcut       = 6
	pithsPerLoop           = 4

	initialLevelSpacing = 8 * mile
	maxShortcutLength   = 20 * mile
	minPathClearance    = 3 * mile / 2 // between a path and a pith that is not one of its ends
)

// A LevelPlace is an entry in the table of places of the canopy or the rootways.
type LevelPlace struct {
	Names       []string
	Description string
	Secret      string // shown only to the GM
	Glimpse     string
	Icon        string
}

// WithLevels returns f if its levels are active. Otherwise it returns a copy in which they are, and every way up or
// down leads somewhere. It generates only a level that is empty, from a random stream of its own.
func (f *Forest) WithLevels(t Tables) (*Forest, error) {
	if f.Levels.Active {
		return f, nil
	}
	return f.applyEdit(func(f *Forest) error {
		f.Levels.Active = true
		for _, level := range ExtraLevels {
			if len(t.LevelPlaces[level]) == 0 {
				return errors.New("the tables have no places for the " + level.String())
			}
			if len(f.ListPiths(level)) == 0 && len(f.listUnattachedWays(level)) > 0 {
				f.generateLevel(level, t)
			}
		}
		return nil
	})
}

// A levelGenerator holds a level under construction.
type levelGenerator struct {
	*LevelMap
	forest    *Forest
	level     Level
	dice      dice.SeededRoller
	pathGraph graph
}

// generateLevel creates the piths and paths of level. attachWays adds its ways.
func (f *Forest) generateLevel(level Level, t Tables) {
	roller := dice.NewSeededRoller(fmt.Sprint(level, " maze ", f.Seed))
	g := &levelGenerator{LevelMap: f.Levels.Get(level), forest: f, level: level, dice: roller}
	firstID, anchors := f.computeNextID(), g.selectAnchors()
	for i, anchor := range anchors {
		g.Piths = append(g.Piths, newLevelPith(firstID+PithID(i), level, anchor))
	}
	g.generatePaths()

	describer := newDescriptionGenerator(t, dice.NewSeededRoller(fmt.Sprint(level, " words ", f.Seed)))
	describer.indexExistingText(f)
	places := shuffleBag[LevelPlace]{items: t.LevelPlaces[level]}
	for i := range g.Piths {
		describer.describeLevelPith(g.LevelMap, &g.Piths[i], places.drawNext(describer.dice))
	}
}

// newLevelPith returns a pith on level with the position and layer of anchor.
func newLevelPith(id PithID, level Level, anchor *Pith) Pith {
	density := maxDensity
	if level == CanopyLevel {
		density = minDensity
	}
	return Pith{ID: id, Level: level, X: anchor.X, Y: anchor.Y, Layer: anchor.Layer, Floor: density, Canopy: density}
}

// describeLevelPith sets the name, text and place of p, which is a pith of m.
func (g *descriptionGenerator) describeLevelPith(m *LevelMap, p *Pith, place LevelPlace) {
	p.Name = g.generateName(p, DescriptionVariant{Names: place.Names})
	p.Description, p.Secret = place.Description, place.Secret
	index := slices.IndexFunc(m.Places, func(existing Place) bool { return existing.Glimpse == place.Glimpse })
	if index < 0 {
		index = len(m.Places)
		text := mapFirstRune(place.Glimpse, unicode.ToTitle)
		m.Places = append(m.Places, Place{Row: Row(index + 1), Text: text, Glimpse: place.Glimpse, Icon: place.Icon})
	}
	p.Place = m.Places[index].Row
}

// selectAnchors returns the floor piths that the level's piths lie above or below. They are evenly spread, and those
// with a way to the level are preferred.
func (g *levelGenerator) selectAnchors() []*Pith {
	var withWay, withoutWay, anchors []*Pith
	for _, p := range shuffleCopy(g.dice, collectPointers(g.forest.Piths)) {
		if *p.getWayFlagPointer(g.level) {
			withWay = append(withWay, p)
		} else {
			withoutWay = append(withoutWay, p)
		}
	}
	candidates := slices.Concat(withWay, withoutWay)
	count := (len(candidates) + floorPithsPerLevelPith - 1) / floorPithsPerLevelPith
	for spacing := int64(initialLevelSpacing); len(anchors) < count; spacing = spacing * 7 / 8 {
		for _, p := range candidates {
			isTooClose := func(anchor *Pith) bool { return p.squaredDistanceTo(anchor) <= spacing*spacing }
			if len(anchors) < count && !slices.ContainsFunc(anchors, isTooClose) {
				anchors = append(anchors, p)
			}
		}
	}
	return shuffleCopy(g.dice, anchors)
}

// generatePaths adds the rootways' shortcuts, then a spanning tree of short paths, then a few loops.
func (g *levelGenerator) generatePaths() {
	g.pathGraph = newGraph(g.forest.LastID())
	candidates := g.listCandidatePaths()
	if g.level == RootwaysLevel {
		g.addShortcuts(candidates)
	}
	g.connectComponents(candidates, g.isLegible)
	g.connectComponents(candidates, func(Path) bool { return true }) // connectivity takes priority over legibility
	loopCount := len(g.Piths) / pithsPerLoop
	for _, path := range candidates {
		if loopCount > 0 && g.hasCapacity(path, MaxPathsPerPith-1) && g.isLegible(path) {
			g.appendPath(path)
			loopCount--
		}
	}
}

// listCandidatePaths returns a path between each pair of piths, shortest first.
func (g *levelGenerator) listCandidatePaths() []Path {
	var candidates []Path
	lengths := map[Path]int64{}
	for i := range g.Piths {
		for j := range i {
			path := Path{g.Piths[j].ID, g.Piths[i].ID, g.level.pathType()}
			candidates, lengths[path] = append(candidates, path), g.Piths[i].squaredDistanceTo(&g.Piths[j])
		}
	}
	slices.SortStableFunc(candidates, func(a, b Path) int { return cmp.Compare(lengths[a], lengths[b]) })
	return candidates
}

// addShortcuts adds the candidates whose ends are the most paths apart on the floor. No two share a pith.
func (g *levelGenerator) addShortcuts(candidates []Path) {
	floorGraph := g.forest.buildPathGraph()
	anchors, floorDistances := map[PithID]PithID{}, map[PithID][]int{}
	for _, p := range g.Piths {
		anchors[p.ID] = g.forest.FindFloorPith(p.ID)
		floorDistances[p.ID] = floorGraph.computeDistances(anchors[p.ID])
	}
	candidates = slices.DeleteFunc(slices.Clone(candidates), func(path Path) bool {
		return g.forest.Pith(path.From).squaredDistanceTo(g.forest.Pith(path.To)) > maxShortcutLength*maxShortcutLength
	})
	slices.SortStableFunc(candidates, func(a, b Path) int {
		return cmp.Compare(floorDistances[b.From][anchors[b.To]], floorDistances[a.From][anchors[a.To]])
	})
	for _, path := range candidates {
		if len(g.Paths) <= len(g.Piths)/pithsPerShortcut && g.hasCapacity(path, 1) && g.isLegible(path) {
			g.appendPath(path)
		}
	}
}

// connectComponents adds each of candidates that satisfies predicate and joins two components.
func (g *levelGenerator) connectComponents(candidates []Path, predicate func(Path) bool) {
	for _, path := range candidates {
		if len(g.Paths) == len(g.Piths)-1 { // the paths are acyclic, so they span the level
			return
		}
		if g.hasCapacity(path, MaxPathsPerPith) && predicate(path) &&
			g.pathGraph.computeDistances(path.From)[path.To] == unreachable {
			g.appendPath(path)
		}
	}
}

// hasCapacity reports whether both ends of path have fewer than limit paths.
func (g *levelGenerator) hasCapacity(path Path, limit int) bool {
	return max(len(g.pathGraph[path.From]), len(g.pathGraph[path.To])) < limit
}

// isLegible reports whether path has an unused bearing at each end, crosses no path and passes close to no pith.
func (g *levelGenerator) isLegible(path Path) bool {
	from, to := g.forest.Pith(path.From), g.forest.Pith(path.To)
	isBearingTaken := func(origin, target *Pith) bool {
		return slices.ContainsFunc(g.pathGraph[origin.ID], func(id PithID) bool {
			return origin.bearingTo(g.forest.Pith(id)) == origin.bearingTo(target)
		})
	}
	isCrossed := func(other Path) bool {
		a, b := g.forest.Pith(other.From), g.forest.Pith(other.To)
		return segmentsCross(from.position(), to.position(), a.position(), b.position())
	}
	isGrazed := func(p Pith) bool {
		return p.position().isBesideSegment(from.position(), to.position(), minPathClearance)
	}
	return !isBearingTaken(from, to) && !isBearingTaken(to, from) &&
		!slices.ContainsFunc(g.Piths, isGrazed) && !slices.ContainsFunc(g.Paths, isCrossed)
}

func (g *levelGenerator) appendPath(path Path) {
	g.pathGraph.addEdge(path.From, path.To)
	g.Paths = append(g.Paths, path)
}
