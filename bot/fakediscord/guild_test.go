package fakediscord_test

import (
	"testing"

	"forestdeep/bot/fakediscord"
)

func TestEnsure_DerivesStableIDsFromNames(t *testing.T) {
	f := newFixture(t)
	otherServer, err := fakediscord.Start()
	f.requireNoError(err)
	defer otherServer.Close()

	guild := otherServer.EnsureGuild("Inn")
	f.assertEqual(guild.EnsureChannel("hall").ID, f.channel.ID)
	f.assertEqual(guild.EnsureMember("Ash", 0).ID, f.ash.ID)
	distinctIDs := map[string]bool{
		f.channel.ID:                                             true,
		f.channel.EnsureThread("hall").ID:                        true,
		guild.EnsureForumPost("hall").ID:                         true,
		otherServer.EnsureGuild("Mill").EnsureChannel("hall").ID: true,
	}
	f.assertEqual(len(distinctIDs), 4)
}
