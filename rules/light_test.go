package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestLight_PersistsAndIsChargedOncePerDay(t *testing.T) {
	fx := newFixture(t, mortal, mortal).mustApply(lightTorch)
	fx.assertEnmity(0)
	fx.mustApply(travelTo(gate), travelEast, rules.SetLight{ActorID: briar, Light: rules.Lantern}).assertEnmity(1)
	fx.mustApply(campfire).assertEnmity(6)
	fx.mustApply(travelEast).assertEnmity(7)
	fx.assertParanoia(24, 24)
}

func TestSetLight_IsChargedImmediatelyInDeep(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal).mustApply(lightTorch)
	fx.assertEnmity(1)
	fx.mustApply(travelEast, rules.SetLight{ActorID: ash}, lightTorch, travelEast).assertEnmity(1)
	fx.assertRefused(lightTorch, "already lit")
}

func TestLight_PardonAppliesOnlyToBearer(t *testing.T) {
	fx := newFixtureAt(t, gate, elf, mortal).mustApply(lightTorch, travelEast)
	fx.assertEnmity(0)
	fx.assertParanoia(24, 24)
	fx.mustApply(rules.SetLight{ActorID: briar, Light: rules.Torch}).assertEnmity(1)
}

func TestLight_IsRemovedWithBearer(t *testing.T) {
	fx := newFixture(t, mortal, mortal)
	fx.mustApply(rules.SetLight{ActorID: briar, Light: rules.Torch}, rules.RetireCharacter{CharacterID: briar},
		travelTo(gate))
	fx.assertParanoia(23, 24)
}
