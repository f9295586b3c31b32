package handlers

import (
	"cmp"
	"slices"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/service"
	"forestdeep/rules"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
	"forestdeep/store"
)

const maxGMs = 10

var gmRoleOptions = []command.Option{
	command.UserOption("add", "Someone to be a GM as well."),
	command.UserOption("remove", "A GM who stops being one."),
	command.UserOption("hand-over", "Someone to be the only GM."),
}

var forestGMCommand = &command.Definition{
	Name:        "forest gm",
	Description: "See or change who runs the game. Manage Channels may do this too.",
	Options:     gmRoleOptions,
	Handle: func(r *command.Request) (command.Outcome, error) {
		if !r.HasAny(gmRoleOptions...) {
			gmList := discord.Message{Ephemeral: true, PlainContent: true, Body: renderGMList(r.Campaign.GMs)}
			return command.NewReply(gmList), nil
		}
		if !r.IsGM() && !r.CanManageChannels {
			return nil, ruleerror.New(CodeChangeGMsForbidden, "gm", r.MentionGM())
		}
		gmIDs, err := computeNewGMs(r)
		return command.Apply{
			Action:         rules.JournalAction{Event: rules.GMsChanged{Author: normalize.CleanLine(r.DisplayName)}},
			UpdateMetadata: func(metadata *store.CampaignMetadata) { metadata.GMs = gmIDs },
			EditReply: func(_ *service.Result, messages []discord.Message) []discord.Message {
				messages[0].Caption = renderGMList(gmIDs)
				return messages
			},
		}, err
	},
}

func computeNewGMs(r *command.Request) ([]string, error) {
	addedID, err := r.ResolveUser("add")
	if err != nil {
		return nil, err
	}
	successorID, err := r.ResolveUser("hand-over")
	if err != nil {
		return nil, err
	}
	gmIDs := slices.Clone(r.Campaign.GMs)
	if successorID != "" {
		gmIDs = []string{successorID}
	}
	if addedID != "" && !slices.Contains(gmIDs, addedID) {
		gmIDs = append(gmIDs, addedID)
	}
	gmIDs = slices.DeleteFunc(gmIDs, func(id string) bool { return id == r.String("remove") })
	switch {
	case slices.Equal(gmIDs, r.Campaign.GMs):
		return nil, ruleerror.New(CodeGMsUnchanged, "gms", renderGMList(gmIDs))
	case len(gmIDs) == 0:
		return nil, ruleerror.New(CodeGMRequired)
	case len(gmIDs) > maxGMs:
		return nil, ruleerror.New(CodeTooManyGMs, "limit", maxGMs)
	}
	return gmIDs, nil
}

func renderGMList(gmIDs []string) discord.Text {
	mentions := make([]discord.Text, len(gmIDs))
	for i, id := range gmIDs {
		mentions[i] = discord.MentionUser(id)
	}
	return discord.Textf("The game is run by %s.", cmp.Or(discord.Join(", ", mentions...), "nobody"))
}
