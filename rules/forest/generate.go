package forest

import (
	"forestdeep/rules/dice"
	"forestdeep/rules/ruleerror"
)

// maxMazeAttempts bounds the retries, so that a mistake in parametersBySize causes an error instead of a hang.
const maxMazeAttempts = 100_000

// A generator holds a forest under construction and the intermediate state of its generation.
type generator struct {
	*Forest
	sizeParameters
	dice          dice.SeededRoller
	sites         []site // indexed by ID-1
	centre        PithID
	adjacentSites graph // candidate edges
	pathGraph     graph // edges that have a path
}

// Generate returns a new forest. The same options and tables give the same forest on every platform.
func Generate(o Options, t Tables) (*Forest, error) {
	o = o.withDefaults()
	if err := o.validate(); err != nil {
		return nil, err
	}
	if err := t.validate(); err != nil {
		return nil, err
	}
	g, err := generateMaze(o)
	if err != nil {
		return nil, err
	}
	g.placeLandmarks(t.Landmarks, g.assignFactions())
	g.placeObjectives()

	// Text uses a separate roller, so that editing the text assets never changes a seed's maze.
	newDescriptionGenerator(t, dice.NewSeededRoller("words "+o.Seed)).describeForest(g.Forest)
	return g.Forest, nil
}

// generateMaze retries until a maze can hold the entrances and road that o requires.
func generateMaze(o Options) (*generator, error) {
	g := &generator{sizeParameters: parametersBySize[o.Size], dice: dice.NewSeededRoller("maze " + o.Seed)}
	entrances := g.rollEntranceCount(o) // outside the loop, because retries would bias the roll
	for range maxMazeAttempts {
		g.Forest = &Forest{Name: o.Name, Seed: o.Seed, Size: o.Size, Factions: o.Factions}
		if !g.placePiths(g.rollHexes()) || !g.generatePaths() || !g.placeEntrances(entrances) {
			continue
		}
		g.assignLayers()
		g.rollDensities()
		g.rollPathTypes()
		if !o.Road || g.generateRoad() {
			return g, nil
		}
	}
	return nil, ruleerror.New(CodeGenerationFailed)
}

func (g *generator) rollPercent(percent int) bool { return g.dice.Roll(100) <= percent }

// rollFourToSix reports whether a d6 shows 4 or more: the roll for a landmark, a rootway or a canopy way.
func (g *generator) rollFourToSix() bool { return g.dice.Roll(6) >= 4 }
