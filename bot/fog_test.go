package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"forestdeep/rules/forest"
)

func isLibrary(p *forest.Pith) bool  { return p.Distance == 0 }
func isEntrance(p *forest.Pith) bool { return p.Entrance }

func TestFog_ReturnFromLibraryIsPlayableWithButtonsOnly(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar", "Cole", "Dunn")
	ash, briar, cole, dunn := fx.User("Ash"), fx.User("Briar"), fx.User("Cole"), fx.User("Dunn")
	winFights := func(users ...testUser) (last response) {
		for _, user := range users {
			last = user.ClickButton("I win")
		}
		return last
	}
	ash.TravelTo(isLibrary)
	briar.ClickButton("Eat the moss").SubmitModal(map[string]string{"question": "What do you want?"}).
		AssertContains("Briar eats the moss", fx.Campaign().Forest.Want.Text)
	cole.ClickButton("Turn back").AssertContains("The Fog comes at dawn")
	fogStart := ash.ClickButton("Campfire").AssertContains("It separates", "Holding on: Ash, Briar, Cole and Dunn")
	if len(fogStart.MentionedUserIDs()) != 3 {
		t.Errorf("got mentions %v, expected 3", fogStart.MentionedUserIDs())
	}
	ash.ClickButton("Face the paths").AssertContains("It confuses", "[Path 4]").AssertNotContains("[Path 5]")
	ash.ClickButton("Path 1").AssertContains("it is the right one", "It destroys", "Dunn faces a nightmare your own stats")
	winFights(ash, briar, cole, dunn).AssertContains("The Fog lifts")

	ash.TravelTo(isEntrance).AssertContains("It separates")
	ash.ClickButton("Face the paths").AssertContains("[Path 6]")
	ash.ClickButton("Path 6").AssertContains("your own stats +1")
	winFights(ash, briar, cole, dunn)

	ash.TravelTo(isEntrance).AssertContains("It separates")
	dunn.ClickButton("Let go").AssertContains("Loose: Dunn")
	ash.ClickButton("Face the paths").AssertContains("[Path 8]")
	fx.QueueRolls(99)
	ash.ClickButton("Path 1").AssertContains("Dunn is off the Road, and lost", "your own stats +2")
	winFights(ash, briar, cole, dunn).AssertContains("Lost in Harrow", "Clock 20")
	dunn.ClickButton("Climb").AssertContains("clock 20 − d6 6 = 14")
	dunn.ClickButton("Follow smoke")
	dunn.ClickButton("Wander").AssertContains("Clock 2")
	fx.QueueRolls(1, 2, 6, int(fx.Campaign().Groups[0].Pith))
	dunn.ClickButton("Eat the moss").SubmitModal(nil).AssertContains("Dunn meets Ash, Briar and Cole")

	fx.GM().RunCommand("/forest house-rules rule:found:gm") // enmity is high, so a hunt could interrupt the test
	ash.TravelTo(isEntrance)
	isStepOut := func(label string) bool { return strings.HasPrefix(label, "Step out") }
	if !slices.ContainsFunc(ash.RunCommand("/look").Labels(), isStepOut) {
		ash.ClickButton("Campfire")
	}
	ash.ClickButton("Step out").AssertContains("Outside Harrow")
}

func TestFog_ResumesAfterRestartAtEveryStep(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	ash.RunCommand("/supplies horses:2")
	ash.RunCommand("/character edit hd:3 attack:2 damage:1d8")
	fx.GM().RunCommand("/gm set who:Ash fogs:1")
	fx.GM().RunCommand("/gm fog")
	for _, step := range [][2]string{
		{"Loose the horses", "will be lost"}, {"Face the paths", "Now there are 6"},
		{"Path 6", "HD 4, attack +3, damage 1d8 +1"}, {"I'm dragged off", "The Fog lifts"},
	} {
		fx.RestartBot()
		ash.ClickButton(step[0]).AssertPublic().AssertContains(step[1])
	}
	ash.RunCommand("/supplies").AssertContains("0 horses")
}

func TestFog_OnePlayersChoiceKeepsOtherButtonsValid(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar", "Cole")
	ash, briar, cole := fx.User("Ash"), fx.User("Briar"), fx.User("Cole")
	gripStep := fx.GM().RunCommand("/gm fog")
	briar.ClickButtonOn(gripStep, "Let go")
	cole.ClickButtonOn(gripStep, "Let go").AssertContains("Loose: Briar and Cole")
	paths := ash.ClickButtonOn(gripStep, "Face the paths")
	cole.ClickButton("Hold on")
	fight := ash.ClickButtonOn(paths, "Path 1")
	fx.AssertUnchanged(func() { cole.ClickButtonOn(paths, "Path 2").AssertContains(staleButtonText) })

	ash.ClickButtonOn(fight, "I die")
	ash.ClickButton("Die").AssertContains("Ash is slain", "Briar faces", "Cole faces")
	briar.ClickButtonOn(fight, "I'm dragged").AssertContains("Briar is dragged away")
	fx.AssertUnchanged(func() {
		briar.ClickButtonOn(fight, "I'm dragged").AssertEphemeral().AssertContains("No creature")
	})
	fx.GM().ClickButtonOn(fight, "I win").AssertContains("Cole drives it off", "The Fog lifts")
}

func TestTurnBack_PromptsUndeclaredGroupAtEachLayer(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash, gm := fx.User("Ash"), fx.GM()
	gm.RunCommand(fmt.Sprint("/gm move who:Ash to:", fx.Campaign().Forest.FindLibrary()))
	ash.TravelTo(isEntrance).AssertContains("Is Ash leaving?").AssertNotContains("[A:")
	ash.ClickButton("No, only passing").AssertContains("does not mean to leave")
	gm.RunCommand("/gm screen").AssertContains("did not admit to leaving")
	ash.TravelTo(isEntrance)
	ash.ClickButton("Yes, leaving").AssertContains("The Fog comes at dawn")
}

func TestFog_UndoRerollsCorrectPath(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	fx.GM().RunCommand("/gm fog")
	fx.User("Ash").RunCommand("/fog path number:2").AssertContains("The right one was 1")
	fx.QueueRolls(3)
	fx.GM().RunCommand("/gm undo")
	fx.User("Ash").RunCommand("/fog path number:1").AssertContains("The right one was 3")
}

func TestFog_LiftingFightsKeepsOtherGroupsFog(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	fx.User("Ash").RunCommand("/split who:Briar")
	fx.GM().RunCommand("/gm fog")
	fight := fx.User("Ash").RunCommand("/fog path number:1")
	fx.User("Ash").AssertRejected("/character retire", "inside the Fog")
	fx.GM().ClickButtonOn(fight, "Lift it").AssertContains("lifts from Ash").AssertNotContains("lifts from Briar")
}

func TestFog_EveryUndoRerollsCorrectPath(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	ash, gm := fx.User("Ash"), fx.GM()
	gm.RunCommand("/gm fog")
	ash.ClickButton("Face the paths")
	fx.User("Briar").ClickButton("Let go")
	ash.ClickButton("Path 2").AssertContains("The right one was 1")
	for _, correctPath := range []int{3, 4} {
		fx.QueueRolls(correctPath)
		gm.RunCommand("/gm undo")
	}
	ash.ClickButton("Path 1").AssertContains("The right one was 4")
}

func TestFog_OnlyCharactersWhoHoldOnChoosePath(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	ash := fx.User("Ash")
	fx.GM().RunCommand("/gm fog")
	ash.ClickButton("Let go")
	ash.ClickButton("Face the paths")
	fx.AssertUnchanged(func() { ash.ClickButton("Path 1").AssertEphemeral().AssertContains("Ash has let go") })
	fx.GM().ClickButton("Path 1").AssertContains("as Briar", "Briar takes path 1")
}
