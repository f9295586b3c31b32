package fakediscord

import (
	"strconv"
	"strings"
)

// Member is a user in a guild. The same name denotes the same user in every guild.
//
// Its methods that send an interaction return after the bot's initial response. Where Discord's client
// would reject the input, they return an error worded for the user and send nothing.
type Member struct {
	ID, Name string

	guild       *Guild
	permissions int64
}

// EnsureMember returns the member called name, creating it if necessary, and sets its permission bits.
func (g *Guild) EnsureMember(name string, permissions int64) (member *Member) {
	id := deriveID("user", name)
	g.server.updateState(func() {
		if g.members[id] == nil {
			g.members[id] = &Member{ID: id, Name: name, guild: g}
		}
		member = g.members[id]
		member.permissions = permissions
	})
	return member
}

// findMember resolves reference, which is a name, an @name, an ID or a mention, to a member or the bot.
// It returns nil if there is no match.
func (g *Guild) findMember(reference string) *Member {
	reference = strings.Trim(reference, "<@>")
	if reference == BotName || reference == applicationID {
		return &Member{ID: applicationID, Name: BotName, guild: g}
	}
	for _, member := range g.members {
		if member.ID == reference || strings.EqualFold(member.Name, reference) {
			return member
		}
	}
	return nil
}

func (m *Member) toUserJSON() jsonObject {
	return jsonObject{
		"id": m.ID, "username": strings.ToLower(m.Name), "global_name": m.Name, "discriminator": "0",
		"bot": m.ID == applicationID,
	}
}

// toMemberJSON omits the "user" field, as Discord does in resolved options.
func (m *Member) toMemberJSON() jsonObject {
	return jsonObject{"roles": []string{}, "permissions": strconv.FormatInt(m.permissions, 10)}
}
