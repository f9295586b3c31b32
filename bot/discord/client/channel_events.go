package client

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// A ChannelListener tracks deleted channels. Its methods are called in sequence with those of GuildListener.
type ChannelListener interface {
	// OnChannelDeleted is called when a channel, or a thread that the bot can see, is deleted.
	OnChannelDeleted(guildID, channelID string)
	// ReconcileChannels is called when channels of guildID other than existingIDs may have been deleted without an
	// event: when a session starts, and when a channel that can have threads is deleted.
	ReconcileChannels(guildID string, existingIDs []string)
}

var threadlessChannelTypes = []discordgo.ChannelType{
	discordgo.ChannelTypeGuildCategory, discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice,
}

// dispatchChannelEvent does nothing unless Config.GuildListener is also a ChannelListener.
func (c *Conn) dispatchChannelEvent(event any) {
	listener, ok := c.config.GuildListener.(ChannelListener)
	if !ok {
		return
	}
	switch event := event.(type) {
	case *discordgo.GuildCreate:
		if !event.Unavailable {
			guildID, channelIDs := event.ID, listChannelIDs(event.Guild) // the task must not retain the event
			c.enqueueGuildTask(func() { listener.ReconcileChannels(guildID, channelIDs) })
		}
	case *discordgo.ThreadDelete:
		c.enqueueGuildTask(func() { listener.OnChannelDeleted(event.GuildID, event.ID) })
	case *discordgo.ChannelDelete:
		c.enqueueGuildTask(func() {
			listener.OnChannelDeleted(event.GuildID, event.ID)
			if !slices.Contains(threadlessChannelTypes, event.Type) {
				listener.ReconcileChannels(event.GuildID, nil)
			}
		})
	}
}

func listChannelIDs(guild *discordgo.Guild) (channelIDs []string) {
	for _, channel := range slices.Concat(guild.Channels, guild.Threads) {
		channelIDs = append(channelIDs, channel.ID)
	}
	return channelIDs
}

// CheckChannel returns discord.ErrUnknownChannel if a channel or thread has been deleted.
func (c *Conn) CheckChannel(ctx context.Context, channelID string) error {
	return c.rest.CheckChannel(ctx, channelID)
}
