package bot_test

import "testing"

func TestIrreversibleClicks_AskOnceMore(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	ash := fx.User("Ash")
	fx.AssertUnchanged(func() { ash.ClickButton("Leave the path").AssertEphemeral().AssertContains("Are you sure?") })
	ash.ClickButton("Leave the path").AssertContains("is lost")

	fx.GM().RunCommand("/gm fog")
	ash.RunCommand("/fog path number:1")
	fx.AssertUnchanged(func() { ash.ClickButton("I die").AssertEphemeral().AssertContains("Ash will be slain") })
	ash.ClickButton("Die").AssertContains("Ash is slain")
	fx.User("Briar").RunCommand("/fog fight end:slain").AssertContains("Briar is slain")
}

func TestApproval_SameChoiceByAnotherPlayerIsAgreement(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	ash, briar := fx.User("Ash"), fx.User("Briar")
	scene := fx.GM().RunCommand("/forest house-rules rule:consent:second")
	fx.AssertUnchanged(func() {
		briar.RunCommand("/camp with:fire").AssertContains("Briar would camp")
		ash.ClickButtonOn(scene, "A:").AssertContains("Ash would take path A")
		ash.ClickButtonOn(scene, "A:").AssertContains("Ash would take path A")
	})
	briar.ClickButtonOn(scene, "A:").AssertContains("goes", "Briar, seconding Ash")
	briar.ClickButton("Agree").AssertContains("That moment has passed")
}
