package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestUndo_Reverts100ActionsAfterRestart(t *testing.T) {
	fx := newFixture(t, "Ash")
	gm := fx.GM()
	for range 130 {
		gm.RunCommand("/gm enmity change:1")
	}
	fx.RestartBot()
	for range 99 {
		gm.RunCommand("/gm undo")
	}
	gm.RunCommand("/gm undo").AssertPublic().AssertContains("takes back the last action", "enmity 30 → 31", "Enmity 30")
}

func TestUndo_KeepsNotesGMsAndScheduleAndInvalidatesButtons(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash, gm := fx.User("Ash"), fx.GM()
	dayOne := ash.RunCommand("/look")
	ash.RunCommand("/camp with:fire")
	ash.RunCommand("/note text:Warm at last.")
	gm.RunCommand("/forest gm add:@Ash")
	gm.RunCommand("/forest schedule at:8 zone:utc")
	ash.RunCommand("/gm undo").AssertContains("Undone: Ash camps", "Day 1", "Next dawn")
	fx.AssertUnchanged(func() { ash.ClickButtonOn(dayOne, "Campfire").AssertContains(staleButtonText) })
	ash.RunCommand("/journal").AssertContains("~~Ash camps", "takes back")
	page := string(ash.RunCommand("/journal download:true").FirstAttachment())
	if !strings.Contains(page, "Warm at last") || strings.Contains(page, "keep to their dens") {
		t.Error("expected the chronicle to contain the note and to omit the undone night")
	}
}

func TestUndo_RevertsForestEditAndStopsAtCreation(t *testing.T) {
	fx := newFixture(t)
	gm, originalName := fx.GM(), fx.Campaign().Forest.Piths[0].Name
	gm.RunCommand("/gm pith which:1 name:Nowhere")
	fx.RestartBot()
	gm.RunCommand("/gm undo").AssertEphemeral().AssertContains("Undone: Pith 1, Nowhere")
	fx.AssertNeverPublic("Nowhere")
	fx.RestartBot()
	gm.RunCommand("/gm pith which:1").AssertContains(originalName)
	gm.AssertRejected("/gm undo", "nothing more to undo")
}

func TestGMScreen_ButtonsApplyOnce(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm := fx.GM()
	overview := gm.RunCommand("/gm screen").AssertEphemeral().
		AssertContains(fx.Campaign().Forest.Want.Text, "outer layer", "Seed briar")
	gm.ClickButtonOn(overview, "Dawn").AssertPublic().AssertContains("Day 2")
	fx.AssertUnchanged(func() { gm.ClickButtonOn(overview, "Dawn").AssertContains(staleButtonText, "Behind the screen") })
	gm.ClickButton("Undo").AssertContains("Day 1")
	gm.ClickButtonOn(overview, "Hunt").AssertContains("The Wolves are hunting")
	gm.ClickButtonOn(overview, "Fog").AssertContains("It confuses")
	gm.ClickButtonOn(overview, "Refresh").AssertContains("The right path is 1 of 4")
	gm.ClickButton("Lift the Fog").AssertContains("The Fog lifts")
}

func TestForestEdit_AppliesValidEditsAndRejectsInvalid(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm, f, currentPith := fx.GM(), fx.Campaign().Forest, fx.Campaign().Groups[0].Pith
	gm.AssertRejected(fmt.Sprintf("/gm pith which:%d do:remove", currentPith), "Ash stands in")
	gm.AssertRejected(fmt.Sprintf("/gm pith which:%d do:remove", f.FindLibrary()), "Library")
	gm.RunCommand(fmt.Sprintf("/gm pith which:%d do:add-beside secret:It is hollow.", f.Want.Pith)).AssertEphemeral().
		AssertContains("(41)", "It is hollow.")
	gm.AssertRejected(fmt.Sprintf("/gm path from:41 to:%d type:none", f.Want.Pith), "cut off")
	gm.RunCommand("/gm pith which:41 name:Cellar place:clearing").AssertEphemeral().AssertContains("Cellar")
	gm.RunCommand(fmt.Sprintf("/gm path from:%d to:cellar type:rootway", currentPith)).
		AssertContains("Cellar are joined", "The Forest shifts", "Rootway,")
	gm.RunCommand("/gm pith which:cellar").AssertContains("Rootway to").AssertNotContains("rootway leads nowhere")
	fx.AssertNeverPublic("Cellar", "cellar")
	fx.User("Ash").RunCommand("/travel to:rootway").AssertContains("Cellar", "A clearing")
	gm.RunCommand("/gm atlas").AssertEphemeral()
}

func TestTravel_CapsSuggestionsAndAcceptsUnlistedPith(t *testing.T) {
	fx := newEmptyFixture(t)
	gm, ash := fx.GM(), fx.User("Ash")
	gm.RunCommand("/forest create mode:classic size:massive entrances:1 seed:oak")
	gm.RunCommand("/map").AssertEphemeral()
	ash.RunCommand("/join name:Ash intelligence:12 wisdom:12")
	piths := fx.Campaign().Forest.Piths
	for _, p := range piths {
		gm.RunCommand(fmt.Sprint("/gm reveal which:", p.ID))
		suggestions, _ := ash.RequestSuggestions("travel", "to", "")
		if expected := min(len(fx.Campaign().View().ListKnownPiths()), 25); len(suggestions) != expected {
			t.Fatalf("got %d suggestions, expected %d", len(suggestions), expected)
		}
	}
	ash.RunCommand("/travel to:" + piths[149].Name).AssertContains("steps into the Deep")
	ash.ClickButton("Map").AssertEphemeral().AssertContains("[The whole map]")
	ash.ClickButton("The whole map").AssertNotContains("[The whole map]")
}

func TestGMRoles_AddRemoveAndTransferPublicly(t *testing.T) {
	fx := newFixture(t, "Ash", "Briar")
	gm, ash := fx.GM(), fx.User("Ash")
	manager := testUser{fx, fx.guild.EnsureMember("Maud", discordgo.PermissionManageChannels), fx.channel}
	ash.AssertRejected("/forest gm add:@Ash", "Manage Channels")
	gm.AssertRejected("/forest gm remove:@Greta", "needs a GM")
	manager.AssertRejected("/gm screen", "Only this campaign's GM")
	manager.RunCommand("/forest gm hand-over:@Ash").AssertPublic().AssertContains("Maud changes who runs the game", ash.ID)
	gm.AssertRejected("/gm screen", "Only this campaign's GM")
	ash.RunCommand("/forest gm add:@Greta remove:@Ash").AssertPublic()
	gm.RunCommand("/gm screen").AssertContains("Behind the screen")
}

func TestGMOverride_UnblocksGroupOfAbsentPlayer(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar", "Cole")
	gm, ash := fx.GM(), fx.User("Ash")
	ash.RunCommand("/split who:Briar, Cole")
	ash.RunCommand("/camp with:fire").AssertContains("Night waits for Briar's group")
	gm.RunCommand("/character retire as:Cole")
	gm.RunCommand("/gm set who:Briar player:@Ash")
	ash.RunCommand("/camp with:fire as:Briar").AssertContains("Day 2")
	gm.RunCommand("/gm set who:cole fate:alive").AssertContains("Cole 23/24")
}

func TestForestEdit_SuggestsCurrentPithAndUndoNamesEdit(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm, currentPith := fx.GM(), fx.Campaign().Groups[0].Pith
	if _, piths := gm.RequestSuggestions("gm pith", "which", ""); piths[0] != fmt.Sprint("#", currentPith) {
		t.Errorf("got first suggestion %s, expected #%d", piths[0], currentPith)
	}
	gm.RunCommand(fmt.Sprintf("/gm pith which:%d name:Nowhere", currentPith))
	gm.RunCommand("/gm undo").AssertContains("Undone: The Forest shifts", "Nowhere, is rewritten")
}

func TestPithSecret_HidesRouteIfGMHasCharacterThere(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm, c := fx.GM(), fx.Campaign()
	neighbourName := c.Forest.Pith(c.Forest.ListExits(c.Groups[0].Pith)[0].To).Name
	gm.ClickButton("Secret").AssertContains("the rumour is", "from the Library", neighbourName)
	gm.RunCommand("/join name:Moth intelligence:9 wisdom:9")
	gm.ClickButton("Secret").AssertContains(c.Forest.Pith(c.Groups[0].Pith).Secret).
		AssertNotContains("the rumour is", "from the Library", neighbourName)
}

func TestWolfFight_OffersDeathsAndRequiresDawnConfirmation(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	gm := fx.GM()
	gm.RunCommand("/gm hunt do:find")
	gm.AssertRejected("/gm dawn", "The fight with the Wolves is not over")
	gm.ClickButton("Secret").AssertContains("take 2")
	gm.ClickButton("Briar dies").AssertPublic().AssertContains("Briar is slain")
}
