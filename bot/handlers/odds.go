package handlers

import (
	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
)

var oddsCommand = &command.Definition{
	Name:        "odds",
	Description: "Weigh tonight's fire against the dark, in figures.",
	SkipsLock:   true,
	Options:     []command.Option{actorOption},
	Handle: func(r *command.Request) (command.Outcome, error) {
		if _, err := r.ListActors(); err != nil && (r.Has(command.ActorOption) || len(r.Campaign.Groups) == 0) {
			return nil, err
		}
		var messages []discord.Message
		for _, groupID := range r.ListOwnGroups() {
			messages = append(messages, playerview.RenderOdds(r.Campaign.View(), groupID))
		}
		return command.NewReply(messages...), nil
	},
}
