package client

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"forestdeep/bot/discord"
	"forestdeep/bot/fakediscord/discordtest"

	"github.com/bwmarrin/discordgo"
)

// listTransientFaults returns, by name, the ways in which a request to route can fail and succeed on a retry.
func listTransientFaults(route string) map[string]discordtest.Fault {
	return map[string]discordtest.Fault{
		"429":                    {Route: route, Status: 429, Body: `{"retry_after": 0.05}`},
		"global 429":             {Route: route, Status: 429, Body: `{"retry_after": 0.05, "global": true}`},
		"429 from a proxy":       {Route: route, Status: 429, Body: "<html>"},
		"repeated 500":           {Route: route, Status: 500, FailureCount: 3},
		"502 after handling":     {Route: route, Status: 502, AfterHandling: true},
		"reset":                  {Route: route},
		"reset after handling":   {Route: route, AfterHandling: true},
		"timeout":                {Route: route, Hang: true},
		"timeout after handling": {Route: route, Hang: true, AfterHandling: true},
	}
}

func TestReply_DeliversOnceOnCallbackFailure(t *testing.T) {
	faults := listTransientFaults("/callback")
	faults["every response is lost"] = discordtest.Fault{
		Route: "/callback", Status: 502, AfterHandling: true, FailureCount: 99,
	}
	faults["timeout after handling"] = discordtest.Fault{Route: "/callback|@original", Hang: true, AfterHandling: true}
	runConcurrently(t, faults, assertDeliveredOnce)
}

func TestReply_DeliversOnceOnFollowUpFailure(t *testing.T) {
	runConcurrently(t, listTransientFaults("/webhooks/|GET .*/messages"), assertDeliveredOnce)
}

func assertDeliveredOnce(f *fixture, fault discordtest.Fault) {
	requestCount := f.connect().injectFault(fault)
	_, result := f.runCommand("/go", replyWith(newMessages("one", "two")...))
	f.requireNoError(result.err)
	f.assertEqual(result.deliveredCount, 2)
	f.assertEqual(requestCount.Load() > 1, true)
	f.assertVisibleMessages("one", "two")
}

func TestPost_CompletesPartiallyDeliveredReply(t *testing.T) {
	f := newFixture(t).connect()
	padding := strings.Repeat("x", 4000)
	message := discord.Message{Body: discord.Text("first " + padding + "\nsecond " + padding), Nonce: "long"}
	f.injectFault(discordtest.Fault{Route: "/webhooks/", Status: 400})
	_, result := f.runCommand("/go", replyWith(message))
	f.assertEqual(result.deliveredCount, 0)
	f.assertEqual(errors.Is(result.err, discord.ErrRejected), true)

	deliveredCount, err := f.conn.Post(t.Context(), f.channel.ID, []discord.Message{message})
	f.requireNoError(err)
	f.assertEqual(deliveredCount, 1)
	f.assertVisibleMessages("first", "second")
}

func TestReply_DefersSlowHandlerEphemerally(t *testing.T) {
	type testCase struct {
		reply    discord.Reply
		fault    discordtest.Fault
		expected []string
	}
	public := discord.Reply{Messages: newMessages("one")}
	ephemeral := discord.Reply{Messages: []discord.Message{{Body: "secret", Ephemeral: true}}}
	runConcurrently(t, map[string]testCase{
		"public":           {public, discordtest.Fault{Route: "PATCH", AfterHandling: true}, []string{"Done.", "one"}},
		"ephemeral":        {ephemeral, discordtest.Fault{Route: "PATCH", Status: 503}, []string{"secret"}},
		"deferral timeout": {ephemeral, discordtest.Fault{Route: "/callback", Hang: true}, []string{"secret"}},
		"modal":            {discord.Reply{Modal: &discord.Modal{}}, discordtest.Fault{Route: "none"}, []string{"That"}},
	}, func(f *fixture, c testCase) {
		f.connect().injectFault(c.fault)
		_, err := f.member.RunCommandLine(f.channel, "/go") // returns on the deferral; the handler is still blocked
		f.requireNoError(err)
		f.handlers <- func(discord.Interaction) discord.Reply { return c.reply }
		result := <-f.sendResults
		f.requireNoError(result.err)
		f.assertEqual(result.deliveredCount, len(c.reply.Messages))
		f.assertVisibleMessages(c.expected...)
		otherMember := f.guild.EnsureMember("Briar", 0)
		f.assertEqual(len(f.channel.ListVisibleMessages(otherMember)), len(c.expected)-1)
	})
}

func TestReply_EmbedsImageOfAnySize(t *testing.T) {
	runConcurrently(t, map[string]int{"small": 9, "large": 1<<20 + 1}, func(f *fixture, size int) {
		files := []discord.File{
			{Name: "key.txt", Bytes: []byte("key")},
			{Name: "map.png", AltText: "A wood.", Bytes: make([]byte, size)},
		}
		handler := replyWith(discord.Message{Ephemeral: true, Title: "Map", Files: files, ImageName: "map.png"})
		interaction, _ := f.connect().runCommand("/go", handler)
		message := interaction.Messages()[0]
		f.assertEqual(message.Embeds[0].Image.URL, "attachment://map.png")
		f.assertEqual(message.Files[1].AltText, "A wood.")
		f.assertEqual(len(message.Files[1].Bytes), size)
	})
}

func TestReply_RedactsTokenInLoggedError(t *testing.T) {
	f := newFixture(t).connect()
	f.server.InterceptREST(func(w http.ResponseWriter, request *http.Request) bool {
		isFollowUp := strings.Contains(request.URL.Path, "/webhooks/")
		if isFollowUp {
			http.Error(w, fmt.Sprintf(`{"message": "cannot proxy %s"}`, request.URL.Path), http.StatusBadRequest)
		}
		return isFollowUp
	})
	f.runCommand("/go", replyWith(newMessages("one", "two")...))
	f.requireNoError(f.conn.Close())
	if log := f.log.String(); !strings.Contains(log, "/[token]") {
		t.Errorf("got log %q, expected a redacted URL", log)
	}
}

func TestReply_DefersEveryFileWithMatchingVisibility(t *testing.T) {
	runConcurrently(t, map[string]bool{"public": false, "ephemeral": true}, func(f *fixture, isEphemeral bool) {
		files := []discord.File{{Name: "a.txt", Bytes: []byte("a")}}
		handler := replyWith(discord.Message{Body: "file", Ephemeral: isEphemeral, Files: files})
		interaction, result := f.connect().runCommand("/go", handler)
		f.requireNoError(result.err)
		f.assertEqual(interaction.ResponseType(), discordgo.InteractionResponseDeferredChannelMessageWithSource)
		f.assertVisibleMessages("file")
		f.assertEqual(interaction.Messages()[0].Ephemeral, isEphemeral)
	})
}

func TestReply_DoesNotAbortSlowRequest(t *testing.T) {
	type testCase struct {
		route string
		files []discord.File
		delay time.Duration
	}
	runConcurrently(t, map[string]testCase{
		"callback": {"/callback", nil, 1200 * time.Millisecond},
		// The delay is the time that the file takes at 2 Mbit/s, and exceeds the fixture's request timeout.
		"upload": {"@original", []discord.File{{Name: "atlas.html", Bytes: make([]byte, 500_000)}}, 2 * time.Second},
	}, func(f *fixture, c testCase) {
		var requestCount atomic.Int64
		f.connect().server.InterceptREST(func(_ http.ResponseWriter, request *http.Request) bool {
			if strings.HasSuffix(request.URL.Path, c.route) {
				requestCount.Add(1)
				time.Sleep(c.delay)
			}
			return false
		})
		_, result := f.runCommand("/go", replyWith(discord.Message{Body: "one", Files: c.files}))
		f.requireNoError(result.err)
		f.assertEqual(requestCount.Load(), int64(1))
		f.assertVisibleMessages("one")
	})
}

func TestReply_PostsPublicMessageAfterEphemeralToChannel(t *testing.T) {
	type testCase struct {
		setUp         func(*fixture)
		isChannelPost bool
	}
	runConcurrently(t, map[string]testCase{
		"can post":       {func(*fixture) {}, true},
		"cannot post":    {func(f *fixture) { f.channel.SetDeniedPermissions(discordgo.PermissionSendMessages) }, false},
		"private thread": {func(f *fixture) { f.channel = f.channel.EnsurePrivateThread("thread") }, false},
	}, func(f *fixture, c testCase) {
		c.setUp(f)
		handler := replyWith(discord.Message{Body: "secret", Ephemeral: true}, newMessages("one")[0])
		_, result := f.connect().runCommand("/go", handler)
		f.requireNoError(result.err)
		f.assertEqual(result.deliveredCount, 2)
		f.assertVisibleMessages("secret", "one")
		f.assertLastMessageIsChannelPost(c.isChannelPost)
	})
}

func TestReply_DeliversOnceWithoutReadMessageHistory(t *testing.T) {
	runConcurrently(t, listTransientFaults("POST .*/(webhooks|channels)/"), func(f *fixture, fault discordtest.Fault) {
		f.channel.SetDeniedPermissions(discordgo.PermissionReadMessageHistory)
		assertDeliveredOnce(f, fault)
	})
}

func TestReply_PaginatesPlainContentWithoutEmbeds(t *testing.T) {
	padding := strings.Repeat("x", 1500)
	body := discord.Text("first " + padding + "\nsecond " + padding)
	f := newFixture(t).connect()
	interaction, result := f.runCommand("/go", replyWith(discord.Message{PlainContent: true, Title: "Help", Body: body}))
	f.requireNoError(result.err)
	var contents []string
	for _, message := range interaction.Messages() {
		f.assertEqual(len(message.Embeds), 0)
		contents = append(contents, message.Content)
	}
	f.assertEqual(contents, []string{"### Help\nfirst " + padding, "second " + padding})
}
