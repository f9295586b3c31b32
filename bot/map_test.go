package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/forest"
)

var exitLetterPattern = regexp.MustCompile(`\([A-Z]\)`)

// assertLettersOnlyExitsOf asserts that the alt text of the map in reply has a letter for each exit of pithID, and no
// other letters.
func assertLettersOnlyExitsOf(t *testing.T, fx *fixture, reply response, pithID forest.PithID) {
	t.Helper()
	f, altText := fx.Campaign().Forest, reply.Messages()[0].Files[0].AltText
	_, description, _ := strings.Cut(altText, fmt.Sprintf("%s (%d): ", f.Pith(pithID).Name, pithID))
	description, _, _ = strings.Cut(description, ".")
	exits := f.ListExits(pithID)
	for i := range exits {
		if expected := "(" + rules.FormatExitLetter(i) + ")"; !strings.Contains(description, expected) {
			t.Errorf("got exits %q, expected them to contain %s", description, expected)
		}
	}
	if got := len(exitLetterPattern.FindAllString(altText, -1)); got != len(exits) {
		t.Errorf("got %d letters in %q, expected %d", got, altText, len(exits))
	}
}

func TestMap_LettersOnlyExitsOfOwnGroup(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	ash, briar := fx.User("Ash"), fx.User("Briar")
	briar.RunCommand("/split who:Briar")
	briar.RunCommand("/travel to:A")
	ashPith, briarPith := fx.Campaign().Groups[0].Pith, fx.Campaign().Groups[1].Pith
	if ashPith == briarPith {
		t.Fatalf("got both groups at pith %d, expected different piths", ashPith)
	}
	assertLettersOnlyExitsOf(t, fx, ash.RunCommand("/map"), ashPith)
	assertLettersOnlyExitsOf(t, fx, briar.RunCommand("/map"), briarPith)
	assertLettersOnlyExitsOf(t, fx, fx.GM().RunCommand("/map as:Briar"), briarPith)
	assertLettersOnlyExitsOf(t, fx, fx.GM().ClickButton("The whole map"), briarPith)
	ash.AssertRejected("/map as:Briar", "Briar")
}

func TestMap_ListsNamesMissingFromImage(t *testing.T) {
	fx := newFixtureInDeep(t, "霧雨", "محمد")
	gm := fx.GM()
	fx.User("محمد").RunCommand("/split who:محمد")
	pithID := fx.Campaign().Groups[0].Pith
	gm.RunCommand(fmt.Sprintf("/gm pith which:%d name:Wolf Den 🐺", pithID))
	gm.RunCommand("/map").AssertContains("Group 1 is 霧雨", "Group 2 is محمد").AssertNotContains("Shown by number")
	gm.RunCommand(fmt.Sprintf("/gm pith which:%d name:黒い森", pithID))
	gm.RunCommand("/map").AssertContains(fmt.Sprintf("Shown by number alone: %d 黒い森", pithID))
}

func TestMap_ShowsOwnLevelAndOffersOnlyKnownLevels(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash, gm := fx.User("Ash"), fx.GM()
	gm.RunCommand("/forest house-rules mode:living")
	ash.RunCommand("/map").AssertNotContains("[The canopy]", "[The rootways]")

	gm.RunCommand("/gm move who:Ash to:" + fx.Campaign().Forest.Levels.Canopy.Piths[0].Name)
	canopy := ash.RunCommand("/map").AssertContains("Harrow · The canopy", "[The floor]").AssertNotContains("rootways")
	floor := ash.ClickButtonOn(canopy, "The floor").AssertContains("[The canopy]").AssertNotContains("· The canopy")
	ash.ClickButtonOn(floor, "The canopy").AssertContains("Harrow · The canopy")

	gm.RunCommand("/gm atlas").AssertEphemeral().
		AssertContains("Harrow · The canopy", "Harrow · The rootways", "The region")
}
