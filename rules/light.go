package rules

import "forestdeep/rules/ruleerror"

// A Light is carried by one character, and stays lit until it is extinguished.
type Light string

// The values of Light.
const (
	NoLight Light = ""
	Torch   Light = "torch"
	Lantern Light = "lantern"
)

// SetLight sets the actor's light. NoLight extinguishes it or, if the actor has none, every light in the group.
type SetLight struct {
	ActorID CharacterID
	Light   Light
}

type (
	// LightLit reports that the named character lit a light.
	LightLit struct {
		Name  string
		Light Light
	}
	// LightExtinguished reports that the named character's light was extinguished.
	LightExtinguished LightLit
)

func (LightLit) category() Category          { return CategoryStory | CategoryRoutine }
func (LightExtinguished) category() Category { return CategoryStory | CategoryRoutine }

func (c *Campaign) listLightBearers(g *Group) []*Character {
	return filter(c.listMembers(g), func(member *Character) bool { return member.Light != NoLight })
}

func (c *Campaign) isLightOffensive(light Light) bool {
	return light != Lantern || !c.HasHouseRule(FreeLanterns)
}

func (a SetLight) applyTo(t *transaction) error {
	actor, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	t.invalidateScene(g)
	switch a.Light {
	case NoLight:
		return t.extinguishLights(actor, g)
	case actor.Light:
		return ruleerror.New(CodeLightAlreadyLit, "name", actor.Name, "light", actor.Light)
	}
	actor.Light = a.Light
	t.emitEvent(LightLit{actor.Name, actor.Light})
	if g.isInDeep() && t.isLightOffensive(actor.Light) {
		t.chargeLight(g, actor)
	}
	return nil
}

func (t *transaction) extinguishLights(actor *Character, g *Group) error {
	bearers := []*Character{actor}
	if actor.Light == NoLight {
		bearers = t.listLightBearers(g)
	}
	if len(bearers) == 0 {
		return ruleerror.New(CodeNoLightLit)
	}
	for _, bearer := range bearers {
		t.emitEvent(LightExtinguished{bearer.Name, bearer.Light})
		bearer.Light = NoLight
	}
	return nil
}

// chargeMove applies the cost of a move to g: enmity if it carries a light, paranoia if it does not.
func (t *transaction) chargeMove(g *Group) {
	if bearer := t.findUnpaidLightBearer(g); bearer != nil {
		t.chargeLight(g, bearer)
	}
	t.chargeDarkness(g)
}

// findUnpaidLightBearer returns the first member of g whose light adds enmity, or nil if g has already paid today.
func (c *Campaign) findUnpaidLightBearer(g *Group) *Character {
	for _, bearer := range c.listLightBearers(g) {
		if !bearer.IsPardoned(BearLight) && c.isLightOffensive(bearer.Light) && !c.getSharedDailyState(g).LightPaid {
			return bearer
		}
	}
	return nil
}

// chargeLight adds the enmity for bearer's light, at most once per day for g.
func (t *transaction) chargeLight(g *Group, bearer *Character) {
	if t.getSharedDailyState(g).LightPaid {
		return
	}
	if charged := t.chargeDeed(g, bearer, BearLight); charged {
		t.updateDailyState(g, func(daily *DailyState) { daily.LightPaid = true })
	}
}
