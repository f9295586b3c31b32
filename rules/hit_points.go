package rules

import "forestdeep/rules/content"

// The hp that one night restores.
var (
	nightHealing   = content.Dice{Count: 1, Sides: 3}
	shelterHealing = content.Dice{Count: 2, Sides: 4}
)

// ComputeHP returns the character's current hp. It is 0 only during a Fight.
func (c *Character) ComputeHP() int { return c.ComputeMaxHP() - c.Wounds }

func (c *Character) isStanding() bool { return c.ComputeHP() > 0 }

func (c *Character) setHP(hp int) { c.Wounds = c.ComputeMaxHP() - hp }

// replaceSheet keeps Wounds, as far as that leaves a standing character standing.
func (c *Character) replaceSheet(sheet Sheet) {
	wasStanding := c.isStanding()
	c.Sheet = sheet
	if wasStanding {
		c.setHP(max(c.ComputeHP(), 1))
	} else {
		c.setHP(0)
	}
}

// changeHP adds delta to character's hp, up to their maximum, and returns hp before and after. A loss stops at 1.
func (t *transaction) changeHP(character *Character, delta int) (from, to int) {
	from = character.ComputeHP()
	to = min(max(from+delta, min(from, 1)), character.ComputeMaxHP())
	character.setHP(to)
	return from, to
}

// healOvernight restores hp to each wounded character in Living mode.
func (t *transaction) healOvernight() {
	if !t.IsLiving() {
		return
	}
	for _, g := range t.Groups {
		effect := Effect{Kind: content.HPAll, Dice: nightHealing}
		if g.Boons.Shelter {
			effect.Dice = shelterHealing
		}
		if wounded := filter(t.listMembers(g), func(member *Character) bool { return member.Wounds > 0 }); wounded != nil {
			t.changeCharacters(wounded, effect)
		}
	}
}

// overrideHP sets the hp of character, a member of g. It can be 0 only in a fight.
func (t *transaction) overrideHP(g *Group, character *Character, hp int) error {
	if err := t.checkLiving(); err != nil {
		return err
	}
	if err := validateRange(CodeHPOutOfRange, hp, g.getMinimumHP(), character.ComputeMaxHP()); err != nil {
		return err
	}
	character.setHP(hp)
	return nil
}

// getMinimumHP returns the lowest hp that a member of g can have. g is nil if the character is inactive.
func (g *Group) getMinimumHP() int {
	if g != nil && g.isInFight() {
		return 0
	}
	return 1
}
