package rules

import (
	"cmp"
	"slices"

	"forestdeep/rules/forest"
)

const (
	trueVisionDie = 3 // a vision is true on a roll of 1
	minDarkCanopy = 5
)

// A Glimpse is a partial description of a pith, as seen from a distance.
type Glimpse struct {
	Bearing forest.Bearing
	Place   string // empty if the pith has no landmark
	Canopy  int    // set only if Place is empty
}

type (
	// VisionSeen reports a vision to the named character's player. It does not indicate whether the vision is true.
	VisionSeen struct {
		Name    string
		Distant bool // the pith is not adjacent, so Bearing is unset
		Dark    bool // the character's pith has a canopy of at least minDarkCanopy
		Glimpse
	}
	// VisionJudged reports to the GM whether a vision is true.
	VisionJudged struct {
		Name       string
		IsAccurate bool
	}
)

func (VisionSeen) category() Category   { return CategoryStory }
func (VisionJudged) category() Category { return CategoryStory | CategoryRoutine }

// emitVisions gives one vision per day to each character in the Deep who has low paranoia and a player.
func (t *transaction) emitVisions() {
	for _, character := range t.Characters {
		g := t.findGroup(character.Group)
		if character.hasLowParanoia() && character.hasPlayer() && !character.Daily.HadVision && g.isInDeep() {
			character.Daily.HadVision = true
			t.emitVision(character, g)
		}
	}
}

// emitVision describes an unseen pith if possible, because players could recognize a false vision of a seen one.
func (t *transaction) emitVision(character *Character, g *Group) {
	vision := VisionSeen{Name: character.Name}
	var exit forest.Exit
	isOnFloor := g.isAtPith() && t.getLevel(g) == forest.FloorLevel // a false glimpse is of a place on the floor
	if isOnFloor && slices.ContainsFunc(t.listNearbyExits(g.Pith), t.isUnexplored) {
		exit = t.pickExit(g)
		vision.Dark = t.Forest.Pith(g.Pith).Canopy >= minDarkCanopy
	} else {
		exit.To = t.pickPith(t.Forest.Piths).ID
		vision.Distant = true
	}
	actual := t.buildGlimpse(exit)
	vision.Glimpse = actual
	if t.rollDie(trueVisionDie) > 1 {
		vision.Glimpse = t.rollFalseGlimpse(exit.Bearing)
	}
	t.emitEventTo(NewPlayerAudience(character.Player), vision)
	t.emitEventTo(GM, VisionJudged{character.Name, vision.Glimpse == actual})
}

func (c *Campaign) isUnexplored(exit forest.Exit) bool { return !c.isSeen(exit.To) }

// pickExit returns a random exit of g's pith, preferring an unexplored one.
func (t *transaction) pickExit(g *Group) forest.Exit {
	return pickRandom(t, filterOrAll(t.listNearbyExits(g.Pith), t.isUnexplored))
}

// pickPith returns a random one of candidates, preferring an unseen one.
func (t *transaction) pickPith(candidates []forest.Pith) forest.Pith {
	return pickRandom(t, filterOrAll(candidates, func(pith forest.Pith) bool { return !t.isSeen(pith.ID) }))
}

func (c *Campaign) buildGlimpse(exit forest.Exit) Glimpse {
	if place := c.Forest.PlaceAt(exit.To); place.Row != 0 {
		return Glimpse{Bearing: exit.Bearing, Place: selectGlimpseText(place)}
	}
	return Glimpse{Bearing: exit.Bearing, Canopy: c.Forest.Pith(exit.To).Canopy}
}

// rollFalseGlimpse rolls a glimpse as the generator would roll a pith, from every place that the forest could have.
func (t *transaction) rollFalseGlimpse(bearing forest.Bearing) Glimpse {
	if t.rollDie(2) == 1 {
		return Glimpse{Bearing: bearing, Canopy: t.rollDie(6)}
	}
	places := append(t.Forest.ListAssignablePlaces(t.tables), t.Forest.PlaceAt(t.Forest.FindLibrary()))
	return Glimpse{Bearing: bearing, Place: selectGlimpseText(pickRandom(t, places))}
}

func selectGlimpseText(place forest.Place) string { return cmp.Or(place.Glimpse, place.Text) }
