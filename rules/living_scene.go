package rules

import (
	"slices"

	"forestdeep/rules/content"
)

// A LivingScene is the part of a Scene that only Living mode has.
type LivingScene struct {
	Situation *SituationView // nil unless one is open
	Items     []ItemView
	Boons     Boons
	Tethers   []HorsesTethered // oldest first
	Pact      *Pact            // the open one, if any

	Errand           *WantErrand   // nil unless a character bears the want
	Protected        bool          // the Wolves will not hunt at the next dawn
	ParleyTopics     []ParleyTopic // those that the group can ask about now
	RulersStanding   int           // with the faction that rules the pith
	CanFoundSteading bool

	FogAtExit            bool // stepping out would start a Fog first
	CanExplore, CanClimb bool
	HideThreshold        int  // the highest roll of HideDie that hides the group; 0 if it cannot try
	SeenToday            bool // hiding cannot make enmity decay tonight
}

// A SituationView is an open Situation, with who can take each of its choices.
type SituationView struct {
	Situation
	FactionName string
	Choosers    [][]Chooser // for each of Choices; empty if no member can take it
	Pact        *Pact       // the one that it offers, if any
}

// A Chooser is a character who can take a Choice.
type Chooser struct {
	ID           CharacterID
	Name         string
	PassingFaces int // of CheckDie; all of them if the choice has no check
}

// An ItemView is an Item that a group carries.
type ItemView struct {
	Item
	BearerName string
	Usable     bool // UseItem would succeed now
}

// A StandingView is the party's standing with the named faction.
type StandingView struct {
	Name     string
	Standing int
}

// ListStandings returns the standings that are not 0.
func (v View) ListStandings() (standings []StandingView) {
	for _, faction := range v.campaign.Factions {
		if faction.Standing != 0 && v.campaign.IsLiving() {
			standings = append(standings, StandingView{faction.Name, faction.Standing})
		}
	}
	return standings
}

// FindSituation returns the open situation of group id, or nil.
func (v View) FindSituation(id GroupID) *Situation {
	if g := v.campaign.findGroup(id); g != nil && v.campaign.IsLiving() {
		return g.Situation
	}
	return nil
}

// FindOpenPact returns the open pact, or nil.
func (v View) FindOpenPact() *Pact { return v.campaign.findPact(PactOpen) }

func (c *Campaign) buildLivingScene(g *Group) LivingScene {
	if !c.IsLiving() {
		return LivingScene{}
	}
	scene := LivingScene{
		Boons: g.Boons, Pact: c.findPact(PactOpen), SeenToday: c.isSeenToday(g),
		CanExplore: c.checkCanExplore(g) == nil, CanClimb: c.checkCanClimb(g) == nil,
	}
	scene.FogAtExit = c.isFogAtExit(g)
	scene.Errand, scene.Protected = c.findWantErrand(), c.isProtectedOn(c.Day+1)
	scene.RulersStanding = c.findRulers(g).Standing
	scene.ParleyTopics, scene.CanFoundSteading = c.listParleyTopics(g), c.checkCanFoundSteading(g) == nil
	scene.Tethers = c.listKnownTethers()
	if c.checkCanHide(g) == nil {
		scene.HideThreshold = c.computeHideThreshold(g)
	}
	for _, item := range g.Items {
		scene.Items = append(scene.Items, ItemView{item, c.findCharacter(item.Bearer).Name, c.checkCanUse(g, item) == nil})
	}
	if g.Situation != nil {
		scene.Situation = c.buildSituationView(g)
	}
	return scene
}

func (c *Campaign) buildSituationView(g *Group) *SituationView {
	view := &SituationView{Situation: *g.Situation, FactionName: c.getFaction(g.Situation.Faction).Name}
	if index := c.findPactIndex(view.ID); index >= 0 {
		view.Pact = new(c.Pacts[index])
	}
	members := c.listMembers(g)
	for _, choice := range view.Choices {
		var choosers []Chooser
		for _, member := range members {
			if c.checkCanChoose(g, member, choice) != nil {
				continue
			}
			chooser := Chooser{member.ID, member.Name, CheckDie}
			if choice.Check != "" && !g.Boons.PassCheck {
				chooser.PassingFaces = member.countPassingFaces(choice.Check)
			}
			choosers = append(choosers, chooser)
		}
		view.Choosers = append(view.Choosers, choosers)
	}
	return view
}

// IsPersonal reports whether the public part of c depends on who takes it.
func (c Choice) IsPersonal() bool {
	return c.Check != "" || c.Needs.Gifted || HasPersonalEffect(c.Cost)
}

// HasPersonalEffect reports whether any of effects applies to one character.
func HasPersonalEffect(effects []Effect) bool {
	return slices.ContainsFunc(effects, func(e Effect) bool { return e.Kind == content.Paranoia || e.Kind == content.HP })
}
