package forest

import (
	"errors"
	"fmt"
	"slices"
)

func (f *Forest) validateLevels() error {
	for _, level := range ExtraLevels {
		// Each validator may assume that the earlier ones passed.
		for _, validate := range []func(Level, *LevelMap) error{
			f.validateLevelPiths, f.validateLevelPaths, f.validateLevelReachability,
		} {
			if err := validate(level, f.Levels.Get(level)); err != nil {
				return fmt.Errorf("%s: %w", level, err)
			}
		}
	}
	return nil
}

func (f *Forest) validateLevelPiths(level Level, m *LevelMap) error {
	for i, place := range m.Places {
		if err := place.validate(); err != nil {
			return fmt.Errorf("place %d: %w", place.Row, err)
		}
		if place.Row != Row(i+1) || len(place.Traits) > 0 {
			return fmt.Errorf("place has row %d and traits %v, expected row %d and none", place.Row, place.Traits, i+1)
		}
	}
	for i := range m.Piths {
		switch p := &m.Piths[i]; {
		case f.Pith(p.ID) != p || p.Level != level:
			return fmt.Errorf("pith %d is also on another level", p.ID)
		case p.Entrance || p.Rootway || p.CanopyWay || p.Faction != NoFaction:
			return fmt.Errorf("pith %d has an entrance, way or faction, expected those only on the floor", p.ID)
		case p.Place < 0 || int(p.Place) > len(m.Places):
			return fmt.Errorf("pith %d refers to unknown place %d", p.ID, p.Place)
		}
	}
	return nil
}

func (f *Forest) validateLevelPaths(level Level, m *LevelMap) error {
	for i, paths := range [][]Path{m.Paths, m.Ways} {
		edges := newGraph(f.LastID())
		fromLevel, fromLimit := level, MaxPathsPerPith
		if i == 1 {
			fromLevel, fromLimit = FloorLevel, 1
		}
		for _, p := range paths {
			from, to := f.Pith(p.From), f.Pith(p.To)
			switch {
			case from == nil || to == nil || from == to || from.Level != fromLevel || to.Level != level:
				return fmt.Errorf("path from %d to %d does not lead from the %s to the %s", p.From, p.To, fromLevel, level)
			case p.Type != level.pathType():
				return fmt.Errorf("path from %d to %d has type %d, expected %d", p.From, p.To, p.Type, level.pathType())
			case edges.hasEdge(p.From, p.To):
				return fmt.Errorf("path from %d to %d is duplicated", p.From, p.To)
			case len(edges[p.From]) >= fromLimit || len(edges[p.To]) >= MaxPathsPerPith:
				return fmt.Errorf("path from %d to %d gives a pith too many paths", p.From, p.To)
			}
			edges.addEdge(p.From, p.To)
		}
	}
	return nil
}

// validateLevelReachability does not check the ways and distances of an inactive level, which WithLevels updates.
func (f *Forest) validateLevelReachability(level Level, m *LevelMap) error {
	if disconnected := f.listDisconnectedPiths(m); len(disconnected) > 0 {
		return fmt.Errorf("pith %d is not connected to pith %d", disconnected[0].ID, m.Piths[0].ID)
	}
	if !f.Levels.Active {
		return nil
	}
	if ids := f.listUnattachedWays(level); len(ids) > 0 {
		return fmt.Errorf("the way from pith %d leads nowhere", ids[0])
	}
	if len(m.Piths) > 0 && len(m.Ways) == 0 {
		return errors.New("no way leads to it")
	}
	distances := f.computeLevelDistances(m)
	if index := slices.IndexFunc(m.Piths, func(p Pith) bool { return p.Distance != distances[p.ID] }); index >= 0 {
		p := m.Piths[index]
		return fmt.Errorf("pith %d has distance %d, expected %d", p.ID, p.Distance, distances[p.ID])
	}
	return nil
}
