package command

import (
	"slices"

	"forestdeep/bot/announce"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/bot/service"
	"forestdeep/rules"
	"forestdeep/rules/ruleerror"
	"forestdeep/store"
)

// CreateCampaign starts a campaign in the channel with the user as its GM, replacing any that is there.
type CreateCampaign struct {
	Game     rules.Campaign
	Journal  []store.Entry
	Secrets  []store.Secret // the undelivered secrets in Journal
	Imported bool
	GMNotice discord.Text // shown to the user before the public messages
}

func (o CreateCampaign) execute(e *execution) (discord.Reply, error) {
	r := e.request
	if err := e.lockOwnChannel(); err != nil {
		return discord.Reply{}, err
	}
	request := e.buildActionRequest(rules.InitializeCampaign{Imported: o.Imported})
	result, err := e.session.Create(request, service.NewCampaign{
		GuildID: r.GuildID, Game: o.Game, Journal: o.Journal, Secrets: o.Secrets, EraseReplaced: e.eraseConfirmed,
	})
	if ruleerror.HasCode(err, service.CodeCampaignLimit) {
		e.router.service.RequestChannelCheck(r.GuildID)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	reply := e.renderResult(result, Apply{})
	if o.GMNotice != "" {
		reply.Messages = slices.Insert(reply.Messages, 0, playerview.NewEphemeralMessage(o.GMNotice))
	}
	return reply, nil
}

// DeleteCampaign deletes the campaign, or erases it if the user chose Confirm.EraseLabel, and replies in public.
type DeleteCampaign struct{ DeletedNotice, ErasedNotice discord.Text }

func (o DeleteCampaign) execute(e *execution) (discord.Reply, error) {
	if err := e.session.Delete(e.request.GuildID, e.eraseConfirmed); err != nil {
		return discord.Reply{}, err
	}
	e.request.Campaign = nil
	notice := playerview.NewPublicMessage(o.DeletedNotice)
	if e.eraseConfirmed {
		notice.Body = o.ErasedNotice
	}
	notice.Author = e.request.formatAuthor(rules.CharacterView{})
	return NewReply(notice).execute(e)
}

// RestoreCampaign restores a deleted campaign in the channel, replacing any that is there, and shows its scenes.
type RestoreCampaign struct {
	DeletedID    string
	RenderNotice func(restored *store.Campaign) discord.Text
}

func (o RestoreCampaign) execute(e *execution) (discord.Reply, error) {
	r := e.request
	if err := e.lockOwnChannel(); err != nil {
		return discord.Reply{}, err
	}
	if err := e.session.Restore(r.GuildID, o.DeletedID, rules.ActionID(r.ID)); err != nil {
		return discord.Reply{}, err
	}
	r.Campaign = e.session.Campaign
	messages := e.router.dispatcher.Announcer.RepostCards(r.Campaign, o.RenderNotice(r.Campaign))
	messages[0].Author = r.DisplayName
	return discord.Reply{Messages: announce.AssignNonces(messages, r.ID)}, nil
}

// EraseDeletedCampaign erases a deleted campaign and replies with Notice in private.
type EraseDeletedCampaign struct {
	DeletedID string
	Notice    discord.Text
}

func (o EraseDeletedCampaign) execute(e *execution) (discord.Reply, error) {
	if err := e.router.service.EraseDeletedCampaign(e.request.GuildID, o.DeletedID); err != nil {
		return discord.Reply{}, err
	}
	return NewTextReply(o.Notice).execute(e)
}

// CheckChannels sends Reply, and starts a background check for campaigns of the guild whose channel is deleted.
type CheckChannels struct{ Reply Reply }

func (o CheckChannels) execute(e *execution) (discord.Reply, error) {
	e.router.service.RequestChannelCheck(e.request.GuildID)
	return o.Reply.execute(e)
}
