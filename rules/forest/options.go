package forest

import (
	"cmp"
	"slices"

	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// A Size selects the number of piths.
type Size string

// The four sizes.
const (
	Small   Size = "small"
	Medium  Size = "medium"
	Large   Size = "large"
	Massive Size = "massive"
)

// Sizes lists the sizes, smallest first.
var Sizes = []Size{Small, Medium, Large, Massive}

// MaxEntrances is the maximum of Options.Entrances over all sizes.
const MaxEntrances = 12

// Options are the parameters of Generate. A zero field selects its default.
type Options struct {
	Size      Size // medium by default
	Seed      string
	Name      string      // drawn from the tables by default
	Entrances int         // rolled by default
	Road      bool        // a road joins two or more entrances
	Factions  FactionMode // sparse by default
}

// sizeParameters holds the generation parameters of one Size.
type sizeParameters struct {
	pithCount    int
	ringCount    int // rings of hexes around the centre
	entranceDie  int
	maxEntrances int
	minDepth     int
}

var parametersBySize = map[Size]sizeParameters{
	Small:   {pithCount: 15, ringCount: 3, entranceDie: 4, maxEntrances: 5, minDepth: 3},
	Medium:  {pithCount: 40, ringCount: 3, entranceDie: 6, maxEntrances: 10, minDepth: 4},
	Large:   {pithCount: 80, ringCount: 4, entranceDie: 8, maxEntrances: MaxEntrances, minDepth: 6},
	Massive: {pithCount: 150, ringCount: 5, entranceDie: 12, maxEntrances: MaxEntrances, minDepth: 8},
}

func (o Options) withDefaults() Options {
	o.Size = cmp.Or(o.Size, Medium)
	o.Factions = cmp.Or(o.Factions, Sparse)
	o.Name = normalize.CleanName(o.Name)
	if !HasVisibleText(o.Name) {
		o.Name = "" // Validate rejects an invisible name, so one is generated instead
	}
	return o
}

func (o Options) validate() error {
	limit := parametersBySize[o.Size].maxEntrances
	switch {
	case !slices.Contains(Sizes, o.Size):
		return ruleerror.New(CodeInvalidSize)
	case !slices.Contains(FactionModes, o.Factions):
		return ruleerror.New(CodeInvalidFactionMode)
	case o.Entrances < 0 || o.Entrances > MaxEntrances:
		return ruleerror.New(CodeEntrancesOutOfRange, "max", limit)
	case o.Entrances > limit:
		return ruleerror.New(CodeTooManyEntrances, "size", o.Size, "max", limit)
	case o.Road && o.Entrances == 1:
		return ruleerror.New(CodeRoadNeedsEntrances)
	case countRunes(o.Name) > MaxNameLength:
		return ruleerror.New(CodeNameTooLong, "max", MaxNameLength)
	case countRunes(o.Seed) > MaxTextLength:
		return ruleerror.New(CodeSeedTooLong, "max", MaxTextLength)
	}
	return nil
}
