package narration

import (
	"forestdeep/rules"
	"forestdeep/rules/normalize"
)

func renderForaged(e rules.Foraged, selector variantSelector) []Line {
	food := selector.selectOne(loadTextVariants().Forage, e.Names[0])
	line := newLine("🍄", "%s %s.", joinNamesWithVerb(e.Names, "finds", "find"), food)
	if e.FedCount < e.Demand {
		line = line.withCalculation("feeds %d of %d", e.FedCount, e.Demand)
	}
	return line.toSlice()
}

func renderRationsEaten(e rules.RationsEaten) []Line {
	return newLine("🍞", "%s eats %s.", e.Group, FormatCount(e.Eaten, "ration")).
		withCalculation("%d left", e.Remaining).toSlice()
}

func renderWentHungry(e rules.WentHungry) []Line {
	return newLine("🦴", "%s goes hungry.", e.Group).
		withCalculation("%s unfed, %s", FormatCount(e.Unfed, "mouth"), FormatCount(e.Days, "hungry day")).
		withBold().toSlice()
}

func renderSuppliesSet(e rules.SuppliesSet) []Line {
	return newLine("🎒", "%s has %s.", e.Group, DescribeSupplies(e.Supplies)).toSlice()
}

// DescribeSupplies returns supplies as a list: "4 rations, 1 follower and 0 horses".
func DescribeSupplies(supplies rules.Supplies) string {
	return normalize.JoinList([]string{
		FormatCount(supplies.Rations, "ration"),
		FormatCount(supplies.Followers, "follower"),
		FormatCount(supplies.Horses, "horse"),
	}, "and")
}
