package narration

import (
	"fmt"
	"strings"

	"forestdeep/rules"
)

func renderCreatureAppeared(e rules.CreatureAppeared, selector variantSelector) []Line {
	creature := e.Victim.Creature
	template := selector.selectOne(loadTextVariants().Fog.Creatures[creature.Form], e.Victim.Name)
	description := strings.ReplaceAll(template, "{face}", creature.MimickedName)
	return newLine("👤", "Something comes for %s: %s.", e.Victim.Name, description).
		withCalculation("d6 %d", creature.Form).toSlice()
}

func renderCreatureDrivenOff(e rules.CreatureDrivenOff, selector variantSelector) []Line {
	selector.day += e.FogCount // so that two fights on one day differ
	description := selector.selectOne(loadTextVariants().Fog.DrivenOff, e.Name)
	return newLine("⚔️", "%s drives it off. %s", e.Name, description).toSlice()
}

func renderCharacterDragged(e rules.CharacterDragged) []Line {
	var line Line
	switch {
	case e.Destination == "":
		line = newLine("🪝", "%s is dragged off among the trees, alone.", e.Name).
			withCalculation("clock %d", rules.MaxLostClock)
	case e.AlreadyDeepest:
		line = newLine("🪝", "%s is dragged down into the moss, and claws free: there is no deeper.", e.Name)
	default:
		line = newLine("🪝", "%s is dragged away, alone, to %s.", e.Name, e.Destination)
	}
	return line.withBold().toSlice()
}

var formNames = map[rules.Form]string{
	rules.OldFriend:    "an old friend",
	rules.Parent:       "a parent",
	rules.Sibling:      "a sibling",
	rules.ChildhoodPet: "a childhood pet",
	rules.Nightmare:    "a nightmare",
}

// DescribeCreature returns the form and the combat stats of victim.Creature, which must not be nil.
func DescribeCreature(victim rules.CharacterView) (form, stats string) {
	form = formNames[victim.Creature.Form]
	if victim.Creature.Form == rules.PartyMember {
		form = "a false " + victim.Creature.MimickedName
	}
	return form, describeCreatureStats(victim.Sheet, victim.Creature.Bonus)
}

func describeCreatureStats(sheet rules.Sheet, bonus int) string {
	const statCount = 3
	bonusSuffix := selectIf(bonus > 0, fmt.Sprintf(" %+d", bonus), "")
	var stats []string
	if sheet.HD != nil {
		stats = append(stats, fmt.Sprintf("HD %d", *sheet.HD+bonus))
	}
	if sheet.Attack != nil {
		stats = append(stats, fmt.Sprintf("attack %+d", *sheet.Attack+bonus))
	}
	if sheet.Damage != "" {
		stats = append(stats, "damage "+sheet.Damage+bonusSuffix)
	}
	if len(stats) < statCount {
		stats = append(stats, selectIf(len(stats) > 0, "else ", "")+"your own stats"+bonusSuffix)
	}
	return strings.Join(stats, ", ")
}
