package client

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"forestdeep/bot/discord/gateway"
	"forestdeep/bot/fakediscord"
	"forestdeep/bot/fakediscord/discordtest"
)

const (
	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
	opHello     = 10
)

// A gatewayFault replaces the gateway's response to the first count messages with opcode.
// An empty response sends nothing. For opHello, it replaces HELLO itself.
type gatewayFault struct {
	opcode   int
	response string
	count    int64
}

// injectGatewayFault applies fault, and returns the number of messages seen for each opcode.
func (f *fixture) injectGatewayFault(fault gatewayFault) *[opHello + 1]atomic.Int64 {
	opcodeCounts := new([opHello + 1]atomic.Int64)
	f.server.InterceptGateway(func(opcode int) (string, bool) {
		if opcodeCounts[opcode].Add(1) <= fault.count && opcode == fault.opcode {
			return fault.response, true
		}
		return "", false
	})
	return opcodeCounts
}

func TestGateway_ReconnectsAndResumesWhenAllowed(t *testing.T) {
	type testCase struct {
		disconnect                 func(*fakediscord.Server)
		fault                      gatewayFault
		resumeCount, identifyCount int64
	}
	closeWith := func(code int) func(*fakediscord.Server) {
		return func(server *fakediscord.Server) { server.DisconnectGateway(code) }
	}
	sendFrame := func(frame string) func(*fakediscord.Server) {
		return func(server *fakediscord.Server) { server.BroadcastFrame(frame) }
	}
	const reconnect, invalidSession = `{"op": 7}`, `{"op": 9, "d": false}`

	runConcurrently(t, map[string]testCase{
		"connection reset":    {closeWith(0), gatewayFault{}, 1, 0},
		"close code 4000":     {closeWith(4000), gatewayFault{}, 1, 0},
		"close code 4009":     {closeWith(4009), gatewayFault{}, 0, 1},
		"op 7":                {sendFrame(reconnect), gatewayFault{}, 1, 0},
		"op 9, resumable":     {sendFrame(`{"op": 9, "d": true}`), gatewayFault{}, 1, 0},
		"op 9":                {sendFrame(invalidSession), gatewayFault{}, 0, 1},
		"op 7 before HELLO":   {closeWith(0), gatewayFault{opHello, reconnect, 1}, 1, 0},
		"no HELLO":            {closeWith(0), gatewayFault{opHello, "", 1}, 1, 0},
		"op 7 after RESUME":   {closeWith(0), gatewayFault{opResume, reconnect, 1}, 2, 0},
		"op 11 after RESUME":  {closeWith(0), gatewayFault{opResume, `{"op": 11}`, 1}, 2, 0},
		"op 9 after RESUME":   {closeWith(0), gatewayFault{opResume, invalidSession, 1}, 1, 1},
		"every RESUME fails":  {closeWith(0), gatewayFault{opResume, reconnect, 99}, gateway.MaxResumeAttempts, 1},
		"op 9 after IDENTIFY": {closeWith(4009), gatewayFault{opIdentify, invalidSession, 3}, 0, 4},
		"no READY":            {closeWith(4009), gatewayFault{opIdentify, "", 1}, 0, 2},
	}, func(f *fixture, c testCase) {
		counts := f.connect().injectGatewayFault(c.fault)
		c.disconnect(f.server)
		f.waitUntil(func() bool {
			return counts[opResume].Load() >= c.resumeCount && counts[opIdentify].Load() >= c.identifyCount
		})
		f.requireNoError(f.server.WaitForBot(f.newTimeoutContext()))
		f.assertCommandSucceeds()
		f.requireNoError(f.conn.CheckHealth())
		f.assertEqual(counts[opResume].Load(), c.resumeCount)
		f.assertEqual(counts[opIdentify].Load(), c.identifyCount)
	})
}

func TestGateway_ResumesAfterMissedHeartbeatAck(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.server.ConfigureGateway(func(config *fakediscord.GatewayConfig) {
		config.HeartbeatInterval = 200 * time.Millisecond
	})
	counts := f.connect().injectGatewayFault(gatewayFault{opHeartbeat, "", 999})
	f.waitUntil(func() bool { return counts[opResume].Load() > 0 })
	f.assertEqual(counts[opIdentify].Load(), int64(0))
}

func TestGateway_StopsOnFatalCloseCode(t *testing.T) {
	closeCodes := map[string]int{"token": 4004, "shards": 4011, "intents": 4014}
	runConcurrently(t, closeCodes, func(f *fixture, closeCode int) {
		counts := f.connect().injectGatewayFault(gatewayFault{})
		f.server.DisconnectGateway(closeCode)
		f.assertErrorContains(<-f.conn.Done(), fmt.Sprint(closeCode))
		f.assertErrorContains(f.conn.CheckHealth(), "offline")
		f.conn.gateway.Wait()
		f.assertEqual(counts[opHello].Load(), int64(0))
	})
}

func TestConnect_RetriesTransientFailures(t *testing.T) {
	faults := listTransientFaults("/api/")
	delete(faults, "timeout after handling")
	runConcurrently(t, faults, func(f *fixture, fault discordtest.Fault) {
		f.injectFault(fault)
		f.connect().assertCommandSucceeds()
	})
}

func TestGateway_NeverUsesReservedSessionStarts(t *testing.T) {
	f := newFixture(t)
	f.server.ConfigureGateway(func(config *fakediscord.GatewayConfig) {
		config.RemainingIdentifies, config.ResetAfter = gateway.ReservedSessionStarts, 0
	})
	counts := f.injectGatewayFault(gatewayFault{})
	var infoRequestCount atomic.Int64
	f.server.InterceptREST(func(_ http.ResponseWriter, request *http.Request) bool {
		if strings.HasSuffix(request.URL.Path, "/gateway/bot") && infoRequestCount.Add(1) == 4 {
			f.assertEqual(counts[opHello].Load(), int64(0))
			f.server.ConfigureGateway(func(config *fakediscord.GatewayConfig) { config.RemainingIdentifies = 1000 })
		}
		return false
	})
	f.connect().assertCommandSucceeds()
	f.assertEqual(infoRequestCount.Load(), int64(4))
}

func TestGateway_ServesGuildsOfEveryShard(t *testing.T) {
	f := newFixture(t)
	f.server.ConfigureGateway(func(config *fakediscord.GatewayConfig) {
		config.ShardCount, config.MaxConcurrency = 3, 2
	})
	f.connect()
	for guildIndex := range 12 {
		guild := f.server.EnsureGuild(fmt.Sprint(guildIndex))
		f.channel, f.member = guild.EnsureChannel("hall"), guild.EnsureMember("Ash", 0)
		f.assertCommandSucceeds()
	}
	f.requireNoError(f.conn.CheckHealth())
}

func TestGuildListener_ReceivesRemovalsButNotOutages(t *testing.T) {
	f := newFixture(t)
	f.server.ConfigureGateway(func(config *fakediscord.GatewayConfig) { config.ShardCount = 2 })
	guildID := f.connect().guild.ID
	f.guild.MarkUnavailable()
	f.guild.AddBot()
	f.guild.RemoveBot()
	f.server.DisconnectGateway(4009)
	for _, expected := range []string{
		"reconcile [" + guildID + "]", "available " + guildID, "available " + guildID, "removed " + guildID, "reconcile []",
	} {
		f.assertEqual(<-f.guildEvents, expected)
	}
}
