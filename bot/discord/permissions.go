package discord

import "github.com/bwmarrin/discordgo"

// Permissions is a bit set of Discord permissions.
type Permissions int64

// The permissions that the bot checks.
const (
	PermissionViewChannel           Permissions = discordgo.PermissionViewChannel
	PermissionSendMessages          Permissions = discordgo.PermissionSendMessages
	PermissionSendMessagesInThreads Permissions = discordgo.PermissionSendMessagesInThreads
	PermissionEmbedLinks            Permissions = discordgo.PermissionEmbedLinks
	PermissionAttachFiles           Permissions = discordgo.PermissionAttachFiles
	PermissionReadMessageHistory    Permissions = discordgo.PermissionReadMessageHistory
	PermissionManageChannels        Permissions = discordgo.PermissionManageChannels
)

// InvitePermissions are all the permissions that the bot uses.
const InvitePermissions = PermissionViewChannel | PermissionSendMessages | PermissionSendMessagesInThreads |
	PermissionEmbedLinks | PermissionAttachFiles | PermissionReadMessageHistory

// permissionNames are the names that Discord's settings show for the permissions that a channel post requires.
var permissionNames = map[Permissions]string{
	PermissionViewChannel:           "View Channel",
	PermissionSendMessages:          "Send Messages",
	PermissionSendMessagesInThreads: "Send Messages in Threads",
	PermissionEmbedLinks:            "Embed Links",
	PermissionAttachFiles:           "Attach Files",
}

// Has reports whether p includes all of required, or Administrator.
func (p Permissions) Has(required Permissions) bool {
	return p&required == required || p&discordgo.PermissionAdministrator != 0
}

// ListMissingPermissions returns the names of the permissions that the bot lacks to post in channelID,
// which must be ChannelID or ParentChannelID. A thread has the permissions of its parent.
func (i Interaction) ListMissingPermissions(channelID string) []string {
	send := PermissionSendMessages
	if i.ParentChannelID != "" && channelID == i.ChannelID {
		send = PermissionSendMessagesInThreads
	}
	var names []string
	for _, required := range []Permissions{PermissionViewChannel, send, PermissionEmbedLinks, PermissionAttachFiles} {
		if !i.BotPermissions.Has(required) {
			names = append(names, permissionNames[required])
		}
	}
	return names
}
