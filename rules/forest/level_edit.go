package forest

import (
	"slices"

	"forestdeep/rules/ruleerror"
)

// insertLevelPath adds a path within one of ExtraLevels, or a way between it and the floor. The level determines its
// type.
func (f *Forest) insertLevelPath(a, b *Pith) error {
	if a.Level > b.Level {
		a, b = b, a
	}
	m := f.Levels.Get(b.Level)
	paths := &m.Paths
	switch a.Level {
	case b.Level:
	case FloorLevel:
		// A floor pith has one way to each level, so the new one replaces it.
		paths, m.Ways = &m.Ways, slices.DeleteFunc(m.Ways, matchEndpoint(a.ID))
		*a.getWayFlagPointer(b.Level) = true
	default:
		return ruleerror.New(CodeLevelsNotAdjacent)
	}
	f.deletePaths(matchEndpoints(a.ID, b.ID))
	for _, end := range []*Pith{a, b} {
		if len(f.listExitsAlong(*paths, end.ID)) >= MaxPathsPerPith {
			return ruleerror.New(CodeTooManyPaths, "pith", end.Name, "max", MaxPathsPerPith)
		}
	}
	*paths = append(*paths, Path{a.ID, b.ID, b.Level.pathType()})
	return nil
}

// closeWay clears the flag of a deleted way between a and b, so that attachWays does not restore it. It does nothing
// if they are on the same level.
func (f *Forest) closeWay(a, b *Pith) error {
	if a.Level > b.Level {
		a, b = b, a
	}
	if a.Level == b.Level {
		return nil
	}
	if len(f.Levels.Get(b.Level).Ways) == 0 {
		return ruleerror.New(CodeRemovesOnlyWay, "level", b.Level)
	}
	*a.getWayFlagPointer(b.Level) = f.hasWay(a.ID, b.Level)
	return nil
}

// addLevelPith adds pith id to the level of from, and connects the two.
func (g *generator) addLevelPith(id PithID, from *Pith, t Tables) error {
	m := g.Levels.Get(from.Level)
	levelOnly := &generator{Forest: &Forest{Piths: m.Piths, Paths: m.Paths}, dice: g.dice}
	position, ok := levelOnly.findFreePosition(from)
	if !ok {
		return ruleerror.New(CodeNoFreePosition, "pith", from.Name)
	}
	pith := newLevelPith(id, from.Level, from)
	pith.X, pith.Y = position.toMiles()
	describer := newDescriptionGenerator(t, g.dice).indexExistingText(g.Forest)
	places := shuffleBag[LevelPlace]{items: t.LevelPlaces[from.Level]}
	place := places.drawMatching(g.dice, func(place LevelPlace) bool { return describer.isUnused(place.Description) })
	describer.describeLevelPith(m, &pith, place)
	m.Piths = append(m.Piths, pith)
	return g.insertLevelPath(from, &pith)
}

// updateLevelPith applies edit to p, which is not on the floor.
func (f *Forest) updateLevelPith(p *Pith, edit PithEdit) error {
	if edit.Place != nil || edit.Faction != nil && *edit.Faction != NoFaction {
		return ruleerror.New(CodeFloorOnlyEdit, "pith", p.Name, "level", p.Level)
	}
	return p.setCustomText(edit)
}

// removeLevelPith deletes p, which is not on the floor, from its level.
func (f *Forest) removeLevelPith(p Pith) error {
	m := f.Levels.Get(p.Level)
	if len(m.Piths) == 1 {
		return ruleerror.New(CodeRemovesLastOfLevel, "pith", p.Name, "level", p.Level)
	}
	m.Piths = slices.DeleteFunc(m.Piths, func(other Pith) bool { return other.ID == p.ID })
	return nil
}
