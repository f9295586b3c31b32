package forest

import (
	"slices"

	"forestdeep/rules/ruleerror"
)

// AddPath returns a copy of f with a path or link between a and b. If one exists, its type becomes pathType.
func (f *Forest) AddPath(a, b PithID, pathType PathType) (*Forest, error) {
	return f.applyEdit(func(f *Forest) error { return f.insertPath(Path{a, b, pathType}) }, a, b)
}

func (f *Forest) insertPath(path Path) error {
	switch {
	case path.From == path.To:
		return ruleerror.New(CodeSamePathEndpoints)
	case !path.Type.isValid():
		return ruleerror.New(CodeUnknownPathType)
	case f.GetLevel(path.From) != FloorLevel || f.GetLevel(path.To) != FloorLevel:
		return f.insertLevelPath(f.Pith(path.From), f.Pith(path.To))
	}
	for _, exit := range f.ListExits(path.From) {
		if exit.To == path.To && exit.Type.IsLink() != path.Type.IsLink() {
			return ruleerror.New(CodePathConflict,
				"existing", exit.Type, "from", f.Pith(path.From).Name, "to", f.Pith(path.To).Name, "requested", path.Type)
		}
	}
	f.deletePaths(matchEndpoints(path.From, path.To))
	paths := &f.Paths
	if path.Type.IsLink() {
		paths = &f.Links
	}
	for _, end := range []*Pith{f.Pith(path.From), f.Pith(path.To)} {
		if err := f.checkPathCapacity(end, *paths); err != nil {
			return err
		}
		end.Rootway = end.Rootway || path.Type == Rootway
		end.CanopyWay = end.CanopyWay || path.Type == CanopyWay
	}
	*paths = append(*paths, path)
	return nil
}

// checkPathCapacity returns an error if p is an endpoint of MaxPathsPerPith of paths.
func (f *Forest) checkPathCapacity(p *Pith, paths []Path) error {
	exits := f.listExitsAlong(paths, p.ID)
	if len(exits) < MaxPathsPerPith {
		return nil
	}
	if exits[0].Type.IsLink() {
		return ruleerror.New(CodeTooManyLinks, "pith", p.Name, "max", MaxPathsPerPith)
	}
	return ruleerror.New(CodeTooManyPaths, "pith", p.Name, "max", MaxPathsPerPith)
}

// RemovePath returns a copy of f without the path or link between a and b. Their Rootway and CanopyWay flags are
// unchanged, unless they are on different levels.
func (f *Forest) RemovePath(a, b PithID) (*Forest, error) {
	return f.applyEdit(func(f *Forest) error {
		if !slices.ContainsFunc(f.ListExits(a), func(e Exit) bool { return e.To == b }) {
			return ruleerror.New(CodeNoPath, "from", f.Pith(a).Name, "to", f.Pith(b).Name)
		}
		f.deletePaths(matchEndpoints(a, b))
		return f.closeWay(f.Pith(a), f.Pith(b))
	}, a, b)
}

// deletePaths deletes the paths, links and ways that satisfy predicate.
func (f *Forest) deletePaths(predicate func(Path) bool) {
	f.Paths, f.Links = slices.DeleteFunc(f.Paths, predicate), slices.DeleteFunc(f.Links, predicate)
	for _, level := range ExtraLevels {
		m := f.Levels.Get(level)
		m.Paths, m.Ways = slices.DeleteFunc(m.Paths, predicate), slices.DeleteFunc(m.Ways, predicate)
	}
}
