package bot_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestMoss_QuestionIsVisibleOnlyToActorAndGM(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	ash := fx.User("Ash")
	ash.AssertRejected("/moss question:Where is my sister?", "enmity 0 + 20 = 20")
	ash.ClickButton("Eat the moss").AssertContains("Ash eats the moss", "For you alone", "Where is my sister?", "leads to")
	fx.AssertNeverPublic("my sister", "leads to")
	ash.RunCommand("/journal").AssertContains("my sister").AssertNotContains("For you alone")
	fx.User("Briar").RunCommand("/journal").AssertNotContains("my sister")
	fx.GM().RunCommand("/journal").AssertNotContains("my sister")
	fx.GM().RunCommand("/gm journal").AssertContains("my sister")
}

func TestVision_IsDeliveredOnceByListenButton(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	briar := fx.User("Briar")
	fx.GM().RunCommand("/gm set who:Briar paranoia:9").AssertPublic().AssertContains("[Listen, Briar]")
	fx.User("Ash").ClickButton("Listen").AssertEphemeral().AssertContains("Nothing speaks to you")
	fx.RestartBot()
	briar.ClickButton("Listen").AssertEphemeral().AssertContains("For you alone", "Briar:").
		AssertNotContains("true", "false")
	briar.ClickButton("Listen").AssertContains("Nothing speaks to you")
	fx.GM().RunCommand("/gm screen").AssertContains("What Briar saw is true")
}

func TestWhisper_IsDeliveredWithNextInteraction(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash, gm := fx.User("Ash"), fx.GM()
	gm.RunCommand("/gm whisper who:Ash dawns:1 text:The well is lying.").AssertEphemeral().
		AssertContains("At the dawn of day 2")
	gm.RunCommand("/gm whisper who:Ash text:Never mind.").AssertContains("Something is whispering to Ash")
	gm.RunCommand("/gm undo")
	ash.RunCommand("/party").AssertNotContains("The well", "Never mind")
	gm.RunCommand("/gm dawn")
	ash.RunCommand("/party").AssertEphemeral().AssertContains("The well is lying.")
	ash.RunCommand("/journal day:1").AssertNotContains("Never mind")
	fx.AssertNeverPublic("The well", "Never mind")
}

func TestPithSecret_IsVisibleAndEditableOnlyByGM(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm, currentPith := fx.GM(), fx.Campaign().Groups[0].Pith
	fx.User("Ash").ClickButton("Secret").AssertEphemeral().AssertContains("Only this campaign's GM")
	gm.ClickButton("Secret").AssertEphemeral().AssertContains(fx.Campaign().Forest.Pith(currentPith).Secret)
	gm.ClickButton("Rewrite").SubmitModal(map[string]string{"secret": "The mat bites."}).AssertEphemeral()
	gm.ClickButton("Secret").AssertContains("The mat bites.")
	gm.RunCommand(fmt.Sprintf("/gm pith which:%d name:Doormat faction:the ants secret:Ants, too.", currentPith)).
		AssertContains("The Forest shifts around Ash", "Ruled by the Ants")
	fx.AssertNeverPublic("The mat bites", "Ants, too")
}

func TestObjectives_AppearAsMilestonesAndInChronicle(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm, f := fx.GM(), fx.Campaign().Forest
	gm.RunCommand(fmt.Sprint("/gm move who:Ash to:", f.Rumour.Pith)).AssertContains("The rumour was true", f.Rumour.Found)
	gm.RunCommand(fmt.Sprint("/gm pith which:", f.Want.Pith)).AssertEphemeral()
	gm.ClickButton("The want is met").AssertPublic().AssertContains("The Forest has what it wanted", f.Want.Found)
	fx.User("Ash").RunCommand("/journal")
	page := string(fx.User("Ash").ClickButton("Chronicle").FirstAttachment())
	if !strings.Contains(page, "finds what the rumour spoke of") || !strings.Contains(page, "want is met") {
		t.Error("got a chronicle without the rumour or the want milestone, expected both")
	}
}

func TestListen_DeliversEverySecretWithDayAndPlace(t *testing.T) {
	fx := newFixture(t, "Ash", "Briar")
	ash, gm := fx.User("Ash"), fx.GM()
	gm.RunCommand("/gm whisper who:Ash text:Before you go.")
	fx.User("Briar").EnterDeep()
	gm.RunCommand("/gm dawn")
	gm.RunCommand("/gm whisper who:Ash text:Taken back.")
	gm.RunCommand("/gm undo")
	gm.RunCommand("/gm whisper who:Briar text:For Briar.")
	for n := range 26 {
		gm.RunCommand(fmt.Sprintf("/gm whisper who:Ash text:Hush %d.", n))
	}
	place := fx.Campaign().Forest.Pith(fx.Campaign().Groups[0].Pith).Name

	ash.RunCommand("/listen").AssertEphemeral().AssertContains(
		"Day 1 · Outside Harrow\nAsh hears: Before you go.",
		"Day 2 · "+place+"\nAsh hears: Hush 0.", "Hush 23.", "[Listen]",
	).AssertNotContains("Hush 24.", "Taken back", "For Briar")
	ash.ClickButton("Listen").AssertContains("Hush 24.", "Hush 25.").AssertNotContains("Hush 23.", "[Listen]")
	ash.RunCommand("/listen").AssertContains("Nothing speaks to you")
	ash.RunCommand("/journal day:1").AssertContains("Before you go.")
	fx.User("Briar").RunCommand("/listen").AssertContains("For Briar.").AssertNotContains("Hush")
}

func TestListen_DeliversSecretWrittenAfterUndoRewoundTheDay(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	for _, line := range []string{
		"/gm dawn", "/gm whisper who:Ash text:Day two.", "/gm undo", "/gm undo", "/gm whisper who:Ash text:Day one.",
	} {
		fx.GM().RunCommand(line)
	}
	fx.User("Ash").RunCommand("/listen").AssertContains("Day one.").AssertNotContains("Day two.")
}

func TestImport_KeepsUndeliveredSecrets(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	gm, ash, other := fx.GM(), fx.User("Ash"), fx.guild.EnsureChannel("other")
	gm.RunCommand("/gm whisper who:Ash text:Heard.")
	ash.RunCommand("/listen")
	gm.RunCommand("/gm whisper who:Ash text:Waiting.")
	gm.InChannel(other).RunCommandWithFile(importCommand, gm.RunCommand("/forest export").FirstAttachment())
	ash.InChannel(other).RunCommand("/listen").AssertContains("Waiting.").AssertNotContains("Heard.")

	trimmed := gm.RunCommand("/forest export journal:false").ParseExport()
	if secrets := trimmed.UndeliveredSecrets; len(secrets) != 1 || len(trimmed.Journal) != 1 {
		t.Errorf("got secrets %v and journal %v, expected only the undelivered one", secrets, trimmed.Journal)
	}
}

func TestChronicle_HoldsOwnSecretsOnlyOnRequest(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	fx.GM().RunCommand("/gm whisper who:Ash text:The stag remembers")
	for line, expected := range map[string]bool{
		"/journal download:true": false, "/journal download:true secrets:true": true,
	} {
		if got := strings.Contains(
			string(fx.User("Ash").RunCommand(line).FirstAttachment()),
			"The stag remembers",
		); got != expected {
			t.Errorf("%s: got secret included = %t, expected %t", line, got, expected)
		}
	}
}
