package practice_test

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/rs/zerolog"

	"forestdeep/bot"
	"forestdeep/bot/discord/client"
	"forestdeep/bot/fakediscord"
	"forestdeep/bot/practice"
	"forestdeep/rules/dice/dicetest"
	"forestdeep/store"
)

// startWithGameBot starts the game bot and a practice server on the database in dataDirectory.
// They run until stop is called or the test ends.
func startWithGameBot(t *testing.T, dataDirectory string, dice *dicetest.ScriptedRoller) (pageURL string, stop func()) {
	discord, err := fakediscord.Start()
	requireNoError(t, err)
	campaigns, err := store.Open(filepath.Join(dataDirectory, "practice.db"))
	requireNoError(t, err)
	origin, err := url.Parse(discord.URL())
	requireNoError(t, err)
	gameBot, err := bot.New(bot.Config{Store: campaigns, Dice: dice, Now: time.Now, Log: zerolog.Nop()})
	requireNoError(t, err)
	conn, err := client.Connect(t.Context(), client.Config{
		Token: discord.Token(), Origin: origin, Commands: bot.Commands(), Handler: gameBot.Handle,
	})
	requireNoError(t, err)
	server, err := practice.Start(discord, practice.Options{
		ListenAddress: "127.0.0.1:0", UserNames: []string{"GM", "Ash", "Briar", "Cole"},
		FirstCommand: func(channelID string) string {
			return strings.Replace(gameBot.FirstCommand(channelID), "create", "create seed:briar mode:classic", 1)
		},
		AutoRunCommand: "/look",
	})
	requireNoError(t, err)
	stop = sync.OnceFunc(func() {
		server.Close()
		requireNoError(t, conn.Close())
		requireNoError(t, campaigns.Close())
		discord.Close()
		if len(discord.Violations()) > 0 {
			t.Error(discord.Violations())
		}
	})
	t.Cleanup(stop)
	return server.URL(), stop
}

// chooseControl taps the last button or menu option whose text contains label,
// then waits for expectedText in the open modal or the last message.
func (b *browserTab) chooseControl(label, expectedText string) {
	b.Helper()
	const controls = `[...document.querySelectorAll(".row button")]`
	control := fmt.Sprintf(`%s.findLast(e => e.textContent.includes(%q))`, controls, label)
	b.waitUntil("%s", control)
	// The selectors must remain valid if an edit replaces the message's element.
	selectors, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]string](fmt.Sprintf(`{
		const control = %s;
		const form = '[action="' + control.form.getAttribute("action") + '"]';
		const button = form + ' button[value="' + CSS.escape(control.value) + '"]';
		const menuID = control.closest(".menu")?.querySelector("summary").dataset.customId;
		menuID ? [form + ' summary[data-custom-id="' + CSS.escape(menuID) + '"]', button] : [button];
	}`, control)))
	requireNoError(b.T, err)
	b.tapElements(selectors...)
	const lastMessage = `[...document.querySelectorAll(".message")].at(-1)`
	b.waitUntil(`(document.querySelector("#modal[open]") ?? %s).innerText.includes(%q)`, lastMessage, expectedText)
}

func TestGameBot_PlaysExpeditionByTouchOnly(t *testing.T) {
	var dice dicetest.ScriptedRoller
	pageURL, _ := startWithGameBot(t, t.TempDir(), &dice)
	b := startBrowser(t, pageURL, phoneViewport)
	b.tapElements("#first-command button")
	for _, userName := range []string{"Ash", "Briar", "Cole"} {
		b.tapElements(fmt.Sprintf("[data-name=%s]", userName))
		b.chooseControl("Join", "Join the party")
		b.tapElements("#modal .style-1")
		b.waitForText(".embed", userName+" joins the party")
	}
	b.chooseControl("Torch", "lights a torch")
	b.chooseControl("(", "steps into the Deep")
	b.saveScreenshot("scene")
	b.chooseControl("A:", "0 moves left")
	b.chooseControl("Campfire", "Day 2")
	b.chooseControl("Cold camp", "Day 3")
	b.chooseControl("Campfire", "Day 4")
	dice.SetFaces(12, 1)
	b.chooseControl("Campfire", "The Wolves are hunting")
	b.saveScreenshot("hunt")
	b.chooseControl("Head out", "The Wolves find the party")
	b.tapElements("[data-name=GM]")
	b.chooseControl("Continue", "Play goes on")
	b.chooseControl("Step out", "The expedition is over")
	b.chooseControl("Rest", "Day 6")
	b.chooseControl("Rest", "the Forest forgets a little")
	b.chooseControl("Map", "Deep")
	b.waitUntil(`document.querySelector(".embed img")?.naturalWidth > 0`)
	b.saveScreenshot("map")
}

func TestGameBot_RestoresSceneAndUserAfterRestart(t *testing.T) {
	var dice dicetest.ScriptedRoller
	dataDirectory := t.TempDir()
	pageURL, stop := startWithGameBot(t, dataDirectory, &dice)
	b := startBrowser(t, pageURL, phoneViewport)
	b.tapElements("#first-command button", "[data-name=Briar]")
	b.chooseControl("Join", "Join the party")
	b.saveScreenshot("join")
	b.tapElements("#modal .style-1")
	b.waitForText(".message", "Briar joins the party")
	b.chooseControl("(", "steps into the Deep")
	stop()
	b.waitForText("#connection-status", "Stopped")

	pageURL, _ = startWithGameBot(t, dataDirectory, &dice)
	b.openPage(pageURL)
	b.waitForUser("Briar")
	b.waitForText(".command-usage", "Briar used /look")
	b.waitForText(".message", "1 move left")
	b.saveScreenshot("restart")
	b.runActions(chromedp.Reload())
	b.waitForCount(".command-usage", 1)
}

func TestGameBot_ResetsMenuAfterEachSelection(t *testing.T) {
	pageURL, _ := startWithGameBot(t, t.TempDir(), new(dicetest.ScriptedRoller))
	b := startBrowser(t, pageURL, phoneViewport)
	b.tapElements("#first-command button", "[data-name=Ash]")
	b.chooseControl("Join", "Join the party")
	b.tapElements("#modal .style-1")
	b.waitForText(".message", "Ash joins the party")
	b.chooseControl("(", "steps into the Deep")
	for count := 1; count <= 2; count++ {
		b.chooseControl("Weigh the odds", "Only you can see this")
		b.waitForCount(".ephemeral", count)
	}
	b.waitForAbsence(".menu summary b")
	b.saveScreenshot("odds")
}
