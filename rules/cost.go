package rules

import "slices"

// A Cost is the enmity and paranoia that an action would cost. The zero value means no cost.
type Cost struct {
	Enmity                 int
	OnlyMortals            bool // Enmity applies only to mortals, and the group has other members
	BreaksPact             bool // the open pact forbids the deed that adds Enmity
	Paranoia               int  // per character, before Multiplier
	ParanoiaDie            int  // sides of the die that is rolled instead of Paranoia
	Multiplier             int  // the highest loss multiplier among the affected characters
	MultiplierAppliesToAll bool // every affected character has that Multiplier
}

func (c *Campaign) computeMoveCost(g *Group) Cost {
	if c.findUnpaidLightBearer(g) != nil {
		return Cost{Enmity: c.ComputeEnmityAfter(BearLight) - c.Enmity, BreaksPact: c.isForbiddenByPact(BearLight)}
	}
	members := c.listUnlitMembers(g)
	if len(members) == 0 {
		return Cost{}
	}
	var cost Cost
	for _, member := range members {
		cost.Paranoia = max(cost.Paranoia, c.countDarknessOwed(g, member))
	}
	return c.applyLossMultiplier(cost, members)
}

func (c *Campaign) computeColdNightCost(g *Group) Cost {
	if !c.isColdNight(g, NoFire) {
		return Cost{}
	}
	return c.applyLossMultiplier(Cost{ParanoiaDie: NightDie}, c.listMembers(g))
}

// applyLossMultiplier returns cost with Multiplier and MultiplierAppliesToAll set for characters.
func (c *Campaign) applyLossMultiplier(cost Cost, characters []*Character) Cost {
	for _, character := range characters {
		cost.Multiplier = max(cost.Multiplier, c.computeLossMultiplier(character))
	}
	cost.MultiplierAppliesToAll = !slices.ContainsFunc(characters, func(character *Character) bool {
		return c.computeLossMultiplier(character) < cost.Multiplier
	})
	return cost
}

// computeDeedCosts returns the costs that apply in the Deep even if g is outside, because a light is charged on entry.
func (c *Campaign) computeDeedCosts(g *Group) map[Deed]Cost {
	daily := c.getSharedDailyState(g)
	hasMortal := c.hasMember(g, func(member *Character) bool { return !member.IsPardoned(HarmTree) })
	hasPardoned := c.hasMember(g, func(member *Character) bool { return member.IsPardoned(HarmTree) })
	costs := map[Deed]Cost{}
	for _, deed := range allDeeds {
		paid := deed == BearLight && daily.LightPaid || deed == Campfire && daily.FirePaid
		if !paid && !c.isPermitted(g, deed) && (hasMortal || !deed.isMinor()) {
			costs[deed] = Cost{
				Enmity: c.ComputeEnmityAfter(deed) - c.Enmity, OnlyMortals: hasPardoned && deed.isMinor(),
				BreaksPact: c.isForbiddenByPact(deed),
			}
		}
	}
	return costs
}
