package fakediscord

import (
	"regexp"
	"slices"

	"github.com/bwmarrin/discordgo"
)

var mentionPattern = regexp.MustCompile(`<@!?(\d+)>|<@&(\d+)>|@everyone|@here`)

// listNotifiedIDs returns the user IDs, role IDs and "everyone" that content notifies.
// If allowed is nil, an interaction response notifies only users and a channel post notifies all three.
func listNotifiedIDs(content string, allowed *discordgo.MessageAllowedMentions, isResponse bool) []string {
	var ids []string
	for _, match := range mentionPattern.FindAllStringSubmatch(content, -1) {
		id, mentionType := "everyone", discordgo.AllowedMentionTypeEveryone
		if match[1] != "" {
			id, mentionType = match[1], discordgo.AllowedMentionTypeUsers
		} else if match[2] != "" {
			id, mentionType = match[2], discordgo.AllowedMentionTypeRoles
		}
		isAllowed := !isResponse || mentionType == discordgo.AllowedMentionTypeUsers
		if allowed != nil {
			isAllowed = slices.Contains(allowed.Parse, mentionType) ||
				slices.Contains(allowed.Users, id) || slices.Contains(allowed.Roles, id)
		}
		if isAllowed && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
