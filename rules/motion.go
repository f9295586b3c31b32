package rules

import (
	"slices"

	"forestdeep/rules/forest"
)

// A MotionKind selects the action that a Motion stands for.
type MotionKind string

// A Motion is a group decision without its actor, in a form that can be compared and stored.
// The meaning of Text and Number depends on Kind.
type Motion struct {
	Kind   MotionKind
	Text   string
	Number int
}

// A votableAction is an Action on which a group votes under the house rule MajorityDecides.
// To add one, implement toMotion, add its kind to motionDecoders, and word it in narration.DescribeProposal.
type votableAction interface {
	Action
	// toMotion returns the actor and the Motion. The Motion is zero if this instance needs no vote.
	toMotion(c *Campaign) (CharacterID, Motion)
}

// motionDecoders holds the inverse of toMotion for each MotionKind.
var motionDecoders = map[MotionKind]func(actorID CharacterID, m Motion) Action{
	"travel": func(id CharacterID, m Motion) Action {
		return Travel{ActorID: id, To: Destination{Letter: m.Text, Pith: forest.PithID(m.Number)}}
	},
	"camp":     func(id CharacterID, m Motion) Action { return MakeCamp{ActorID: id, Kind: CampKind(m.Text)} },
	"stray":    func(id CharacterID, _ Motion) Action { return LeavePath{ActorID: id} },
	"wander":   func(id CharacterID, _ Motion) Action { return TryEscape{ActorID: id, Method: Wander} },
	"leave":    func(id CharacterID, _ Motion) Action { return TurnBack{ActorID: id} },
	"stay":     func(id CharacterID, _ Motion) Action { return TurnBack{ActorID: id, Stay: true} },
	"fog-path": func(id CharacterID, m Motion) Action { return ChoosePath{ActorID: id, Path: m.Number} },
	"choose":   func(id CharacterID, m Motion) Action { return Choose{id, m.Number, m.Text} },
	"fight-on": func(id CharacterID, _ Motion) Action { return FightRound{ActorID: id, AutoResolve: true} },
	"shelter":  func(id CharacterID, _ Motion) Action { return Parley{id, AskShelter} },
	"steading": func(id CharacterID, _ Motion) Action { return FoundSteading{id} },
	"hide":     func(id CharacterID, _ Motion) Action { return Hide{id} },
	"climb":    func(id CharacterID, _ Motion) Action { return ClimbTree{id} },
}

func (m Motion) toAction(actorID CharacterID) Action { return motionDecoders[m.Kind](actorID, m) }

// toMotion names an adjacent destination by its exit letter, so that both ways of naming it are one Motion.
func (a Travel) toMotion(c *Campaign) (CharacterID, Motion) {
	if a.To.Letter != "" {
		return a.ActorID, Motion{Kind: "travel", Text: a.To.Letter}
	}
	if _, g, err := c.findActor(a.ActorID); err == nil && g.isAtPith() && c.isSeen(a.To.Pith) {
		index := slices.IndexFunc(c.Forest.ListExits(g.Pith), func(exit forest.Exit) bool { return exit.To == a.To.Pith })
		if index >= 0 {
			return a.ActorID, Motion{Kind: "travel", Text: FormatExitLetter(index)}
		}
	}
	return a.ActorID, Motion{Kind: "travel", Number: int(a.To.Pith)}
}

func (a MakeCamp) toMotion(c *Campaign) (CharacterID, Motion) {
	if _, g, err := c.findActor(a.ActorID); err == nil && !g.isInDeep() { // Kind is ignored outside
		return a.ActorID, Motion{Kind: "camp"}
	}
	return a.ActorID, Motion{Kind: "camp", Text: string(a.Kind)}
}

func (a LeavePath) toMotion(*Campaign) (CharacterID, Motion) { return a.ActorID, Motion{Kind: "stray"} }

func (a TryEscape) toMotion(*Campaign) (CharacterID, Motion) {
	if a.Method != Wander {
		return a.ActorID, Motion{}
	}
	return a.ActorID, Motion{Kind: "wander"}
}

func (a TurnBack) toMotion(*Campaign) (CharacterID, Motion) {
	if a.Stay {
		return a.ActorID, Motion{Kind: "stay"}
	}
	return a.ActorID, Motion{Kind: "leave"}
}

func (a ChoosePath) toMotion(*Campaign) (CharacterID, Motion) {
	return a.ActorID, Motion{Kind: "fog-path", Number: a.Path}
}

func (a FacePaths) toMotion(c *Campaign) (CharacterID, Motion) {
	if _, g, err := c.findFogActor(a.ActorID); err == nil && g.Fog.PathCount == 0 {
		return ChoosePath{ActorID: a.ActorID}.toMotion(c)
	}
	return a.ActorID, Motion{}
}

func (a Choose) toMotion(*Campaign) (CharacterID, Motion) {
	return a.ActorID, Motion{Kind: "choose", Text: a.Label, Number: a.Number}
}

func (a Hide) toMotion(*Campaign) (CharacterID, Motion) { return a.ActorID, Motion{Kind: "hide"} }

func (a ClimbTree) toMotion(*Campaign) (CharacterID, Motion) { return a.ActorID, Motion{Kind: "climb"} }

// toMotion requires a vote only for AutoResolve, which takes every player's choices in the rounds that follow.
func (a FightRound) toMotion(*Campaign) (CharacterID, Motion) {
	if !a.AutoResolve {
		return a.ActorID, Motion{}
	}
	return a.ActorID, Motion{Kind: "fight-on"}
}
