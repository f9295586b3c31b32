package client

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/discord"
	"forestdeep/bot/fakediscord"
	"forestdeep/bot/fakediscord/discordtest"
)

// clockOffsets are the differences between Discord's clock and the host's.
var clockOffsets = map[string]time.Duration{"host correct": 0, "host behind": time.Hour, "host ahead": -time.Hour}

func TestInteraction_IsAnsweredDirectlyWhateverTheHostClock(t *testing.T) {
	runConcurrently(t, clockOffsets, func(f *fixture, offset time.Duration) {
		f.server.SetClockOffset(offset)
		interaction, result := f.connect().runCommand("/go", replyWith(newMessages("one")...))
		f.requireNoError(result.err)
		f.assertEqual(interaction.ResponseType(), discordgo.InteractionResponseChannelMessageWithSource)
	})
}

func TestInteraction_IsNotDroppedWhenClockEstimateIsWrong(t *testing.T) {
	t.Parallel()
	f := newFixture(t).connect()
	f.server.SetClockOffset(-time.Hour) // every interaction now seems to be an hour old
	f.runCommand("/go", replyWith(newMessages("one")...))
	f.runCommand("/go", replyWith(newMessages("two")...))
	f.assertVisibleMessages("Done.", "one", "two") // only the first is deferred
}

func TestInteraction_IsDroppedIfReplayedAfterExpiry(t *testing.T) {
	runConcurrently(t, clockOffsets, func(f *fixture, offset time.Duration) {
		f.server.SetClockOffset(offset)
		f.connect().server.StallGateway()
		_, err := f.member.RunCommandLine(f.channel, "/go")
		f.assertEqual(errors.Is(err, fakediscord.ErrResponseTimeout), true)

		f.server.DisconnectGateway(0)
		f.waitForLog("interaction expired")
		f.assertEqual(f.handlerCallCount.Load(), int64(0))
		f.waitForLog("RESUMED")
		f.assertCommandSucceeds()
	})
}

func TestInteraction_IsDroppedIfDeliveredAfterExpiry(t *testing.T) {
	runConcurrently(t, clockOffsets, func(f *fixture, offset time.Duration) {
		f.server.SetClockOffset(offset)
		f.connect()
		const discordEpochMilliseconds = 1420070400000
		id := (f.server.Now().Add(-10*time.Second).UnixMilli() - discordEpochMilliseconds) << 22
		const format = `{"op": 0, "t": "INTERACTION_CREATE", "d": {"id": "%d", "type": 2, "token": "expired", "data": {}}}`
		f.server.BroadcastFrame(fmt.Sprintf(format, id))
		f.waitForLog("interaction expired")
		f.assertEqual(f.handlerCallCount.Load(), int64(0))
	})
}

func TestCanAcknowledge_ReportsOutcomeOfDeferral(t *testing.T) {
	type testCase struct {
		fault    discordtest.Fault
		expected bool
	}
	runConcurrently(t, map[string]testCase{
		"accepted":      {discordtest.Fault{Route: "none"}, true},
		"response lost": {discordtest.Fault{Route: "/callback", AfterHandling: true}, true},
		"expired":       {discordtest.Fault{Route: "/callback", Status: 404, Body: `{"code": 10062}`}, false},
	}, func(f *fixture, c testCase) {
		f.connect().injectFault(c.fault)
		lockReleased, results := make(chan struct{}), make(chan bool, 1)
		f.handlers <- func(interaction discord.Interaction) discord.Reply {
			<-lockReleased
			results <- interaction.CanAcknowledge()
			return discord.Reply{}
		}
		_, _ = f.member.RunCommandLine(f.channel, "/go") // returns on the deferral, or on its timeout
		close(lockReleased)
		f.assertEqual(<-results, c.expected)
		<-f.sendResults
		if !c.expected {
			f.expectedViolationCount = 1 // the missed deadline
		}
	})
}
