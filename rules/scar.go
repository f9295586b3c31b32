package rules

import (
	"maps"
	"slices"

	"forestdeep/rules/forest"
)

// MaxScars is the maximum length of State.Scars. A further scar replaces the oldest.
const MaxScars = 100

// A Scar is a lasting mark on a pith. Label and Text are copied from the content with ID.
type Scar struct {
	Pith            forest.PithID
	ID, Label, Text string
}

// ScarLeft reports a new scar.
type ScarLeft struct{ PithName, Label string }

func (ScarLeft) category() Category { return CategoryStory }

// listScars returns the scars of pith id, oldest first. There are none in Classic mode.
func (c *Campaign) listScars(id forest.PithID) []Scar {
	return filter(c.Scars, func(scar Scar) bool { return scar.Pith == id && c.IsLiving() })
}

// addScar adds the scar with scarID to g's pith, unless it has that scar already or g is not at a pith.
func (t *transaction) addScar(g *Group, scarID string) {
	definition := t.library.Scars[scarID]
	isPresent := slices.ContainsFunc(t.listScars(g.Pith), func(scar Scar) bool { return scar.ID == scarID })
	if definition == nil || !g.isAtPith() || isPresent {
		return
	}
	t.appendScar(Scar{g.Pith, scarID, definition.Label, definition.Text})
	t.emitEvent(ScarLeft{t.Forest.Pith(g.Pith).Name, definition.Label})
}

func (t *transaction) appendScar(scar Scar) {
	t.Scars = copyAppend(t.Scars[max(len(t.Scars)-MaxScars+1, 0):], scar)
}

// addDeedScars adds to g's pith each scar that deed leaves, in Living mode.
func (t *transaction) addDeedScars(g *Group, deed Deed) {
	for _, id := range slices.Sorted(maps.Keys(t.library.Scars)) {
		if t.IsLiving() && t.library.Scars[id].Deed == string(deed) {
			t.addScar(g, id)
		}
	}
}
