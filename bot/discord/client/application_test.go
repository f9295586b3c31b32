package client

import (
	"fmt"
	"strings"
	"testing"

	"forestdeep/bot/discord"
	"forestdeep/bot/fakediscord/discordtest"
)

var registrationFaults = map[string]discordtest.Fault{
	"400": {Route: "PUT .*/commands", FailureCount: 99, Status: 400, Body: `{"code": 30034}`},
	"429": {Route: "PUT .*/commands", FailureCount: 99, Status: 429, Body: `{"retry_after": 3600}`},
	"500": {Route: "PUT .*/commands", FailureCount: 99, Status: 500},
}

func TestConnect_UsesRegisteredCommandsIfRegistrationFails(t *testing.T) {
	runConcurrently(t, registrationFaults, func(f *fixture, fault discordtest.Fault) {
		f.requireNoError(f.connect().conn.Close())
		f.injectFault(fault)
		f.connect().waitForLog("command registration failed")
		f.waitForLog(fmt.Sprint("HTTP ", fault.Status))
		interaction, result := f.runCommand("/go", replyWith(discord.Message{Body: "/go"}))
		f.requireNoError(result.err)
		f.assertEqual(interaction.Messages()[0].Text(), "</go:"+f.server.Commands()[0].ID+">")
	})
}

func TestConnect_FailsIfNoCommandsCanBeRegistered(t *testing.T) {
	runConcurrently(t, registrationFaults, func(f *fixture, fault discordtest.Fault) {
		f.injectFault(fault)
		f.assertErrorContains(f.tryConnect(), fmt.Sprint("none are registered yet: HTTP ", fault.Status))
	})
}

func TestConnect_LogsInteractionsEndpointURL(t *testing.T) {
	f := newFixture(t)
	f.server.SetInteractionsEndpointURL(f.server.URL())
	f.connect().waitForLog("Interactions Endpoint URL")
}

func TestInviteURL_RequestsEveryUsedPermission(t *testing.T) {
	const expected = 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<16 | 1<<38
	inviteURL := newFixture(t).connect().conn.InviteURL()
	if !strings.HasSuffix(inviteURL, fmt.Sprint("&permissions=", int64(expected))) {
		t.Errorf("got %s, expected permissions %d", inviteURL, int64(expected))
	}
}
