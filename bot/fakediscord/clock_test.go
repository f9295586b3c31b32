package fakediscord_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
)

func TestSetClockOffset_AppliesToSnowflakesAndDateHeader(t *testing.T) {
	f := newFixture(t)
	for _, offset := range []time.Duration{time.Hour, -time.Hour} {
		f.server.SetClockOffset(offset)
		earliest := time.Now().Add(offset).Truncate(time.Second)
		createdAt, err := discordgo.SnowflakeTimestamp(f.runCommandIn(f.channel).ID)
		f.requireNoError(err)
		response, err := f.server.Client().Get(discordgo.EndpointGateway)
		f.requireNoError(err)
		f.requireNoError(response.Body.Close())
		date, err := http.ParseTime(response.Header.Get("Date"))
		f.requireNoError(err)
		latest := time.Now().Add(offset + time.Second)
		for _, got := range []time.Time{createdAt, date} {
			if got.Before(earliest) || got.After(latest) {
				t.Errorf("offset %v: got %v, expected %v to %v", offset, got, earliest, latest)
			}
		}
	}
}

func TestWebhook_RejectsTokenAfterItsLifetime(t *testing.T) {
	f := newFixture(t)
	received := f.runCommandIn(f.channel)
	f.server.SetClockOffset(16 * time.Minute)
	_, err := f.bot.FollowupMessageCreate(received, true, &discordgo.WebhookParams{Content: "late"})
	f.assertErrorContains(err, "50027")
}
