package tables

import (
	"errors"
	"slices"
	"testing"

	"forestdeep/assets"
	"forestdeep/rules/content"
)

func TestLibrary_IsValid(t *testing.T) {
	library, err := decodeLibrary(assets.Living, LoadBuiltIn())
	if err := errors.Join(err, library.Validate()); err != nil {
		t.Error(err)
	}
}

func TestLibrary_HasSituationForEveryBuiltInSecret(t *testing.T) {
	for _, secret := range listSecrets(LoadBuiltIn()) {
		if secret != "" && LoadLibrary().SituationBySecret[secret] == nil {
			t.Errorf("the secret %.50q has no situation", secret)
		}
	}
}

func TestLibrary_EveryBranchIsReachable(t *testing.T) {
	library, isReached := LoadLibrary(), map[content.Effect]bool{}
	for _, situation := range library.Situations {
		for _, choice := range situation.Choices {
			for _, outcome := range choice.Outcomes() {
				for _, effect := range outcome.Effects {
					isReached[effect] = true
				}
			}
		}
	}
	for _, id := range library.ListPlainSituationIDs() {
		if library.Situations[id].Secret == "" && !isReached[content.Effect{Kind: content.Next, Target: id}] {
			t.Errorf("situation %s has no secret, and no outcome opens it", id)
		}
	}
	for id, situation := range library.Situations {
		for _, choice := range situation.Choices {
			item := library.Items[choice.Needs.Item]
			if item != nil && item.Rumour == "" && !isReached[content.Effect{Kind: content.GainItem, Target: item.ID}] {
				t.Errorf("situation %s needs the item %s, which no outcome gives", id, item.ID)
			}
		}
	}
}

func TestLibrary_EverySecretOffersTwoChoicesWithoutSupplies(t *testing.T) {
	isSupplyCost := func(cost content.Effect) bool {
		return slices.Contains([]content.EffectKind{content.Rations, content.Horses, content.LoseItem}, cost.Kind)
	}
	for _, situation := range LoadLibrary().SituationBySecret {
		availableCount := 0
		for _, choice := range situation.Choices {
			if choice.Needs == (content.Requirement{}) && !slices.ContainsFunc(choice.Cost, isSupplyCost) {
				availableCount++
			}
		}
		if availableCount < 2 {
			t.Errorf("situation %s: got %d choices without supplies, expected at least 2", situation.ID, availableCount)
		}
	}
}
