package bot_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestInput_RejectsIllegalActionsWithHint(t *testing.T) {
	fx := newFixture(t, "Ash")
	ash := fx.User("Ash")
	ash.AssertRejected("/travel to:out", "You are there already")
	ash.AssertRejected("/forage", "/travel into the Deep first")
	ash.AssertRejected("/light with:none", "No light is lit")
	ash.AssertRejected("/travel to:Narnia", "no way or place called “Narnia”", "/look")
	ash.AssertRejected("/travel", "Which way?")
	ash.AssertRejected("/forage as:Zed", "Nobody in the party is called “Zed”")
	ash.AssertRejected("/join name:ASH intelligence:9 wisdom:9", "Ash is already in the party")
	ash.EnterDeep()
	ash.RunCommand("/travel to:a")
	ash.AssertRejected("/travel to:a", "no moves left", "/camp")
}

func TestTravel_RejectsUnseenPithLikeNonexistentPith(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash, f := fx.User("Ash"), fx.Campaign().Forest
	library := f.Pith(f.FindLibrary())
	for input, nonexistent := range map[string]string{
		library.Name: "Atlantis", fmt.Sprint("#", int(library.ID)): "#999", fmt.Sprint(int(library.ID)): "999",
	} {
		expected := strings.ReplaceAll(ash.RunCommand("/travel to:"+nonexistent).Text(), nonexistent, input)
		ash.AssertRejected("/travel to:"+input, "You know of no", expected)
		if names, _ := ash.RequestSuggestions("travel", "to", input); len(names) > 0 {
			t.Errorf("%q: got suggestions %v, expected none", input, names)
		}
	}
}

func TestTravel_ResolvesDestinationVariants(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash, c := fx.User("Ash"), fx.Campaign()
	entrance, exit := c.Forest.Pith(c.Groups[0].Pith), c.Forest.ListExits(c.Groups[0].Pith)[0]
	labels, _ := ash.RequestSuggestions("travel", "to", "")
	outboundInputs := []string{"a", " A ", labels[0], exit.Bearing.Abbreviation(), strings.ToUpper(exit.Bearing.String())}
	returnInputs := []string{
		entrance.Name, strings.ToLower(entrance.Name), entrance.Name[:len(entrance.Name)-1], fmt.Sprint(int(entrance.ID)),
		"＃" + fmt.Sprint(int(entrance.ID)),
	}
	for i := range outboundInputs {
		ash.RunCommand("/travel to:" + outboundInputs[i]).AssertPublic().AssertContains(c.Forest.Pith(exit.To).Name)
		ash.RunCommand("/camp with:fire")
		fx.GM().RunCommand("/gm enmity set:0")
		ash.RunCommand("/travel to:"+returnInputs[i]).AssertContains("Ash returns", "to "+entrance.Name)
	}
}

func TestInput_ResolvesCharacterNameVariants(t *testing.T) {
	fx := newFixture(t, "Mage's Cat", "Zoë", "Zoltan", "Ann", "Anna")
	for input, name := range map[string]string{
		"mage’s cat": "Mage's Cat", "CAT": "Mage's Cat", "zoe": "Zoë", "ann": "Ann", "Ｚｏｌ": "Zoltan",
	} {
		if title := fx.GM().RunCommand("/character show as:" + input).Messages()[0].Embeds[0].Title; title != name {
			t.Errorf("%q: got %q, expected %q", input, title, name)
		}
	}
	fx.GM().AssertRejected("/character show as:zo", "could mean “Zoë” or “Zoltan”")
	if names, _ := fx.User("Ann").RequestSuggestions("camp", "as", ""); !slices.Equal(names, []string{"Ann"}) {
		t.Errorf("got suggestions %v, expected only Ann", names)
	}
}

func TestModal_IsValidatedLikeCommand(t *testing.T) {
	fx := newFixture(t)
	ash := fx.User("Ash")
	for expected, fields := range map[string]map[string]string{
		"intelligence must be a whole number from 1 to 99, and “lots”": {"intelligence": "lots"},
		"from 1 to 99, and “1 2”":                                      {"wisdom": "1 2"},
		"from 1 to 99, and “0”":                                        {"wisdom": "0"},
		"from 1 to 99, and “999999999999999999999999999999”":           {"wisdom": strings.Repeat("9", 30)},
		"at most 60 characters long, and that is 61":                   {"name": strings.Repeat("🐺", 61)},
		"Give name a value":                                            {"name": "\u202e\u200b"},
	} {
		fx.AssertUnchanged(func() { ash.ClickButton("Join").SubmitModal(fields).AssertEphemeral().AssertContains(expected) })
	}
	ash.ClickButton("Join").SubmitModal(map[string]string{"intelligence": " １２ ", "wisdom": "+8", "kind": "druid"}).
		AssertContains("druid", "20 of 20")
	for choice, kind := range map[string]string{"Neither: a mortal": "mortal", "An elf": "elf", "A druid": "druid"} {
		ash.ClickButton("Join").SubmitModal(map[string]string{"name": kind, "kind": choice}).
			AssertContains("joins the party. " + kind)
	}
}

func TestInput_EscapesMarkdownInNames(t *testing.T) {
	fx := newFixture(t)
	for name, escaped := range map[string]string{
		"**Ash": `\*\*Ash`, "||Moss||": `\|\|Moss\|\|`, "# Big": `\# Big`, "1. Fen": `1\. Fen`, "/look": `\/look`,
		"``` @everyone": "\\`\\`\\` \\@everyone", "<@&123>": `\<\@&123\>`,
		"[x](https://a.example)": `\[x\](https:\/\/a.example)`,
	} {
		joined := fx.User("Ash").RunCommand("/join intelligence:9 wisdom:9 name:" + name)
		embed := joined.Messages()[0].Embeds[0]
		if !strings.Contains(embed.Description, escaped+" joins") ||
			embed.Author.Name != "Ash, as "+name || joined.MentionedUserIDs() != nil {
			t.Errorf(
				"%q: got text %q, author %q and mentions %v, expected escaped text and no mentions", name, embed.Description,
				embed.Author.Name, joined.MentionedUserIDs(),
			)
		}
	}
}

func TestMessages_PaginateFortyLongNames(t *testing.T) {
	fx := newFixture(t)
	ash := fx.User("Ash")
	var names []string
	for i := range 40 {
		names = append(names, fmt.Sprintf("%02d", i)+strings.Repeat([]string{"*", "🐺"}[i%2], 58))
		ash.ClickButton("Join").SubmitModal(map[string]string{"name": names[i]})
	}
	ash.AssertRejected("/join intelligence:12 wisdom:12 name:One more", "at most 40 living")
	ash.EnterDeep().AssertContains(names...)
	ash.RunCommand("/camp with:no-fire").AssertPublic().AssertContains(names...).AssertContains("[Campfire")
	ash.RunCommand("/look").AssertEphemeral().AssertContains(names...)
	ash.RunCommand("/party").AssertEphemeral().AssertContains(names...)
	ash.RunCommand("/odds").AssertEphemeral().AssertContains(names...)
	fx.GM().RunCommand("/gm fog").AssertContains(names...)
	for i := range 39 {
		ash.RunCommand(fmt.Sprintf("/fog grip do:loose as:#%d", i+1))
	}
	ash.RunCommand("/fog path number:1").AssertPublic().AssertContains(names...).AssertContains("It destroys", "[I win]")
	ash.ClickButton("I'm dragged").AssertEphemeral().AssertContains("For whom?", names[39][:20])
	fx.GM().RunCommand("/gm screen").AssertEphemeral()
	fx.GM().RunCommand("/gm fog do:lift")
	if suggestions, _ := ash.RequestSuggestions("camp", "as", ""); len(suggestions) != 25 {
		t.Errorf("got %d suggestions, expected 25", len(suggestions))
	}
	_, last := ash.RequestSuggestions("camp", "as", "39")
	ash.RunCommand("/light with:torch as:" + last[0]).AssertContains(names[39] + " lights")
}

func TestScene_ShowsTwelveEntrancesAsMenu(t *testing.T) {
	fx := newEmptyFixture(t)
	fx.GM().RunCommand("/forest create mode:classic size:massive entrances:12")
	menu := fx.User("Ash").RunCommand("/join name:Ash intelligence:12 wisdom:12").Messages()[0].Menus()[0]
	fx.User("Ash").ClickButton(menu.Options[11].Label).AssertContains("steps into the Deep")
}

type rollerFunc func(sides int) int

func (f rollerFunc) Roll(sides int) int { return f(sides) }

func TestHandle_LogsPanicAndRepliesWithError(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	fx.roller = rollerFunc(func(int) int { panic("injected roller panic") })
	fx.User("Ash").AssertRejected("/camp with:fire", "Sorry, something went wrong")
	if !strings.Contains(fx.log.String(), "injected roller panic") {
		t.Error("expected the log to contain the panic value")
	}
	fx.roller = &fx.scriptedDice
	fx.User("Ash").RunCommand("/camp with:fire").AssertContains("Day 2", "Enmity 5")
}

func TestHandle_DefersSlowActionAndSendsFollowUp(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	for day, action := range []func() response{
		func() response { return ash.RunCommand("/camp with:fire") },
		func() response { return ash.ClickButton("Campfire") },
	} {
		time.AfterFunc(3200*time.Millisecond, fx.store.LockCampaign(fx.channel.ID))
		ash.RunCommand("/party") // read-only commands do not wait for the lock
		action()
		visible := fx.channel.ListVisibleMessages(fx.User("Lurker").Member)
		if text := visible[len(visible)-1].Text(); !strings.Contains(text, fmt.Sprint("Day ", day+2)) {
			t.Fatalf("got last message %q, expected day %d", text, day+2)
		}
	}
}

func TestHandle_LogsReplyFailureWithoutToken(t *testing.T) {
	fx := newFixture(t)
	var token string
	fx.discord.InterceptREST(func(w http.ResponseWriter, r *http.Request) bool {
		if _, after, isFollowUp := strings.Cut(r.URL.Path, "/webhooks/"); isFollowUp {
			token = strings.Split(after, "/")[1]
			http.Error(w, r.URL.String(), http.StatusNotFound)
		}
		return token != "" && strings.Contains(r.URL.Path, token)
	})
	fx.GM().RunCommand("/forest export") // a file is sent through the interaction's webhook
	fx.RestartBot()
	log := fx.log.String()
	if !strings.Contains(log, "reply failed") ||
		strings.Contains(log, token) || strings.Contains(log, fx.discord.Token()) {
		t.Error("expected the log to contain the failure and no token")
	}
}
