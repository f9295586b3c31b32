package rules

import "forestdeep/rules/forest"

const (
	// LowParanoiaThreshold is the paranoia below which a character has visions and loses double.
	LowParanoiaThreshold = 10
	// NightDie is the number of sides of the die rolled for a night with no fire.
	NightDie = 4
)

// A Risk is the probability, Faces out of Sides, that an action makes the named character a boleman.
type Risk struct {
	Name         string
	Paranoia     int
	Faces, Sides int
}

// A ParanoiaLoss is the named character's loss of Base × Multiplier paranoia.
type ParanoiaLoss struct {
	Name             string
	Base, Multiplier int
	CrossesThreshold bool // paranoia fell below LowParanoiaThreshold, but not to 0
}

type (
	// WalkedInDark reports the losses for the day's first unlit move.
	WalkedInDark struct {
		Losses     []ParanoiaLoss
		InRootways bool
	}
	// SleptCold reports the losses for a night with no fire.
	SleptCold struct{ Losses []ParanoiaLoss }
	// Sheltered reports a night with no fire in a clearing, which costs no paranoia.
	Sheltered struct{ Group GroupName }
	// Recovered reports the characters who regained paranoia in a night outside.
	Recovered struct {
		Names []string
		Fully bool
	}
)

func (WalkedInDark) category() Category { return CategoryStory | CategoryRoutine }
func (SleptCold) category() Category    { return CategoryStory | CategoryRoutine }
func (Sheltered) category() Category    { return CategoryStory }
func (Recovered) category() Category    { return CategoryStory | CategoryRoutine }

// computeLossMultiplier returns the multiplier of character's next loss: doubled for low paranoia, and again if lost.
func (c *Campaign) computeLossMultiplier(character *Character) int {
	multiplier := 1
	if character.hasLowParanoia() {
		multiplier *= 2
	}
	if c.findGroup(character.Group).isLost() {
		multiplier *= 2
	}
	return multiplier
}

func (c *Character) hasLowParanoia() bool { return c.Paranoia < LowParanoiaThreshold }

// applyParanoiaLoss subtracts base times character's multiplier. The caller must then call deactivateBolemen.
func (t *transaction) applyParanoiaLoss(character *Character, base int) ParanoiaLoss {
	loss := ParanoiaLoss{Name: character.Name, Base: base, Multiplier: t.computeLossMultiplier(character)}
	wasLow := character.hasLowParanoia()
	character.Paranoia = max(character.Paranoia-base*loss.Multiplier, 0)
	loss.CrossesThreshold = !wasLow && character.hasLowParanoia() && character.Paranoia > 0
	return loss
}

// deactivateBolemen deactivates each of characters whose paranoia is 0.
func (t *transaction) deactivateBolemen(characters []*Character) {
	for _, character := range characters {
		if character.Paranoia == 0 {
			t.deactivateCharacter(character, Boleman)
		}
	}
}

// countDarknessOwed returns the paranoia that character has yet to lose today for an unlit move from g's level, before
// any multiplier.
func (c *Campaign) countDarknessOwed(g *Group, character *Character) int {
	owed := darknessByLevel[c.getLevel(g)]
	switch {
	case character.Daily.RootwaysPaid:
		return 0
	case character.Daily.DarknessPaid:
		return max(owed-darknessByLevel[forest.FloorLevel], 0)
	}
	return owed
}

// listUnlitMembers returns the members of g who would lose paranoia on its next move.
func (c *Campaign) listUnlitMembers(g *Group) []*Character {
	if len(c.listLightBearers(g)) > 0 {
		return nil
	}
	return filter(c.listMembers(g), func(member *Character) bool { return c.countDarknessOwed(g, member) > 0 })
}

func (t *transaction) chargeDarkness(g *Group) {
	members := t.listUnlitMembers(g)
	if len(members) == 0 {
		return
	}
	losses := make([]ParanoiaLoss, len(members))
	for i, member := range members {
		losses[i] = t.applyParanoiaLoss(member, t.countDarknessOwed(g, member))
		member.Daily.DarknessPaid, member.Daily.RootwaysPaid = true, t.isInRootways(g)
	}
	t.emitEvent(WalkedInDark{losses, t.isInRootways(g)})
	t.deactivateBolemen(members)
}

func (c *Campaign) isInClearing(g *Group) bool {
	return g.isAtPith() && c.Forest.PlaceAt(g.Pith).HasTrait(forest.Clearing)
}

// isColdNight reports whether a camp of kind at g's location costs paranoia.
func (c *Campaign) isColdNight(g *Group, kind CampKind) bool {
	return kind == NoFire && g.isInDeep() && !c.isInClearing(g) && !g.Boons.Shelter && !g.Boons.CalmNight
}

// resolveSleep applies the effect of the night to each group in the Deep that has no fire.
func (t *transaction) resolveSleep() {
	for _, g := range t.listGroupsInDeep() {
		switch {
		case t.isColdNight(g, g.Camp):
			t.chargeColdNight(g)
		case g.Boons.Shelter || g.Boons.CalmNight:
			t.emitEvent(SleptSafely{t.nameGroup(g), g.Boons.Shelter})
		case g.Camp == NoFire:
			t.emitEvent(Sheltered{t.nameGroup(g)})
		}
	}
}

func (t *transaction) chargeColdNight(g *Group) {
	members := t.listMembers(g)
	losses := make([]ParanoiaLoss, len(members))
	for i, member := range members {
		losses[i] = t.applyParanoiaLoss(member, t.rollDie(NightDie))
	}
	t.emitEvent(SleptCold{losses})
	t.deactivateBolemen(members)
}

// recoverParanoia restores paranoia to characters outside the Deep, as the recovery house rule specifies.
// The source texts have no recovery, under which no character would survive several expeditions.
func (t *transaction) recoverParanoia() {
	recovering := filter(t.Characters, func(character *Character) bool {
		return !t.findGroup(character.Group).isInDeep() && character.Paranoia < character.ParanoiaMax
	})
	if len(recovering) == 0 || t.HasHouseRule(NoRecovery) {
		return
	}
	fully := t.HasHouseRule(FullRecovery)
	for _, character := range recovering {
		if fully {
			character.Paranoia = character.ParanoiaMax
		} else {
			character.Paranoia++
		}
	}
	t.emitEvent(Recovered{listNames(recovering), fully})
}

// listRisks returns a Risk for each of characters whose paranoia could reach 0 on one roll of a die with sides.
func (c *Campaign) listRisks(characters []*Character, sides int) []Risk {
	var risks []Risk
	for _, character := range characters {
		maxSafeRoll := (character.Paranoia - 1) / c.computeLossMultiplier(character)
		if maxSafeRoll < sides {
			risks = append(risks, Risk{character.Name, character.Paranoia, sides - maxSafeRoll, sides})
		}
	}
	return risks
}

// listDarknessRisks returns a Risk for each member of g whose paranoia would reach 0 on its next move.
func (c *Campaign) listDarknessRisks(g *Group) []Risk {
	var risks []Risk
	for _, member := range c.listUnlitMembers(g) {
		if member.Paranoia <= c.countDarknessOwed(g, member)*c.computeLossMultiplier(member) {
			risks = append(risks, Risk{member.Name, member.Paranoia, 1, 1})
		}
	}
	return risks
}

// listNightRisks returns the risks to characters of a camp of kind at g's location.
func (c *Campaign) listNightRisks(g *Group, characters []*Character, kind CampKind) []Risk {
	if !c.isColdNight(g, kind) {
		return nil
	}
	return c.listRisks(characters, NightDie)
}
