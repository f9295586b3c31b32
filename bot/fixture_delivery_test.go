package bot_test

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"forestdeep/bot/fakediscord"
)

// WaitUntil polls condition, and fails the test with description after a timeout of one minute.
func (fx *fixture) WaitUntil(description string, condition func() bool) {
	fx.Helper()
	deadline := time.Now().Add(time.Minute)
	for !condition() {
		if time.Now().After(deadline) {
			fx.Fatal("timed out waiting until " + description)
		}
		time.Sleep(2 * time.Millisecond)
	}
}

// CountPosts returns the number of public messages in channel that contain text, excluding pings.
func (fx *fixture) CountPosts(channel *fakediscord.Channel, text string) (count int) {
	for _, m := range channel.ListVisibleMessages(fx.guild.EnsureMember("Onlooker", 0)) {
		if len(m.Embeds) > 0 && strings.Contains(renderPlainText(m), text) {
			count++
		}
	}
	return count
}

// WaitForDelivery waits until text is posted and the outbox is empty, then asserts that it was posted once.
func (fx *fixture) WaitForDelivery(text string) {
	fx.Helper()
	fx.WaitUntil(fmt.Sprintf("%q is delivered", text), func() bool {
		return fx.CountPosts(fx.channel, text) > 0 && len(must(fx.store.ListOutbox())) == 0
	})
	if count := fx.CountPosts(fx.channel, text); count != 1 {
		fx.Fatalf("got %d posts containing %q, expected 1", count, text)
	}
}

// AssertNeverPublic fails the test if a public message, or the command shown above it, contains any of texts.
func (fx *fixture) AssertNeverPublic(texts ...string) {
	fx.Helper()
	for _, m := range fx.channel.ListVisibleMessages(fx.guild.EnsureMember("Onlooker", 0)) {
		for _, text := range texts {
			if strings.Contains(renderPlainText(m), text) ||
				m.CommandUsage != nil && strings.Contains(m.CommandUsage.Line, text) {
				fx.Fatalf("a public message contains unexpected %q", text)
			}
		}
	}
}

// failRoutes makes the fake server respond with status to every request whose path contains one of routes. It replaces
// the previous interceptor.
func (fx *fixture) failRoutes(status int, routes ...string) {
	fx.discord.InterceptREST(func(w http.ResponseWriter, r *http.Request) bool {
		for _, route := range routes {
			if strings.Contains(r.URL.Path, route) {
				w.WriteHeader(status)
				return true
			}
		}
		return false
	})
}

// runDuringOutage calls action while follow-ups and posts fail, restarts the bot, and waits for the digest.
func (fx *fixture) runDuringOutage(action func()) {
	fx.failRoutes(http.StatusForbidden, "/webhooks/", "/channels/")
	action()
	fx.stopBot()
	fx.failRoutes(0)
	fx.startBot()
	fx.WaitForDelivery("may not have reached you")
}
