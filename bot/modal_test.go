package bot_test

import "testing"

func TestJoinModal_ReopensAsTypedAfterRefusal(t *testing.T) {
	fx := newFixture(t)
	ash := fx.User("Ash")
	typed := map[string]string{"name": "Wren of the Fen", "intelligence": "twelve", "wisdom": "15", "kind": "druid"}
	ash.ClickButton("Join").SubmitModal(typed).AssertEphemeral().AssertContains("must be a whole number")
	fx.RestartBot()
	ash.ClickButton("Reopen the form").SubmitModal(nil).AssertContains("“twelve” is not")
	ash.ClickButton("Reopen the form").SubmitModal(map[string]string{"intelligence": "12"}).
		AssertContains("Wren of the Fen joins", "druid, paranoia 27 of 27")
}

func TestMossModal_ReopensAsTypedAfterAnotherPlayerMoves(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	ash := fx.User("Ash")
	modal := ash.ClickButton("Eat the moss")
	fx.User("Briar").RunCommand("/travel to:A")
	modal.SubmitModal(map[string]string{"question": "Where is my sister?"}).AssertContains("That moment has passed")
	ash.ClickButton("Reopen the form").SubmitModal(nil).AssertContains("Ash asks: Where is my sister?")
}

func TestModalDraft_IsErasedWithItsUser(t *testing.T) {
	fx := newFixture(t)
	ash := fx.User("Ash")
	refusal := ash.ClickButton("Join").SubmitModal(map[string]string{"name": "Wren", "wisdom": "much"})
	ash.RunCommand("/character forget")
	ash.ClickButton("Forget me")
	ash.ClickButtonOn(refusal, "Reopen the form").AssertContains("no longer kept")
}

func TestJoin_AsksWhetherLowNumbersAreScores(t *testing.T) {
	fx := newFixture(t)
	ash := fx.User("Ash")
	ash.AssertRejected("/join name:Wren intelligence:1 wisdom:2", "not modifiers")
	fx.User("Briar").RunCommand("/join name:Kit paranoia:23").AssertContains("paranoia 23 of 23")
	ash.ClickButton("They are scores").AssertContains("Wren joins", "paranoia 3 of 3")
	ash.RunCommand("/character edit hd:2").AssertContains("amended")
	ash.RunCommand("/character edit paranoia:20").AssertContains("paranoia 20 of 20")
	ash.AssertRejected("/character edit wisdom:2", "not modifiers")
	ash.AssertRejected("/join name:Moth wisdom:12", "or paranoia in their place")
	ash.AssertRejected("/join name:Moth wisdom:12 paranoia:20", "not both")
}

func TestPithModal_SavesOnlyChangedFields(t *testing.T) {
	fx := newFixture(t)
	gm := fx.GM()
	gm.RunCommand("/gm pith which:3")
	modal := gm.ClickButton("Rewrite")
	gm.RunCommand("/gm pith which:3 name:Newer Name")
	modal.SubmitModal(map[string]string{"description": "A glade.\n\nA bell rings.", "secret": ""}).
		AssertContains("Newer Name", "A glade.\n\nA bell rings.")
	pith := fx.Campaign().Forest.Pith(3)
	if pith.Name != "Newer Name" || pith.Description != "A glade.\n\nA bell rings." || pith.Secret != "" {
		t.Errorf("got %+v, expected the newer name, two paragraphs and no secret", pith)
	}
	gm.RunCommand("/forest export").ParseExport()
}

func TestPithButton_IsStaleAfterItsPithIsUndone(t *testing.T) {
	gm := newFixture(t).GM()
	undone := gm.RunCommand("/gm pith which:3 do:add-beside name:First")
	gm.RunCommand("/gm undo")
	gm.RunCommand("/gm pith which:5 do:add-beside name:Second")
	gm.ClickButtonOn(undone, "Rewrite").AssertContains("no longer in the forest")
}
