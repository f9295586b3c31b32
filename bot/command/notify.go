package command

import (
	"forestdeep/bot/discord"
	"forestdeep/store"
)

// SetNotifyLevel sets the user's ping level in the campaign, and answers with Reply.
type SetNotifyLevel struct {
	Level store.NotifyLevel
	Reply Reply
}

func (o SetNotifyLevel) execute(e *execution) (discord.Reply, error) {
	if err := e.session.SetNotifyLevel(e.request.UserID, o.Level); err != nil {
		return discord.Reply{}, err
	}
	return o.Reply.execute(e)
}
