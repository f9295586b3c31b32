package bot_test

import (
	"net/http"
	"strings"
	"testing"

	"forestdeep/bot/fakediscord"
)

// waitForOneDeletion waits until one campaign is restorable, then asserts that liveCount others remain.
func (fx *fixture) waitForOneDeletion(liveCount int) {
	fx.Helper()
	fx.WaitUntil("the campaign is restorable", func() bool { return len(fx.ListDeletedCampaigns()) == 1 })
	if channelIDs := must(fx.store.ListChannels(fx.guild.ID)); len(channelIDs) != liveCount {
		fx.Fatalf("got %d live campaigns, expected %d", len(channelIDs), liveCount)
	}
}

func TestDeletedChannel_FreesSlotAndIsRestorable(t *testing.T) {
	for name, deleteChannel := range map[string]func(fx *fixture, parent, thread *fakediscord.Channel){
		"thread": func(_ *fixture, _, thread *fakediscord.Channel) { thread.Delete() },
		"parent": func(_ *fixture, parent, _ *fakediscord.Channel) { parent.Delete() },
		"offline": func(fx *fixture, _, thread *fakediscord.Channel) {
			fx.stopBot()
			thread.Delete()
			fx.startBot()
		},
	} {
		t.Run(name, func(t *testing.T) {
			fx := newEmptyFixture(t)
			parent := fx.guild.EnsureChannel("games")
			thread := parent.EnsureThread("first")
			fx.GM().InChannel(thread).RunCommand("/forest create mode:classic name:Copse")
			deleteChannel(fx, parent, thread)
			fx.waitForOneDeletion(0)
			fx.GM().RestoreCampaign("Copse").AssertContains("Copse is as it was")
		})
	}
}

func TestDeletedChannel_SparesArchivedAndPrivateThreads(t *testing.T) {
	fx := newFixture(t)
	archived, private := fx.channel.EnsureThread("archived"), fx.channel.EnsurePrivateThread("private")
	for _, thread := range []*fakediscord.Channel{archived, private} {
		fx.GM().InChannel(thread).RunCommand("/forest create mode:classic size:small")
	}
	archived.Archive()
	fx.RestartBot()

	// This deletion has no event, and its check is queued after those of the restart.
	unseen := fx.channel.EnsurePrivateThread("unseen")
	fx.GM().InChannel(unseen).RunCommand("/forest create mode:classic size:small")
	unseen.Delete()
	fx.GM().RunCommand("/forest restore")
	fx.waitForOneDeletion(3)
}

func TestDeletedChannel_IsFoundByFailedPost(t *testing.T) {
	fx := newScheduledFixture(t)
	fx.discord.InterceptREST(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.Contains(r.URL.Path, "/channels/"+fx.channel.ID) {
			return false
		}
		http.Error(w, `{"code": 10003, "message": "Unknown Channel"}`, http.StatusNotFound)
		return true
	})
	fx.AdvanceClock(day)
	fx.waitForOneDeletion(0)
}
