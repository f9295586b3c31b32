package rules

import (
	"forestdeep/rules/content"
	"forestdeep/rules/ruleerror"
)

// CheckDie is the number of sides of the die that a check rolls.
const CheckDie = 20

// CheckRolled reports the named character's check. Roll is 0 if an item passed it.
type CheckRolled struct {
	Name        string
	Ability     content.Ability
	Roll, Score int
	Passed      bool
}

func (CheckRolled) category() Category { return CategoryStory | CategoryRoutine }

func (s Sheet) getScore(ability content.Ability) int {
	if ability == content.Intelligence {
		return s.Intelligence
	}
	return s.Wisdom
}

// countPassingFaces returns the highest roll that passes a check of ability. A 1 always passes and a 20 always fails.
func (s Sheet) countPassingFaces(ability content.Ability) int {
	return min(max(s.getScore(ability), 1), CheckDie-1)
}

// isGifted reports whether the character is an elf, a druid or a friend of the Deep.
func (s Sheet) isGifted() bool { return s.Kind != Mortal || s.Friend }

// rollCheck reports whether actor passes a check of ability. It consumes g's Boons.PassCheck.
func (t *transaction) rollCheck(g *Group, actor *Character, ability content.Ability) bool {
	event := CheckRolled{Name: actor.Name, Ability: ability, Score: actor.getScore(ability), Passed: true}
	if !g.Boons.PassCheck {
		event.Roll = t.rollDie(CheckDie)
		event.Passed = event.Roll <= actor.countPassingFaces(ability)
	}
	g.Boons.PassCheck = false
	t.emitEvent(event)
	return event.Passed
}

// checkCanChoose returns an error if actor does not meet the needs of choice, or g cannot pay its cost.
func (c *Campaign) checkCanChoose(g *Group, actor *Character, choice Choice) error {
	needs, faction := choice.Needs, c.getFaction(g.Situation.Faction)
	switch {
	case needs.Item != "" && g.findItemIndex(needs.Item) < 0:
		return ruleerror.New(CodeChoiceNeedsItem, "item", choice.ItemName)
	case needs.Standing != 0 && faction.Standing < needs.Standing:
		return ruleerror.New(CodeChoiceNeedsStanding, "standing", needs.Standing, "faction", faction.Name)
	case needs.Gifted && !actor.isGifted():
		return ruleerror.New(CodeChoiceNeedsGift)
	case needs.Light && len(c.listLightBearers(g)) == 0:
		return ruleerror.New(CodeChoiceNeedsLight)
	}
	for _, cost := range choice.Cost {
		if !c.canPay(g, cost) {
			return ruleerror.New(CodeChoiceUnaffordable)
		}
	}
	return nil
}

// canPay reports whether g has the lowest amount that cost can take. A day's moves pay any cost in moves.
func (c *Campaign) canPay(g *Group, cost Effect) bool {
	minimum := cost.Dice.Count + cost.Dice.Bonus
	switch cost.Kind {
	case content.Moves:
		return g.Camp == NoCamp && c.countMovesLeft(g) >= min(minimum, baseMovesPerDay)
	case content.Rations:
		return g.Rations >= minimum
	case content.Horses:
		return g.Horses >= minimum
	case content.LoseItem:
		return g.findItemIndex(cost.Target) >= 0 || cost.Target == content.TargetAny && len(g.listOrdinaryItemIndexes()) > 0
	}
	return true
}
