package handlers

import (
	"slices"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/bot/service"
	"forestdeep/rules"
	"forestdeep/store"
)

var gmUndoCommand = &command.Definition{
	Name:        "gm undo",
	Description: "Take back the last action, in public.",
	Permission:  command.PermissionGM,
	Handle: func(*command.Request) (command.Outcome, error) {
		return command.Undo{EditReply: appendSecretUndoSummary}, nil
	},
}

// appendSecretUndoSummary tells the GM what was undone if the public message cannot.
func appendSecretUndoSummary(result *service.Result, messages []discord.Message) []discord.Message {
	entries := result.UndoneEntries
	hasPublicEntry := slices.ContainsFunc(entries, func(e store.Entry) bool { return e.Audience == rules.Everyone })
	if len(entries) == 0 || hasPublicEntry && entries[0].Audience != rules.GM {
		return messages
	}
	summary := discord.Textf("Undone: %s", playerview.RenderJournalText(entries[0].Text()))
	return append(removeEphemeralMessages(messages), playerview.NewEphemeralMessage(summary))
}

func removeEphemeralMessages(messages []discord.Message) []discord.Message {
	return slices.DeleteFunc(messages, func(message discord.Message) bool { return message.Ephemeral })
}
