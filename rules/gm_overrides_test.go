package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestOverrideCharacter_SetsAndValidatesFields(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, friend)
	fx.mustApply(rules.OverrideCharacter{CharacterID: briar, Paranoia: new(11), Moves: new(7), Player: "Cole"})
	fx.assertParanoia(24, 11)
	fx.assertEqual("moves and player", []any{fx.getScene(ash).MovesLeft, fx.Characters[1].Player}, []any{7, "Cole"})
	fx.assertRefused(rules.OverrideCharacter{CharacterID: ash, Paranoia: new(25)}, "from 0 to 24")
	fx.assertRefused(setClock(3), "not lost")
	fx.assertRefused(rules.OverrideCharacter{CharacterID: ash}, "Say what to set")
	fx.mustApply(leavePath).queueRolls(1).mustApply(setClock(0)).assertLocations("outside", "outside")
}

func TestOverrideCharacter_ReactivatesBoleman(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal).mustApply(rules.OverrideCharacter{CharacterID: ash, Paranoia: new(0)})
	fx.assertEqual("fate", fx.AllCharacters()[0].Fate, rules.Boleman)
	fx.assertRefused(rules.OverrideCharacter{CharacterID: ash, Fate: rules.Alive}, "no paranoia left")
	fx.mustApply(rules.OverrideCharacter{CharacterID: ash, Fate: rules.Alive, Paranoia: new(12)})
	fx.assertLocations("Ford", "Ford")
}

func TestRelocateGroup_MovesGroupOrSingleCharacter(t *testing.T) {
	fx := newFixtureAt(t, ford, mortal, mortal).mustApply(callFog, rules.RelocateGroup{CharacterID: ash, Pith: mire})
	fx.assertLocations("Mire", "Mire")
	fx.mustApply(rules.RelocateGroup{CharacterID: ash, Alone: true, Lost: true}, setClock(9))
	fx.assertLocations("lost 9", "Mire")
	fx.mustApply(rules.RelocateGroup{CharacterID: briar, TargetCharacterID: ash}).assertLocations("lost 9", "lost 9")
	fx.mustApply(rules.RelocateGroup{CharacterID: briar}).assertLocations("outside", "outside")
}
