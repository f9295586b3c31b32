package bot_test

import (
	"strings"
	"testing"
)

// newMossFixture returns a living campaign in which the character Ash, played by the user player, is at pith 7.
func newMossFixture(t *testing.T, player string) (*fixture, testUser) {
	fx := newEmptyFixture(t)
	fx.GM().RunCommand("/forest create mode:living seed:briar")
	fx.User(player).RunCommand("/join name:Ash intelligence:12 wisdom:12")
	fx.GM().RunCommand("/gm move who:Ash to:7")
	return fx, fx.User(player)
}

func askMoss(u testUser, fields map[string]string) response {
	u.Helper()
	return u.ClickButtonOn(u.RunCommand("/look"), "Eat the moss").SubmitModal(fields)
}

func TestMoss_ForwardsQuestionToGMAtHand(t *testing.T) {
	fx, ash := newMossFixture(t, "Ash")
	fx.GM().RunCommand("/gm move who:Ash to:Library") // its card has the most buttons
	askMoss(ash, map[string]string{"about": "rumour", "question": "Who planted you?"}).
		AssertContains("The way to what the rumour spoke of")
	fx.RestartBot()
	ash.AssertRejected("/moss about:rumour", "knows that already")

	modal := fx.GM().ClickButtonOn(fx.GM().RunCommand("/look").AssertNotContains("Who planted"), "Answer Ash")
	if got := fx.Campaign().FindMossQuestion(1); got != "Who planted you?" {
		t.Fatalf("got pending question %q, expected the one submitted", got)
	}
	modal.SubmitModal(map[string]string{"text": "Nobody living."})
	ash.RunCommand("/look").AssertContains("Ash hears: Nobody living.").AssertNotContains("Answer Ash")
}

func TestMoss_UsesOracleWithoutGMAtHand(t *testing.T) {
	_, gm := newMossFixture(t, "Greta")
	askMoss(gm, map[string]string{"about": "want", "question": "Are we followed?"}).
		AssertContains("As for the question itself", "The leaves spell").AssertNotContains("Answer Ash")
}

func TestForget_ErasesPendingMossQuestion(t *testing.T) {
	fx, ash := newMossFixture(t, "Ash")
	askMoss(ash, map[string]string{"question": "Who planted you?"})
	ash.ClickButtonOn(ash.RunCommand("/character forget"), "Forget me")
	if strings.Contains(string(fx.GM().RunCommand("/forest export").FirstAttachment()), "Who planted") {
		t.Error("the export contains the question, expected it to be erased")
	}
}

func TestDeed_LeavesScarOnSceneAndAtlas(t *testing.T) {
	const scarText = "Someone has built in stone here"
	fx, ash := newMossFixture(t, "Ash")
	ash.RunCommand("/deed what:build-stone")
	ash.RunCommand("/look").AssertContains(scarText)
	messages := fx.GM().RunCommand("/gm atlas").Messages()
	if atlas := messages[len(messages)-1].Files[1]; !strings.Contains(string(atlas.Bytes), scarText) {
		t.Errorf("%s does not contain %q", atlas.Name, scarText)
	}
	fx.GM().RunCommand("/gm undo")
	ash.RunCommand("/look").AssertNotContains(scarText)
}
