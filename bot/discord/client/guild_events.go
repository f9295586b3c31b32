package client

import (
	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/discord/gateway"
)

// A GuildListener tracks the guilds that the bot is in. Its methods are called sequentially, in event order,
// and may block.
type GuildListener interface {
	// OnGuildAvailable is called when the bot joins a guild, and for each guild whenever a session starts.
	OnGuildAvailable(guildID string)
	// OnGuildRemoved is called when the bot is removed from a guild, but not for an outage.
	OnGuildRemoved(guildID string)
	// ReconcileGuilds receives all guilds of one shard. Any other guild for which isInShard is true has removed the bot.
	ReconcileGuilds(guildIDs []string, isInShard func(guildID string) bool)
}

func (c *Conn) dispatchGuildEvent(shard *gateway.Shard, event any) {
	listener := c.config.GuildListener
	switch event := event.(type) {
	case *discordgo.Ready:
		var guildIDs []string
		for _, guild := range event.Guilds {
			guildIDs = append(guildIDs, guild.ID)
		}
		c.enqueueGuildTask(func() { listener.ReconcileGuilds(guildIDs, shard.OwnsGuild) })
	case *discordgo.GuildCreate:
		guildID := event.ID // the task must not retain the event, which is large
		c.enqueueGuildTask(func() { listener.OnGuildAvailable(guildID) })
	case *discordgo.GuildDelete:
		if !event.Unavailable {
			c.enqueueGuildTask(func() { listener.OnGuildRemoved(event.ID) })
		}
	}
}

// enqueueGuildTask runs task after all earlier guild tasks have finished. It does not block.
func (c *Conn) enqueueGuildTask(task func()) {
	c.guildEventMu.Lock()
	defer c.guildEventMu.Unlock()
	previousDone, done := c.lastGuildEventDone, make(chan struct{})
	c.lastGuildEventDone = done
	c.tasks.start(func() {
		defer close(done)
		if previousDone != nil {
			<-previousDone
		}
		task()
	})
}
