package rules_test

import (
	"testing"

	"forestdeep/rules"
)

// newVotingFixture returns a fixture with playerCount players at Ford, under the house rule MajorityDecides.
func newVotingFixture(t *testing.T, playerCount int) *fixture {
	fx := newFixtureAt(t, ford, mortal)
	for range playerCount - 1 {
		fx.addCharacter(mortal)
	}
	return fx.setHouseRule(rules.MajorityDecides)
}

func travelAs(id rules.CharacterID, letter string) rules.Travel {
	return rules.Travel{ActorID: id, To: rules.Destination{Letter: letter}}
}

func TestVote_CarriesAtMajorityAndCanBeChanged(t *testing.T) {
	fx := newVotingFixture(t, 3).mustApply(travelAs(ash, "A"), travelAs(briar, "B"), lightTorch)
	tally := fx.getScene(ash).Tally
	fx.assertEqual("option count and majority", []int{len(tally.Options), tally.Majority}, []int{2, 2})
	fx.assertEqual("Awaited", fx.getScene(ash).Awaited, []string{"Cole"})
	fx.assertRefused(travelAs(briar, "B"), "vote already")
	fx.assertLocations("Ford", "Ford", "Ford")

	fx.mustApply(travelAs(briar, "A")).assertLocations("Glade", "Glade", "Glade")
	fx.assertEqual("HasOpenVote", fx.HasOpenVote(), false)
}

func TestVote_CountsPlayerWithTwoCharactersOnce(t *testing.T) {
	fx := newVotingFixture(t, 3).mustApply(rules.OverrideCharacter{CharacterID: cole, Player: "Ash"})
	fx.mustApply(travelAs(ash, "A"), travelAs(cole, "A")).assertLocations("Ford", "Ford", "Ford")
	fx.assertEqual("Voters", fx.getScene(ash).Tally.Options[0].Voters, []string{"Cole"})
}

func TestVote_IgnoresSilentPlayerUnlessAlwaysCounted(t *testing.T) {
	counted := rules.SetOrders{CharacterID: briar, Orders: rules.Orders{AlwaysCounted: true}, Away: true}
	fx := newVotingFixture(t, 2).mustApply(counted, travelEast)
	fx.assertLocations("Ford", "Ford")
	fx.mustApply(rules.SetOrders{CharacterID: briar, Away: true}, travelEast).assertLocations("Glade", "Glade")
}

func TestCloseVotes_CarriesEarliestOfTiedMotions(t *testing.T) {
	fx := newVotingFixture(t, 4).mustApply(setSchedule, travelAs(briar, "A"), travelAs(ash, "B"), rules.CloseVotes{})
	fx.assertLocations("Glade", "Glade", "Glade", "Glade")
}

func TestVote_RequiresConfirmationAndNeverCarriesRiskByPlurality(t *testing.T) {
	fx := newVotingFixture(t, 3).addCharacter(newSheetWithParanoia(2)).mustApply(setSchedule)
	fx.assertEqual("risk count", len(fx.confirmAndApply(coldCamp).Risks), 1)
	fx.mustApply(rules.MakeCamp{ActorID: briar, Kind: rules.Fire}, rules.CloseVotes{})
	fx.assertEqual("Camp", fx.getScene(ash).Camp, rules.Fire)
}
