package bot_test

import "testing"

func TestGMPith_PlaceChangeKeepsUploadedSecret(t *testing.T) {
	fx := newEmptyFixture(t)
	gm := fx.GM()
	gm.RunCommandWithFile("/forest create mode:classic seed:briar places:",
		[]byte("Name,Place,Secret\nMercy,A well,It coughs.\n"))
	gm.RunCommand("/gm pith which:Mercy").AssertContains("A well", "It coughs.")
	gm.RunCommand("/gm pith which:Mercy place:none").AssertContains("It coughs.").AssertNotContains("A well")
	fx.RestartBot()
	gm.RunCommand("/gm pith which:Mercy place:56").AssertContains("It coughs.")
}
