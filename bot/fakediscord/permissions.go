package fakediscord

import "github.com/bwmarrin/discordgo"

// defaultEveryonePermissions is the text-related subset of the @everyone role's permissions in a new guild.
const defaultEveryonePermissions = discordgo.PermissionViewChannel |
	discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads |
	discordgo.PermissionCreatePublicThreads |
	discordgo.PermissionCreatePrivateThreads |
	discordgo.PermissionEmbedLinks |
	discordgo.PermissionAttachFiles |
	discordgo.PermissionAddReactions |
	discordgo.PermissionUseExternalEmojis |
	discordgo.PermissionReadMessageHistory |
	discordgo.PermissionUseSlashCommands

// SetEveryonePermissions replaces the permission bits of the @everyone role, which is the bot's only role.
func (g *Guild) SetEveryonePermissions(permissions int64) {
	g.server.updateState(func() { g.everyonePermissions = permissions })
}

// SetDeniedPermissions replaces the permission bits that the bot is denied in the channel and its threads.
// Interaction responses require no permissions.
func (c *Channel) SetDeniedPermissions(permissions int64) {
	c.guild.server.updateState(func() { c.deniedPermissions = permissions })
}

// computeBotPermissions returns the value of app_permissions. It does not apply implicit denials,
// and does not reflect whether the bot is a member of a private thread.
func (c *Channel) computeBotPermissions() int64 {
	permissions := c.guild.everyonePermissions &^ c.deniedPermissions
	if c.isThread() {
		permissions &^= c.parent.deniedPermissions
	}
	return permissions
}

func (c *Channel) hasBotPermissions(required int64) bool {
	return c.computeBotPermissions()&required == required
}

func (c *Channel) isVisibleToBot() bool {
	if c.channelType == discordgo.ChannelTypeGuildPrivateThread && !c.botIsMember {
		return false
	}
	return !c.guild.botRemoved && c.hasBotPermissions(discordgo.PermissionViewChannel)
}

// computeRequiredPermissions returns the permission bits needed to post payload in the channel.
func (c *Channel) computeRequiredPermissions(payload *messagePayload) int64 {
	var required int64 = discordgo.PermissionSendMessages
	if c.isThread() {
		required = discordgo.PermissionSendMessagesInThreads
	}
	if len(payload.Embeds.value) > 0 {
		required |= discordgo.PermissionEmbedLinks
	}
	if len(payload.uploads) > 0 {
		required |= discordgo.PermissionAttachFiles
	}
	return required
}
