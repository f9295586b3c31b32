package forest

import (
	"fmt"
	"slices"

	"forestdeep/rules/dice"
	"forestdeep/rules/ruleerror"
)

// AddPith returns a copy of f with a new pith in the layer and level of neighbourID, and connected to it. On the floor
// it has no landmark. The result is deterministic for a given forest.
func (f *Forest) AddPith(neighbourID PithID, t Tables) (*Forest, PithID, error) {
	id := f.computeNextID()
	next, err := f.applyEdit(func(f *Forest) error {
		switch {
		case len(f.ListPiths(f.GetLevel(neighbourID))) == MaxPiths:
			return ruleerror.New(CodeTooManyPiths, "max", MaxPiths)
		case id > maxPithID:
			return ruleerror.New(CodePithIDsExhausted, "max", maxPithID)
		}
		g := &generator{Forest: f, dice: dice.NewSeededRoller(fmt.Sprint("pith ", id, " ", f.Seed))}
		from := f.Pith(neighbourID)
		if from.Level != FloorLevel {
			return g.addLevelPith(id, from, t)
		}
		if err := f.checkPathCapacity(from, f.Paths); err != nil {
			return err
		}
		position, ok := g.findFreePosition(from)
		if !ok {
			return ruleerror.New(CodeNoFreePosition, "pith", from.Name)
		}
		pith := Pith{ID: id, Layer: from.Layer}
		pith.X, pith.Y = position.toMiles()
		g.rollDensity(&pith)
		newDescriptionGenerator(t, g.dice).indexExistingText(f).initializePithText(&pith)
		f.Piths = append(f.Piths, pith)
		return f.insertPath(Path{neighbourID, id, g.rollPathType(from)})
	}, neighbourID)
	if err != nil {
		return nil, 0, err
	}
	return next, id, nil
}

// findFreePosition returns the position near from with the largest clearance, such that a path to it has an unused
// bearing and crosses no existing path.
func (g *generator) findFreePosition(from *Pith) (best point, found bool) {
	existingExits := g.listExitsAlong(g.Paths, from.ID)
	maxClearance := int64(mile * mile) // below one mile, two piths' map labels overlap
	for _, step := range shuffleCopy(g.dice, buildHexGrid(3)) {
		offset := step.computeCentre(mile)
		position := point{from.position().x + offset.x, from.position().y + offset.y}
		sameBearing := func(e Exit) bool { return e.Bearing == computeBearing(offset.toMiles()) }
		crossed := func(p Path) bool {
			return segmentsCross(from.position(), position, g.Pith(p.From).position(), g.Pith(p.To).position())
		}
		if clearance := g.measureClearance(position); clearance > maxClearance && isWithinMap(position.toMiles()) &&
			!slices.ContainsFunc(existingExits, sameBearing) && !slices.ContainsFunc(g.Paths, crossed) {
			best, maxClearance, found = position, clearance, true
		}
	}
	return best, found
}

// measureClearance returns the squared distance from position to the nearest pith or path midpoint.
func (f *Forest) measureClearance(position point) int64 {
	clearance := int64(hexWidth * hexWidth)
	for i := range f.Piths {
		clearance = min(clearance, position.squaredDistanceTo(f.Piths[i].position()))
	}
	for _, path := range f.Paths {
		a, b := f.Pith(path.From).position(), f.Pith(path.To).position()
		clearance = min(clearance, position.squaredDistanceTo(point{(a.x + b.x) / 2, (a.y + b.y) / 2}))
	}
	return clearance
}
