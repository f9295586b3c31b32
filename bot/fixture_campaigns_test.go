package bot_test

import (
	"testing"
)

// newFixture returns a fixture with a campaign and, for each of players, a character outside the Deep with 24 paranoia.
func newFixture(t testing.TB, players ...string) *fixture {
	fx := newEmptyFixture(t)
	fx.GM().RunCommand("/forest create mode:classic size:medium seed:briar name:Harrow entrances:2")
	for _, name := range players {
		fx.User(name).RunCommand("/join name:" + name + " intelligence:12 wisdom:12").AssertContains("joins the party")
	}
	return fx
}

// newFixtureInDeep is like newFixture, but the party has entered the Deep without a light and has one move left.
func newFixtureInDeep(t testing.TB, players ...string) *fixture {
	fx := newFixture(t, players...)
	fx.User(players[0]).EnterDeep().AssertContains("1 move left")
	return fx
}

// newScheduledFixture is like newFixtureInDeep for Ash, with enmity 3 and a daily dawn at 08:00 London time.
func newScheduledFixture(t *testing.T) *fixture {
	fx := newFixtureInDeep(t, "Ash")
	fx.GM().RunCommand("/gm enmity set:3")
	fx.GM().RunCommand("/forest schedule at:8am zone:london").
		AssertContains("08:00 Europe/London, every day", "need a second player", "<t:1799740800:F>")
	return fx
}

// newPlayedFixture returns a fixture whose campaign uses most kinds of state, including an unresolved Fog.
func newPlayedFixture(t testing.TB) *fixture {
	fx := newFixtureInDeep(t, "Ash", "Briar", "Cole")
	for _, line := range []string{
		"/note text:Café “quoted” 🐺", "/roll dice:2d6", "/gm set who:Cole fate:slain",
		"/gm whisper who:Ash text:Soon. dawns:5", "/gm dawn",
		"/forest house-rules rule:wrong:lost", "/gm pith which:3 secret:Mine.", "/split who:Briar", "/stray as:Briar",
		"/gm fog who:Ash", "/forest schedule at:8 zone:utc",
	} {
		fx.GM().RunCommand(line)
	}
	return fx
}
