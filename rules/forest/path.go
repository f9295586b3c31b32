package forest

import (
	"cmp"
	"slices"
)

// MaxPathsPerPith is the maximum number of paths at one pith. Links have a separate limit of the same value.
const MaxPathsPerPith = 4

// A Path is an undirected edge between two piths. From is the pith whose densities modified the type roll.
type Path struct {
	From PithID
	To   PithID
	Type PathType
}

func matchEndpoints(a, b PithID) func(Path) bool {
	return func(p Path) bool { return p.From == a && p.To == b || p.From == b && p.To == a }
}

// A PathType is a row of the game's table of pathways, or a link type.
type PathType int

// The pathway types, then the two link types, which are those of a GM's links and of every path off the floor.
const (
	BeastHighway PathType = iota
	BeastPath
	Stream
	Road
	ElfRoad
	DestroyedRoad
	RootPath
	DryadTunnel
	Rootway
	CanopyWay
)

// PathTypes lists every type in ascending order.
var PathTypes = []PathType{
	BeastHighway, BeastPath, Stream, Road, ElfRoad, DestroyedRoad, RootPath, DryadTunnel, Rootway, CanopyWay,
}

var pathNames = [...]string{
	"beast highway", "beast path", "stream", "road", "elf road", "destroyed road", "root path", "dryad tunnel",
	"rootway", "canopy way",
}

func (t PathType) isValid() bool { return t >= BeastHighway && t <= CanopyWay }

// IsLink reports whether t is a rootway or canopy way. Links do not count towards Pith.Distance.
func (t PathType) IsLink() bool { return t == Rootway || t == CanopyWay }

// String returns the lower-case name, such as "beast highway".
func (t PathType) String() string {
	if !t.isValid() {
		return "path"
	}
	return pathNames[t]
}

// An Exit is a path relative to one of its endpoints.
type Exit struct {
	To      PithID
	Type    PathType
	Bearing Bearing
}

// ListExits returns the paths of pith id, clockwise from north, followed by its links and its ways to other levels.
// On a generated floor the paths' bearings are distinct.
func (f *Forest) ListExits(id PithID) []Exit {
	if level := f.GetLevel(id); level != FloorLevel {
		m := f.Levels.Get(level)
		return append(f.listExitsAlong(m.Paths, id), f.listExitsAlong(m.Ways, id)...)
	}
	exits := append(f.listExitsAlong(f.Paths, id), f.listExitsAlong(f.Links, id)...)
	if f.Levels.Active {
		exits = append(exits, f.listExitsAlong(f.Levels.Canopy.Ways, id)...)
		exits = append(exits, f.listExitsAlong(f.Levels.Rootways.Ways, id)...)
	}
	return exits
}

func (f *Forest) listExitsAlong(paths []Path, id PithID) []Exit {
	pith := f.Pith(id)
	if pith == nil || len(paths) == 0 {
		return nil
	}
	// A linear scan is fast enough, and avoids an index that would need locking and invalidation.
	exits := make([]Exit, 0, MaxPathsPerPith)
	for _, path := range paths {
		switch id {
		case path.From:
			exits = append(exits, Exit{path.To, path.Type, pith.bearingTo(f.Pith(path.To))})
		case path.To:
			exits = append(exits, Exit{path.From, path.Type, pith.bearingTo(f.Pith(path.From))})
		}
	}
	slices.SortStableFunc(exits, func(a, b Exit) int { return cmp.Compare(a.Bearing, b.Bearing) })
	return exits
}
