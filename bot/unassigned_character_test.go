package bot_test

import "testing"

// newUnassignedFixture returns a fixture in the Deep in which the character Ash has no player.
func newUnassignedFixture(t *testing.T) *fixture {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	fx.User("Ash").RunCommand("/character forget")
	fx.User("Ash").ClickButton("Forget")
	fx.User("Cole") // joins the server
	return fx
}

func TestWhisper_ReachesNextPlayerOfUnassignedCharacter(t *testing.T) {
	fx := newUnassignedFixture(t)
	gm, cole := fx.GM(), fx.User("Cole")
	gm.RunCommand("/gm whisper who:Ash text:Look up.").AssertContains("Whoever plays them next will hear")
	gm.RunCommand("/gm whisper who:Ash text:Look down. dawns:1")
	gm.RunCommand("/gm dawn")
	gm.RunCommand("/gm set who:Ash player:@Cole")
	cole.RunCommand("/listen").AssertEphemeral().AssertContains("Ash hears: Look up.", "Ash hears: Look down.")
	fx.AssertNeverPublic("Look up.", "Look down.")
}

func TestVision_ReachesNextPlayerOfUnassignedCharacter(t *testing.T) {
	fx := newUnassignedFixture(t)
	fx.GM().RunCommand("/gm set who:Ash paranoia:9")
	fx.GM().RunCommand("/gm set who:Ash player:@Cole")
	fx.User("Cole").RunCommand("/listen").AssertContains("For you alone", "Ash: ")
}
