package rules

import (
	"slices"

	"forestdeep/rules/forest"
)

// A Tether holds the horses left at a floor pith by groups that climbed to the canopy. The first group to arrive
// there takes them.
type Tether struct {
	Pith   forest.PithID
	Horses int
}

type (
	// HorsesTethered reports where horses were left. It is also an element of LivingScene.Tethers.
	HorsesTethered struct {
		PithName string
		Horses   int
	}
	// HorsesCollected reports the number of horses that a group took from a Tether.
	HorsesCollected struct{ Horses int }
)

func (HorsesTethered) category() Category  { return CategoryStory }
func (HorsesCollected) category() Category { return CategoryStory }

// tetherHorses leaves the horses of g, which is in the canopy, at the pith from if that is on the floor, and
// otherwise at the pith under g.
func (t *transaction) tetherHorses(g *Group, from forest.PithID) {
	if g.Horses == 0 {
		return
	}
	if from == outside || t.Forest.GetLevel(from) != forest.FloorLevel {
		from = t.Forest.FindFloorPith(g.Pith)
	}
	tether := Tether{from, min(t.removeTether(from)+g.Horses, MaxSupply)}
	t.Tethers = copyAppend(t.Tethers, tether)
	t.emitEvent(HorsesTethered{t.Forest.Pith(from).Name, g.Horses})
	g.Horses = 0
}

// tetherCanopyHorses tethers the horses that any group gained while it was in the canopy.
func (t *transaction) tetherCanopyHorses() {
	for _, g := range filter(t.Groups, t.isInCanopy) {
		t.tetherHorses(g, g.Pith)
	}
}

// collectHorses gives g the horses that are tethered at its pith, in Living mode.
func (t *transaction) collectHorses(g *Group) {
	if !t.IsLiving() {
		return
	}
	if count := t.removeTether(g.Pith); count > 0 {
		g.Horses = min(g.Horses+count, MaxSupply)
		t.emitEvent(HorsesCollected{count})
	}
}

func (s *State) findTetherIndex(id forest.PithID) int {
	return slices.IndexFunc(s.Tethers, func(tether Tether) bool { return tether.Pith == id })
}

// removeTether removes the Tether at pith id, and returns its number of horses, or 0 if there is none.
func (t *transaction) removeTether(id forest.PithID) int {
	index := t.findTetherIndex(id)
	if index < 0 {
		return 0
	}
	tether := t.Tethers[index]
	t.Tethers = filter(t.Tethers, func(other Tether) bool { return other != tether })
	return tether.Horses
}

// listKnownTethers returns the tethers whose pith is on the players' map.
func (c *Campaign) listKnownTethers() (tethers []HorsesTethered) {
	for _, tether := range c.Tethers {
		if c.isKnown(tether.Pith) {
			tethers = append(tethers, HorsesTethered{c.Forest.Pith(tether.Pith).Name, tether.Horses})
		}
	}
	return tethers
}

// validateTethers allows one Tether to a floor pith, which limits their number.
func (c *Campaign) validateTethers(v *validator) {
	for i, tether := range c.Tethers {
		isOnFloor := c.Forest.Pith(tether.Pith) != nil && c.Forest.GetLevel(tether.Pith) == forest.FloorLevel
		v.require(isOnFloor && c.findTetherIndex(tether.Pith) == i, "tethers.pith is not a unique floor pith ID")
		v.requireRange("tethers.horses", tether.Horses, 1, MaxSupply)
	}
}
