package bot_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"forestdeep/bot/fakediscord"
	"forestdeep/bot/fakediscord/discordtest"
	"forestdeep/rules"
	"forestdeep/rules/dice"
	"forestdeep/rules/forest"
)

func (fx *fixture) listPublicMessages() []fakediscord.Message {
	return fx.channel.ListVisibleMessages(fx.guild.EnsureMember("Onlooker", 0))
}

func (fx *fixture) getNewestCard() fakediscord.Message {
	cards := slices.DeleteFunc(fx.listPublicMessages(), func(m fakediscord.Message) bool { return len(m.Embeds) == 0 })
	return cards[len(cards)-1]
}

// assertNewMessages fails the test unless action adds expected public messages.
func (fx *fixture) assertNewMessages(expected int, action func()) {
	fx.Helper()
	before := len(fx.listPublicMessages())
	action()
	if got := len(fx.listPublicMessages()) - before; got != expected {
		fx.Fatalf("got %d new public messages, expected %d", got, expected)
	}
}

// waitForRetirements waits until only the opening card and one other have a button that acts on the game.
func (fx *fixture) waitForRetirements() {
	fx.Helper()
	fx.WaitUntil("2 cards have controls", func() bool {
		isInert := func(m fakediscord.Message) bool { return len(m.Rows) == 0 || m.Buttons()[0].Label == "Chronicle" }
		return len(slices.DeleteFunc(fx.listPublicMessages(), isInert)) == 2
	})
}

func (fx *fixture) waitForNewestCard(texts ...string) {
	fx.Helper()
	fx.WaitUntil(fmt.Sprintf("the newest card shows %q", texts), func() bool {
		card := fx.getNewestCard()
		isMissing := func(text string) bool { return !strings.Contains(renderPlainText(card), text) }
		return len(card.Rows) > 0 && !slices.ContainsFunc(texts, isMissing) && len(must(fx.store.ListOutbox())) == 0
	})
}

func TestCard_IsEditedWithinItsSceneAndRetiredAfterIt(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	fx.waitForRetirements() // a restart drops the retirements that are still queued
	fx.assertNewMessages(0, func() {
		ash.ClickButton("Torch")
		fx.RestartBot()
		ash.ClickButton("Forage")
		fx.User("Briar").ClickButton("Join").SubmitModal(nil)
	})
	fx.waitForNewestCard("steps into the Deep", "lights a torch", "Ash finds", "Briar joins", "Enmity 1")
	fx.assertNewMessages(1, func() { ash.ClickButton("A:") })
	fx.waitForRetirements()
	if count := fx.CountPosts(fx.channel, "lights a torch"); count != 1 {
		t.Errorf("got %d cards with the torch, expected the retired one", count)
	}
	if count := fx.CountPosts(fx.channel, "🧠"); count != 1 {
		t.Errorf("got %d cards with the party's status, expected only the live one", count)
	}
}

func TestTypedCommand_AnswersPrivatelyOrRepostsAnOldCard(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	fx.assertNewMessages(0, func() {
		answer := ash.RunCommand("/light with:torch").Interaction.Messages()[0]
		if !answer.Ephemeral || !strings.Contains(answer.Text(), "lights a torch") {
			t.Errorf("got %q with ephemeral %t, expected the event in private", answer.Text(), answer.Ephemeral)
		}
		fx.AdvanceClock(time.Hour)
		ash.RunCommand("/forage") // the card is old, but still last
	})
	ash.RunCommand("/note text:Hm")
	fx.assertNewMessages(1, func() { ash.RunCommand("/light with:none").AssertNotContains("lights a torch") })
	fx.waitForRetirements()
}

func TestPing_IsItsOwnMessageWhenTheCardIsEdited(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	fx.assertNewMessages(1, func() { fx.GM().RunCommand("/gm whisper who:Ash text:Hush") })
	messages := fx.listPublicMessages()
	if ping := messages[len(messages)-1]; len(ping.Embeds) > 0 ||
		!slices.Equal(ping.NotifiedIDs, []string{fx.User("Ash").ID}) {
		t.Errorf("got %q notifying %v, expected a line that notifies Ash", ping.Text(), ping.NotifiedIDs)
	}
}

func TestCard_OfAnotherGroupIsRefreshed(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash", "Briar")
	fx.User("Ash").RunCommand("/split who:Briar")
	fx.assertNewMessages(0, func() { fx.User("Ash").RunCommand("/deed what:fell-tree") })
	fx.waitForNewestCard("· Briar", "Enmity 5")
}

func TestCard_ShowsTrueStateAfterConcurrentEdits(t *testing.T) {
	players := []string{"Ash", "Briar", "Cole", "Dara"}
	fx := newFixtureInDeep(t, players...)
	fog := fx.GM().RunCommand("/gm fog")
	// The first click's edit is retried, and so arrives after the later ones.
	discordtest.InjectFault(fx.discord, discordtest.Fault{Route: "/callback", Status: http.StatusBadGateway})
	var clicks sync.WaitGroup
	for _, name := range players[1:] {
		clicks.Go(func() { fx.User(name).ClickButtonOn(fog, "Let go") })
	}
	clicks.Wait()
	fx.waitForNewestCard("Loose: Briar, Cole and Dara")
}

func TestEdit_IsDeliveredDespiteFaults(t *testing.T) {
	for name, test := range map[string]struct {
		fault       discordtest.Fault
		newMessages int
	}{
		"deleted card":    {discordtest.Fault{Status: http.StatusNotFound, Body: `{"code":10008}`}, 1},
		"archived thread": {discordtest.Fault{Status: http.StatusBadRequest, Body: `{"code":50083}`}, 1},
		"too many edits":  {discordtest.Fault{Status: http.StatusTooManyRequests, Body: `{"code":30046}`}, 1},
		"rate limit":      {discordtest.Fault{Status: http.StatusTooManyRequests, FailureCount: 2}, 0},
		"lost edit":       {discordtest.Fault{Status: http.StatusBadGateway, FailureCount: 6}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			fx := newFixtureInDeep(t, "Ash")
			fx.waitForRetirements()
			test.fault.Route = "PATCH .*/messages/" + fx.getNewestCard().ID
			discordtest.InjectFault(fx.discord, test.fault)
			fx.assertNewMessages(test.newMessages, func() {
				fx.User("Ash").RunCommand("/light with:torch")
				fx.waitForNewestCard("lights a torch", "Enmity 1")
				fx.User("Ash").RunCommand("/forage")
				fx.waitForNewestCard("lights a torch", "Ash finds")
			})
		})
	}
}

func TestEdit_LostInACrashBecomesADigest(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	fx.runDuringOutage(func() { fx.User("Ash").RunCommand("/light with:torch") })
	fx.waitForNewestCard("lights a torch", "Enmity 1")
}

// playFog clicks through an open Fog, choosing the right path.
func playFog(fx *fixture, players []string) {
	fx.User(players[1]).ClickButton("Let go")
	fx.User(players[1]).ClickButton("Hold on")
	fx.User(players[0]).ClickButton("Face the paths")
	fx.User(players[0]).ClickButton(fmt.Sprint("Path ", fx.Campaign().Groups[0].Fog.CorrectPath))
	for _, name := range players {
		fx.User(name).ClickButton("I win")
	}
}

func TestFog_OfFourPlayersTakesThreeMessages(t *testing.T) {
	players := []string{"Ash", "Briar", "Cole", "Dara"}
	fx := newFixtureInDeep(t, players...)
	fx.assertNewMessages(3, func() {
		fx.GM().RunCommand("/gm fog")
		playFog(fx, players)
	})
}

func TestEvening_OfFourPlayersTakesAtMost35Messages(t *testing.T) {
	players := []string{"Ash", "Briar", "Cole", "Dara"}
	fx := newEmptyFixture(t)
	fx.roller = dice.NewSeededRoller("evening")
	fx.GM().RunCommand("/forest create mode:classic size:small seed:evening")
	for _, name := range players {
		fx.User(name).ClickButton("Join").SubmitModal(map[string]string{"intelligence": "16", "wisdom": "16"})
	}
	ash, fogCount := fx.User("Ash"), 0
	ash.ClickButton("Torch")
	ash.EnterDeep()
	for c := fx.Campaign(); fx.CountPosts(fx.channel, "The expedition is over") == 0; c = fx.Campaign() {
		scene := c.View().Scene(c.Groups[0].ID)
		switch {
		case scene.Fog != nil:
			playFog(fx, players)
			fogCount++
		case scene.WaitsForGM:
			fx.GM().ClickButton("Continue")
		case scene.AskedIfLeaving:
			ash.ClickButton("No, only passing")
		case scene.RumourFound && !scene.Leaving:
			ash.ClickButton("Turn back")
		case scene.MovesLeft == 0 || scene.FogDue && fogCount == 0:
			ash.ClickButton("Campfire")
		case scene.RumourFound && scene.Pith.Entrance:
			ash.ClickButton("Step out")
		default:
			isGoal := func(p *forest.Pith) bool {
				return scene.RumourFound && p.Entrance || !scene.RumourFound && p.ID == c.Forest.Rumour.Pith
			}
			next := c.Forest.FindShortestPath(scene.Pith.ID, isGoal)[0]
			index := slices.IndexFunc(c.Forest.ListExits(scene.Pith.ID), func(e forest.Exit) bool { return e.To == next })
			fx.User(players[index]).ClickButton(rules.FormatExitLetter(index) + ":")
		}
	}
	count := len(fx.listPublicMessages())
	t.Logf("%d public messages, %d Fogs, %d days", count, fogCount, fx.Campaign().Day)
	if count > 35 || fogCount < 2 {
		t.Errorf("got %d public messages with %d Fogs, expected at most 35 with at least 2", count, fogCount)
	}
	fx.waitForRetirements()
}
