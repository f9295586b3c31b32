package client

import (
	"errors"
	"net/http"
	"sync"
	"testing"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/discord"
	"forestdeep/bot/fakediscord/discordtest"
)

func TestPost_ClassifiesErrors(t *testing.T) {
	type testCase struct {
		status       int
		body         string
		expectedErr  error // nil for a transient error
		attemptCount int64
	}
	runConcurrently(t, map[string]testCase{
		"missing permission": {403, `{"code": 50013}`, discord.ErrChannelUnavailable, 1},
		"unknown channel":    {404, `{"code": 10003}`, discord.ErrChannelUnavailable, 1},
		"locked thread":      {400, `{"code": 160005}`, discord.ErrChannelUnavailable, 1},
		"invalid body":       {400, `{"code": 50035}`, discord.ErrRejected, 1},
		"AutoMod":            {403, `{"code": 200000}`, discord.ErrRejected, 1},
		"Cloudflare":         {403, `{"code": 40333}`, nil, 1},
		"outage":             {503, "", nil, 5},
		"long rate limit":    {429, `{"retry_after": 3600}`, nil, 1},
	}, func(f *fixture, c testCase) {
		fault := discordtest.Fault{Route: "/messages", SkipCount: 1, FailureCount: 99, Status: c.status, Body: c.body}
		requestCount := f.connect().injectFault(fault)
		deliveredCount, err := f.conn.Post(f.Context(), f.channel.ID, newMessages("one", "two", "three"))
		f.assertEqual(deliveredCount, 1)
		f.assertEqual(requestCount.Load()-1, c.attemptCount)
		f.assertEqual(err != nil, true)
		for _, sentinel := range []error{discord.ErrChannelUnavailable, discord.ErrRejected} {
			f.assertEqual(errors.Is(err, sentinel), errors.Is(c.expectedErr, sentinel))
		}
	})
}

func TestPost_DeduplicatesByNonceAndRejectsEphemeral(t *testing.T) {
	f := newFixture(t).connect()
	messages := append(newMessages("one"), discord.Message{Body: "secret", Ephemeral: true})
	for range 2 {
		deliveredCount, err := f.conn.Post(t.Context(), f.channel.ID, messages)
		f.assertEqual(deliveredCount, 1)
		f.assertEqual(errors.Is(err, discord.ErrRejected), true)
	}
	f.assertVisibleMessages("one")
}

func TestPost_ReportsUnavailableChannel(t *testing.T) {
	runConcurrently(t, map[string]func(*fixture){
		"deleted":     func(f *fixture) { f.channel.Delete() },
		"locked":      func(f *fixture) { f.channel.Lock() },
		"denied":      func(f *fixture) { f.channel.SetDeniedPermissions(discordgo.PermissionViewChannel) },
		"bot removed": func(f *fixture) { f.guild.RemoveBot() },
	}, func(f *fixture, blockChannel func(*fixture)) {
		blockChannel(f.connect())
		_, err := f.conn.Post(f.Context(), f.channel.ID, newMessages("one"))
		f.assertEqual(errors.Is(err, discord.ErrChannelUnavailable), true)
	})
}

func TestPost_UnarchivesThread(t *testing.T) {
	f := newFixture(t).connect()
	var unarchivedPaths sync.Map
	f.server.InterceptREST(func(w http.ResponseWriter, request *http.Request) bool {
		if request.Method == http.MethodPatch {
			unarchivedPaths.Store(request.URL.Path+"/messages", true)
			return true
		}
		_, isUnarchived := unarchivedPaths.Load(request.URL.Path)
		if !isUnarchived {
			http.Error(w, `{"code": 50083}`, http.StatusBadRequest)
		}
		return !isUnarchived
	})
	_, err := f.conn.Post(t.Context(), f.channel.ID, newMessages("one"))
	f.requireNoError(err)
	f.assertVisibleMessages("one")
}

func TestPost_ReportsRevokedTokenAsFatal(t *testing.T) {
	f := newFixture(t).connect()
	f.injectFault(discordtest.Fault{Route: "/messages", Status: 401})
	_, err := f.conn.Post(t.Context(), f.channel.ID, newMessages("one"))
	f.assertErrorContains(err, "the token was refused")
	f.assertErrorContains(<-f.conn.Done(), "the token was refused")
}
