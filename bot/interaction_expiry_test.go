package bot_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"forestdeep/bot/fakediscord"
)

func TestHandle_IgnoresExpiredCommandReplayedOnResume(t *testing.T) {
	fx := newFixtureInDeep(t, "Ash")
	ash := fx.User("Ash")
	fx.discord.SetClockOffset(time.Hour)
	fx.AssertUnchanged(func() {
		fx.discord.StallGateway()
		_, err := ash.RunCommandLine(fx.channel, "/camp with:fire")
		if !errors.Is(err, fakediscord.ErrResponseTimeout) {
			t.Fatalf("got %v, expected %v", err, fakediscord.ErrResponseTimeout)
		}
		fx.discord.DisconnectGateway(0)
		fx.WaitUntil("the replayed command is dropped", func() bool {
			return fx.LogContains("interaction expired") && fx.LogContains("RESUMED")
		})
	})
	ash.RunCommand("/camp with:fire").AssertContains("Day 2.")
}

func TestHandle_AppliesCommandThatWaitedForLockOnlyIfAcknowledged(t *testing.T) {
	for name, test := range map[string]struct {
		hasOutage   bool
		expectedDay int
	}{
		"deferral accepted": {false, 2},
		"deferral lost":     {true, 1},
	} {
		t.Run(name, func(t *testing.T) {
			fx := newFixtureInDeep(t, "Ash")
			fx.discord.InterceptREST(func(w http.ResponseWriter, r *http.Request) bool {
				isLost := test.hasOutage && strings.HasSuffix(r.URL.Path, "/callback")
				if isLost {
					fx.discord.DisconnectGateway(0)
					w.WriteHeader(http.StatusBadGateway)
				}
				return isLost
			})
			unlock := fx.store.LockCampaign(fx.channel.ID)
			_, err := fx.User("Ash").RunCommandLine(fx.channel, "/camp with:fire") // returns on the deferral or a timeout
			unlock()
			fx.RestartBot() // waits for the handler
			if day := fx.Campaign().Day; day != test.expectedDay {
				t.Errorf("command returned %v: got day %d, expected %d", err, day, test.expectedDay)
			}
		})
	}
}
