package fakediscord

// Guild is a Discord server. Guilds, channels and members are looked up or created by name,
// and the same names yield the same IDs in every run.
type Guild struct {
	ID, Name string

	server              *Server
	members             map[string]*Member
	channels            []*Channel // including threads and deleted channels, in creation order
	everyonePermissions int64
	botRemoved          bool
}

// EnsureGuild returns the guild called name, creating it if necessary. The bot is a member of a new guild.
func (s *Server) EnsureGuild(name string) (guild *Guild) {
	id := deriveID("guild", name)
	s.updateState(func() {
		guild = s.guilds[id]
		if guild != nil {
			return
		}
		guild = &Guild{
			ID: id, Name: name, server: s, members: map[string]*Member{}, everyonePermissions: defaultEveryonePermissions,
		}
		s.guilds[id] = guild
		guild.dispatchEvent("GUILD_CREATE", guild.toJSON())
	})
	return guild
}

// AddBot adds the bot to the guild and dispatches GUILD_CREATE.
func (g *Guild) AddBot() {
	g.server.updateState(func() {
		g.botRemoved = false
		g.dispatchEvent("GUILD_CREATE", g.toJSON())
	})
}

// RemoveBot removes the bot from the guild and dispatches GUILD_DELETE.
func (g *Guild) RemoveBot() {
	g.server.updateState(func() {
		g.botRemoved = true
		g.dispatchEvent("GUILD_DELETE", jsonObject{"id": g.ID})
	})
}

// MarkUnavailable dispatches the GUILD_DELETE event that reports an outage. The bot remains a member.
func (g *Guild) MarkUnavailable() {
	g.server.updateState(func() { g.dispatchEvent("GUILD_DELETE", jsonObject{"id": g.ID, "unavailable": true}) })
}

// dispatchEvent sends an event to the session of the guild's shard, if there is one.
func (g *Guild) dispatchEvent(eventType string, data jsonObject) {
	if session := g.server.gateway.findSession(g); session != nil {
		session.dispatchEvent(eventType, data)
	}
}

// toJSON returns the data of GUILD_CREATE. It lists every channel, but only the unarchived threads
// that are visible to the bot, so a thread's absence does not imply its deletion.
func (g *Guild) toJSON() jsonObject {
	channels, threads := []jsonObject{}, []jsonObject{}
	for _, channel := range g.channels {
		switch {
		case channel.isDeleted():
		case !channel.isThread():
			channels = append(channels, channel.toJSON())
		case !channel.archived && channel.isVisibleToBot():
			threads = append(threads, channel.toJSON())
		}
	}
	return jsonObject{"id": g.ID, "name": g.Name, "channels": channels, "threads": threads}
}
