package bot_test

import (
	"strings"
	"sync"
	"testing"
)

const staleButtonText = "That moment has passed"

func TestButton_ConcurrentClicksApplyOnce(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	// A client does not resend a menu's current selection, so each click uses its own copy of the scene.
	scenes := []response{ash.RunCommand("/camp with:fire")}
	for range 3 {
		scenes = append(scenes, ash.RunCommand("/look"))
	}
	var clicks sync.WaitGroup
	for _, scene := range scenes {
		clicks.Go(func() { ash.ClickButtonOn(scene, "Torch") })
	}
	clicks.Wait()
	ash.RunCommand("/look").AssertContains("Enmity 6")
	if count := strings.Count(ash.RunCommand("/journal").Text(), "lights a torch"); count != 1 {
		t.Errorf("got %d torches in the journal, expected 1", count)
	}
}

func TestButton_StaleClickShowsCurrentScene(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	dayOne := ash.RunCommand("/look")
	fx.GM().RunCommand("/gm dawn days:2")
	fx.AssertUnchanged(func() {
		ash.ClickButtonOn(dayOne, "Campfire").AssertEphemeral().AssertContains(staleButtonText, "Day 3", "[Campfire")
	})
	ash.ClickButton("Campfire").AssertPublic().AssertContains("Day 4")
}

func TestButton_StaysValidWhileSceneIsUnchanged(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	scene := ash.RunCommand("/forage")
	fx.User("Briar").RunCommand("/join name:Briar intelligence:9 wisdom:9")
	fx.GM().RunCommand("/gm enmity set:3")
	fx.User("Briar").ClickButtonOn(scene, "A:").AssertPublic().AssertContains("The party goes")
}

func TestButton_AppliesOnceAfterRestart(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	scene := ash.ClickButton("Offend the Forest").AssertNotContains("Kill a Wolf")
	fx.RestartBot()
	ash.ClickButtonOn(scene, "Harm a tree").AssertContains("Enmity 1")
	fx.AssertUnchanged(func() { ash.ClickButtonOn(scene, "Harm a tree").AssertContains(staleButtonText) })
}

func TestButton_IsInvalidAfterCampaignDeletion(t *testing.T) {
	fx := newFixture(t, "Ash")
	ash, gm := fx.User("Ash"), fx.GM()
	scene := ash.RunCommand("/look")
	gm.RunCommand("/forest delete")
	gm.ClickButton("Delete it")
	ash.ClickButtonOn(scene, "Rest").AssertEphemeral().AssertContains("There is no campaign here")
	gm.ClickButton("Delete it").AssertEphemeral().AssertContains("There is no campaign here")

	gm.RunCommand("/forest create mode:classic")
	ash.RunCommand("/join name:Ash intelligence:12 wisdom:12")
	fx.AssertUnchanged(func() {
		ash.ClickButtonOn(scene, "Rest").AssertContains(staleButtonText)
		gm.ClickButton("Delete it").AssertContains(staleButtonText)
	})
}

func TestConfirmation_IsRequiredForMajorDeed(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	ash.AssertRejected("/deed what:wildfire", "Are you sure?", "enmity 0 + 20 = 20")
	fx.RestartBot()
	ash.ClickButton("Start a wildfire · enmity +20").AssertPublic().AssertContains("Ash starts a wildfire", "Enmity 20")

	fx.GM().RunCommand("/gm hunt do:start")
	ash.ClickButton("Offend")
	confirmation := ash.ClickButton("Kill a Wolf").AssertEphemeral().AssertContains("enmity 20 × 2 = 40")
	ash.ClickButtonOn(confirmation, "Kill a Wolf").AssertPublic().AssertContains("Enmity 40")
	fx.AssertUnchanged(func() { ash.ClickButtonOn(confirmation, "Kill a Wolf").AssertContains(staleButtonText) })
}

func TestConfirmation_ExpiresWhenSceneChanges(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	confirmation := fx.User("Ash").RunCommand("/deed what:wildfire")
	fx.User("Briar").RunCommand("/travel to:out")
	fx.AssertUnchanged(func() {
		fx.User("Ash").ClickButtonOn(confirmation, "Start a wildfire").AssertContains(staleButtonText)
	})
}

func TestInteraction_DuplicateIsAppliedOnce(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	ash.RunCommand("/deed what:fell-tree").Redeliver()
	ash.RunCommand("/deed what:harm-tree").AssertContains("Enmity 6")
}

func TestButton_AllowsGMAndRejectsNonPlayer(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	fx.AssertUnchanged(func() {
		fx.User("Lurker").ClickButton("Campfire").AssertEphemeral().AssertContains("You have no character")
	})
	fx.GM().ClickButton("Campfire").AssertContains("Greta, as Ash", "Day 2")
}

func TestConfirmation_AppliesOnceAtStatedCost(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	fx.GM().RunCommand("/gm fog")
	confirmation := ash.RunCommand("/moss").AssertContains("0 + 20")
	fx.GM().RunCommand("/gm enmity set:5")
	fx.AssertUnchanged(func() {
		confirmation = ash.ClickButtonOn(confirmation, "Eat").AssertEphemeral().AssertContains("5 + 20")
	})
	ash.ClickButtonOn(confirmation, "Eat").AssertContains("Enmity 25")
	fx.AssertUnchanged(func() { ash.ClickButtonOn(confirmation, "Eat").AssertContains(staleButtonText) })
}

func TestGMButton_IsValidAfterRollButNotAfterReplacement(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm := fx.GM()
	overview := gm.RunCommand("/gm screen")
	fx.User("Ash").RunCommand("/roll dice:d6")
	gm.ClickButtonOn(overview, "Dawn").AssertContains("Day 2")
	gm.RunCommand("/forest create mode:classic")
	gm.ClickButton("Replace it")
	fx.AssertUnchanged(func() { gm.ClickButtonOn(overview, "Hunt").AssertContains(staleButtonText) })
}

func TestDeed_PromptsForActorOnlyIfCostDiffers(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	ash.RunCommand("/join name:Wren intelligence:9 wisdom:9 kind:elf")
	ash.ClickButton("Torch").AssertEphemeral().AssertContains("For whom?")
	ash.ClickButton("Wren").AssertContains("pardoned")
	ash.ClickButton("Offend")
	ash.ClickButton("Fell a tree").AssertContains("Ash fells")
}
