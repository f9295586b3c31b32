package forest

import (
	"slices"
	"strings"

	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// applyEdit applies change to a copy of f, and returns the copy if it is valid. Every ID in piths must be active.
func (f *Forest) applyEdit(change func(*Forest) error, piths ...PithID) (*Forest, error) {
	if slices.ContainsFunc(piths, func(id PithID) bool { return !f.IsActive(id) }) {
		return nil, ruleerror.New(CodeUnknownPith)
	}
	next := *f
	next.Piths, next.Places = slices.Clone(f.Piths), slices.Clone(f.Places)
	next.Paths, next.Links = slices.Clone(f.Paths), slices.Clone(f.Links)
	next.Levels = f.Levels.clone()
	if err := change(&next); err != nil {
		return nil, err
	}
	if err := next.updateDistances(); err != nil {
		return nil, err
	}
	next.updateLevels()
	if err := next.Validate(); err != nil {
		return nil, ruleerror.New(CodeInvalidEdit, "reason", err.Error())
	}
	return &next, nil
}

// updateDistances recomputes each floor pith's Distance, and returns an error if a pith of any level is unreachable.
// Layers are not recomputed.
func (f *Forest) updateDistances() error {
	distances := f.buildPathGraph().computeDistances(f.FindLibrary())
	var unreachableNames []string
	for i := range f.Piths {
		p := &f.Piths[i]
		p.Distance = distances[p.ID]
		if p.Distance == unreachable {
			unreachableNames = append(unreachableNames, p.Name)
		}
	}
	for _, level := range ExtraLevels {
		for _, p := range f.listDisconnectedPiths(f.Levels.Get(level)) {
			unreachableNames = append(unreachableNames, p.Name)
		}
	}
	if len(unreachableNames) == 0 {
		return nil
	}
	const listedCount = 3
	if omittedCount := len(unreachableNames) - listedCount; omittedCount > 1 {
		listed := strings.Join(unreachableNames[:listedCount], ", ")
		return ruleerror.New(CodeManyUnreachable, "piths", listed, "count", omittedCount)
	}
	return ruleerror.New(CodeUnreachable, "piths", normalize.JoinList(unreachableNames, "and"))
}
