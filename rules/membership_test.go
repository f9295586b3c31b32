package rules_test

import (
	"fmt"
	"testing"

	"forestdeep/rules"
)

func TestEditCharacter_PreservesLostParanoia(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).queueRolls(4).mustApply(coldCamp)
	newEditAction := func(pool int) rules.EditCharacter {
		sheet := modifySheet(newSheetWithParanoia(pool), func(s *rules.Sheet) { s.Name = "Ash" })
		return rules.EditCharacter{CharacterID: ash, Sheet: sheet}
	}
	fx.mustApply(newEditAction(30)).assertParanoia(26)
	fx.assertRefused(newEditAction(4), "already lost 4")
}

func TestJoinParty_EnforcesCharacterLimits(t *testing.T) {
	fx := newFixture(t)
	newJoinAction := func() rules.JoinParty {
		return rules.JoinParty{Sheet: modifySheet(mortal, func(s *rules.Sheet) { s.Name = fmt.Sprint(fx.NextCharacterID()) })}
	}
	for range rules.MaxLivingCharacters {
		fx.mustApply(newJoinAction())
	}
	fx.assertRefused(newJoinAction(), "at most 40 living")
	for range rules.MaxCharacters - rules.MaxLivingCharacters {
		fx.mustApply(rules.RetireCharacter{CharacterID: fx.Characters[0].ID}, newJoinAction())
	}
	fx.mustApply(rules.RetireCharacter{CharacterID: rules.MaxCharacters}).assertRefused(newJoinAction(), "at most 500")
}

func TestJoinParty_InheritsFogCountButSkipsOpenFog(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal).mustApply(callFog).addCharacter(mortal)
	fx.assertRefused(releaseGrip(briar), "sits it out")
	fx.mustApply(choosePath(1)).assertEqual("creatures", len(listEvents[rules.CreatureAppeared](fx)), 1)
	fx.mustApply(endFight(ash, rules.Killed), callFog).assertEqual("paths", fx.getScene(briar).Fog.PathCount, 6)
}

func TestJoinParty_InheritsLocationAndRemainingMoves(t *testing.T) {
	fx := newFixture(t, mortal).mustApply(travelTo(gate)).addCharacter(friend)
	fx.mustApply(rules.RetireCharacter{CharacterID: ash})
	fx.assertEqual("pith", fx.getScene(briar).Pith.ID, gate)
	fx.assertEqual("moves", fx.getScene(briar).MovesLeft, 1)
}
