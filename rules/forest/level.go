package forest

import "slices"

// A Level is one of a forest's three pointcrawls. The zero value is the floor.
type Level int

// The levels.
const (
	FloorLevel Level = iota
	CanopyLevel
	RootwaysLevel
)

// ExtraLevels lists the levels other than the floor.
var ExtraLevels = [...]Level{CanopyLevel, RootwaysLevel}

// String returns "floor", "canopy" or "rootways".
func (l Level) String() string { return [...]string{"floor", "canopy", "rootways"}[l] }

// pathType returns the type of every path on l, and of every way between l and the floor.
func (l Level) pathType() PathType {
	if l == CanopyLevel {
		return CanopyWay
	}
	return Rootway
}

// getWayFlagPointer returns the field of floor pith p that marks a way to level.
func (p *Pith) getWayFlagPointer(level Level) *bool {
	if level == CanopyLevel {
		return &p.CanopyWay
	}
	return &p.Rootway
}

// Levels holds the canopy and the rootways. The zero value means that they have not been generated.
type Levels struct {
	Canopy, Rootways LevelMap
	// Active is false in a classic campaign. Inactive levels keep their piths, but no exit or list includes them.
	Active bool
}

// A LevelMap is the pointcrawl of one of ExtraLevels. It is empty if the floor has no way to that level.
type LevelMap struct {
	Piths  []Pith // sorted by ID, which is unique across levels
	Paths  []Path // connect all of Piths
	Ways   []Path // From is on the floor, and To is on this level
	Places []Place
}

// Get returns the map of level, which must be one of ExtraLevels.
func (l *Levels) Get(level Level) *LevelMap {
	if level == CanopyLevel {
		return &l.Canopy
	}
	return &l.Rootways
}

func (l *Levels) clone() Levels {
	cloned := *l
	for _, level := range ExtraLevels {
		m := cloned.Get(level)
		*m = LevelMap{slices.Clone(m.Piths), slices.Clone(m.Paths), slices.Clone(m.Ways), slices.Clone(m.Places)}
	}
	return cloned
}

// ListLevels returns the floor, and each active level that has piths.
func (f *Forest) ListLevels() []Level {
	levels := []Level{FloorLevel}
	for _, level := range ExtraLevels {
		if len(f.ListPiths(level)) > 0 {
			levels = append(levels, level)
		}
	}
	return levels
}

// ListPiths returns the piths of level, or nil if it is inactive. The caller must not modify them.
func (f *Forest) ListPiths(level Level) []Pith {
	switch {
	case level == FloorLevel:
		return f.Piths
	case f.Levels.Active:
		return f.Levels.Get(level).Piths
	}
	return nil
}

// ListAllPiths returns the piths of every active level, the floor's first.
func (f *Forest) ListAllPiths() []*Pith {
	return collectPointers(f.Piths, f.ListPiths(CanopyLevel), f.ListPiths(RootwaysLevel))
}

// listStoredPiths is ListAllPiths including inactive levels.
func (f *Forest) listStoredPiths() []*Pith {
	return collectPointers(f.Piths, f.Levels.Canopy.Piths, f.Levels.Rootways.Piths)
}

func collectPointers(lists ...[]Pith) []*Pith {
	pointers := make([]*Pith, 0, 2*len(lists[0]))
	for _, piths := range lists {
		for i := range piths {
			pointers = append(pointers, &piths[i])
		}
	}
	return pointers
}

// GetLevel returns the level of pith id, or FloorLevel if there is no such pith.
func (f *Forest) GetLevel(id PithID) Level {
	if pith := f.Pith(id); pith != nil {
		return pith.Level
	}
	return FloorLevel
}

// IsActive reports whether pith id exists and is not on an inactive level.
func (f *Forest) IsActive(id PithID) bool {
	pith := f.Pith(id)
	return pith != nil && (pith.Level == FloorLevel || f.Levels.Active)
}

// FindFloorPith returns the floor pith nearest to the position of pith id, which must exist.
func (f *Forest) FindFloorPith(id PithID) PithID {
	return findNearestPith(f.Piths, f.Pith(id), func(*Pith) bool { return true }).ID
}

// findNearestPith returns the one of piths that satisfies predicate and is nearest to origin, or nil.
func findNearestPith(piths []Pith, origin *Pith, predicate func(*Pith) bool) (nearest *Pith) {
	for i := range piths {
		p := &piths[i]
		if (nearest == nil || origin.squaredDistanceTo(p) < origin.squaredDistanceTo(nearest)) && predicate(p) {
			nearest = p
		}
	}
	return nearest
}

// WithInactiveLevels returns f, or a copy of it whose levels are inactive. WithLevels reverses it.
func (f *Forest) WithInactiveLevels() *Forest {
	if !f.Levels.Active {
		return f
	}
	next := *f
	next.Levels.Active = false
	return &next
}
