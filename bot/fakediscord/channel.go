package fakediscord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// Channel is a text channel, a thread or a forum post.
type Channel struct {
	ID, Name string

	guild             *Guild
	channelType       discordgo.ChannelType
	parent            *Channel // a thread's channel or a text channel's category; otherwise nil
	messages          []*Message
	deniedPermissions int64 // of the bot
	botIsMember       bool  // relevant only to a private thread
	deleted           bool
	archived, locked  bool
}

// EnsureChannel returns the text channel called name, creating it if necessary. Its parent is a category.
func (g *Guild) EnsureChannel(name string) *Channel {
	return g.ensureTopLevelChannel("category", discordgo.ChannelTypeGuildCategory).
		ensureChild(name, discordgo.ChannelTypeGuildText)
}

// EnsureForumPost returns the post called name in the guild's forum, creating it if necessary.
func (g *Guild) EnsureForumPost(name string) *Channel {
	return g.ensureTopLevelChannel("forum", discordgo.ChannelTypeGuildForum).EnsureThread(name)
}

// EnsureThread returns the public thread called name, creating it if necessary.
func (c *Channel) EnsureThread(name string) *Channel {
	return c.ensureChild(name, discordgo.ChannelTypeGuildPublicThread)
}

// EnsurePrivateThread returns the private thread called name, creating it if necessary. Until AddBot is called,
// the bot can respond to interactions in it, but receives Missing Access for every request with the bot token.
func (c *Channel) EnsurePrivateThread(name string) *Channel {
	return c.ensureChild(name, discordgo.ChannelTypeGuildPrivateThread)
}

func (g *Guild) ensureTopLevelChannel(name string, channelType discordgo.ChannelType) *Channel {
	return g.ensureChannel(&Channel{ID: deriveID(name, g.ID), Name: name, guild: g, channelType: channelType})
}

func (c *Channel) ensureChild(name string, channelType discordgo.ChannelType) *Channel {
	id := deriveID("channel", c.ID, name)
	return c.guild.ensureChannel(&Channel{ID: id, Name: name, guild: c.guild, channelType: channelType, parent: c})
}

// ensureChannel returns the channel with the ID of candidate, first adding candidate if there is none.
func (g *Guild) ensureChannel(candidate *Channel) (channel *Channel) {
	g.server.updateState(func() {
		channel = g.server.channels[candidate.ID]
		if channel != nil {
			return
		}
		channel = candidate
		g.server.channels[channel.ID] = channel
		g.channels = append(g.channels, channel)
		channel.dispatchLifecycleEvent("CREATE")
	})
	return channel
}

// AddBot makes the bot a member of a private thread, as mentioning it there does.
func (c *Channel) AddBot() {
	c.guild.server.updateState(func() {
		c.botIsMember = true
		c.dispatchLifecycleEvent("CREATE")
	})
}

// Delete deletes the channel and its threads. It dispatches one event, for the channel itself.
func (c *Channel) Delete() {
	c.guild.server.updateState(func() {
		c.deleted = true
		c.dispatchLifecycleEvent("DELETE")
	})
}

// Archive archives the thread. A post or an interaction in it unarchives it.
func (c *Channel) Archive() {
	c.guild.server.updateState(func() {
		c.archived = true
		c.dispatchLifecycleEvent("UPDATE")
	})
}

// Lock makes posts to the thread fail with error 160005.
func (c *Channel) Lock() {
	c.guild.server.updateState(func() {
		c.locked = true
		c.dispatchLifecycleEvent("UPDATE")
	})
}

// dispatchLifecycleEvent dispatches CHANNEL_<action>, or THREAD_<action> for a thread that is visible to the bot.
func (c *Channel) dispatchLifecycleEvent(action string) {
	switch {
	case c.guild.botRemoved:
	case !c.isThread():
		c.guild.dispatchEvent("CHANNEL_"+action, c.toJSON())
	case c.isVisibleToBot():
		c.guild.dispatchEvent("THREAD_"+action, c.toJSON())
	}
}

// ListVisibleMessages returns the channel's public messages and the ephemeral messages of viewer, oldest first.
func (c *Channel) ListVisibleMessages(viewer *Member) []Message {
	c.guild.server.mu.Lock()
	defer c.guild.server.mu.Unlock()
	return copyVisibleMessages(c.messages, viewer)
}

func (c *Channel) isThread() bool {
	return c.channelType == discordgo.ChannelTypeGuildPublicThread ||
		c.channelType == discordgo.ChannelTypeGuildPrivateThread
}

func (c *Channel) isDeleted() bool { return c.deleted || c.isThread() && c.parent.deleted }

func (c *Channel) toJSON() jsonObject {
	channel := jsonObject{"id": c.ID, "name": c.Name, "type": c.channelType, "guild_id": c.guild.ID}
	for _, m := range slices.Backward(c.messages) {
		if !m.Ephemeral {
			channel["last_message_id"] = m.ID
			break
		}
	}
	if c.parent != nil {
		channel["parent_id"] = c.parent.ID
	}
	if c.isThread() {
		channel["thread_metadata"] = jsonObject{"archived": c.archived, "locked": c.locked}
	}
	return channel
}
