package bot_test

import (
	"slices"
	"testing"
)

func assertResolvesCharacters(t *testing.T, fx *fixture, namesByInput map[string]string) {
	t.Helper()
	for input, expected := range namesByInput {
		fx.GM().RunCommand("/character show as:"+input).AssertContains(expected, "Paranoia")
		if names, _ := fx.GM().RequestSuggestions("character show", "as", input); slices.Index(names, expected) != 0 {
			t.Errorf("%q: got suggestions %q, expected %q first", input, names, expected)
		}
	}
}

func TestCharacterLookup_AcceptsPlainSpellings(t *testing.T) {
	assertResolvesCharacters(t, newFixture(t, "Bjørn", "Łucja", "أحمد", "Ольга", "O’Neil"), map[string]string{
		"bjorn": "Bjørn", "luc": "Łucja", "احمد": "أحمد", "ahmed": "أحمد", "olga": "Ольга", "oneil": "O’Neil",
	})
}

func TestCharacterLookup_KeepsHomophonesDistinct(t *testing.T) {
	fx := newFixture(t, "李", "黎", "Bjørn", "Bjorn")
	assertResolvesCharacters(t, fx, map[string]string{"李": "李", "黎": "黎", "bjørn": "Bjørn", "bjorn": "Bjorn"})
	fx.GM().AssertRejected("/character show as:li", "could mean “李” or “黎”")
}

func TestPithLookup_AcceptsPlainSpellings(t *testing.T) {
	gm := newFixture(t).GM()
	for input, name := range map[string]string{"dong co": "Đồng Cỏ", "cafes end": "Café’s End"} {
		gm.RunCommand("/gm pith which:1 name:" + name)
		gm.RunCommand("/gm pith which:" + input).AssertContains(name)
	}
}

func TestSplit_AcceptsPlainSpellingOfNameWithComma(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Bjørn, Łucja's Son", "Łucja")
	fx.GM().RunCommand("/split as:Ash who:bjorn, lucjas son")
	characters := fx.Campaign().Characters
	if ash := characters[0].Group; characters[1].Group == ash || characters[2].Group != ash {
		t.Errorf("got groups %d, %d and %d, expected only the second character to leave",
			ash, characters[1].Group, characters[2].Group)
	}
}

func TestNames_DropCustomEmojiCodes(t *testing.T) {
	const code = "<:oak:123456789012345678>"
	fx := newEmptyFixture(t)
	gm, tam := fx.GM(), fx.User("Tam")
	gm.RunCommandWithFile("/forest create mode:classic name:Harrow "+code+" places:",
		[]byte("Name,Place\n"+code+" Mercy,A well\n"))
	tam.RunCommand("/join intelligence:12 wisdom:12 name:" + code + " Tam").
		AssertContains("Tam").AssertNotContains(":oak:")
	tam.RunCommand("/character show as:" + code + " Tam").AssertContains("Paranoia")
	fx.User("Ann").AssertRejected("/join intelligence:12 wisdom:12 name:Tam "+code, "already in the party")
	tam.RunCommand("/character edit name:Tam Lin" + code)
	gm.RunCommand("/gm pith which:1 name:" + code + " Old Oak")

	c := fx.Campaign()
	customPlace := c.Forest.Places[len(c.Forest.Places)-1]
	got := []string{c.Forest.Name, c.Characters[0].Name, c.Forest.Pith(1).Name, customPlace.Name}
	if expected := []string{"Harrow", "Tam Lin", "Old Oak", "Mercy"}; !slices.Equal(got, expected) {
		t.Errorf("got names %q, expected %q", got, expected)
	}
}
