package bot_test

import "testing"

func TestOracle_AnswersWithoutCampaign(t *testing.T) {
	fx := newEmptyFixture(t)
	fx.QueueRolls(15, 1, 1, 1)
	fx.User("Ash").RunCommand("/oracle question:Is it *locked*? odds:likely").AssertPublic().
		AssertContains("Ash asks the oracle: Is it *locked*?", "Yes, but…", "d20 15 ≤ 15", "barter, acorn")
}

func TestOracle_IsJournalledAndErased(t *testing.T) {
	fx := newFixture(t, "Ash")
	ash := fx.User("Ash")
	fx.QueueRolls(11, 3, 2, 2)
	ash.RunCommand("/oracle question:Is the hermit home? as:Ash").AssertPublic().AssertContains("No. d20 11 > 10")
	ash.RunCommand("/journal").AssertContains("Is the hermit home?", "beckon, antler")
	ash.ClickButtonOn(ash.RunCommand("/character forget"), "Forget me")
	fx.GM().RunCommand("/gm journal").AssertNotContains("hermit home")
}
