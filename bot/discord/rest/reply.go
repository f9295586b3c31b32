package rest

import (
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/discord"
)

const originalMessagePath = "/messages/@original"

// SendReply sends reply and returns the number of its messages that were delivered completely. Call it once.
func (r *Responder) SendReply(reply discord.Reply) (deliveredCount int, err error) {
	r.deferralTimer.Stop()
	r.cacheTokenForMenus(reply.Messages)
	pages := r.client.paginate(reply.Messages)
	if err := r.acknowledge(r.selectCallback(reply, pages)); err != nil {
		return 0, err
	}
	switch {
	case r.interaction.Kind == discord.KindAutocomplete:
		return 0, nil
	case r.ack.Type == discordgo.InteractionResponseModal:
		return 0, r.resetMenuAfterModal()
	case reply.Modal != nil: // a modal cannot follow a deferral
		_, err := r.sendPages(r.paginateNotice("That took too long for a form to open. Please try again."))
		return 0, err
	}
	return r.sendPages(pages)
}

// selectCallback returns the initial response for reply, which has been paginated into pages.
func (r *Responder) selectCallback(reply discord.Reply, pages []page) callback {
	switch {
	case r.interaction.Kind == discord.KindAutocomplete:
		return newAutocompleteCallback(reply.Choices)
	case reply.Modal != nil:
		return newModalCallback(reply.Modal)
	case len(pages) > 0 && r.editsSource(pages[0]):
		return newUpdateCallback(pages[0])
	case len(pages) == 0 || r.interaction.needsMenuReset() || pages[0].isEdit():
		return r.newDeferralCallback()
	case r.interaction.IsSourceEphemeral && r.interaction.CanPost && !pages[0].isEphemeral():
		return callback{Type: discordgo.InteractionResponseDeferredMessageUpdate} // see shouldPostToChannel
	case len(pages[0].files) > 0:
		return newLoadingCallback(pages[0].isEphemeral())
	}
	return newMessageCallback(pages[0])
}

// sendPages delivers pages, except for a first page that the initial response has already delivered.
func (r *Responder) sendPages(pages []page) (deliveredCount int, err error) {
	isLoading := r.ack.Type == discordgo.InteractionResponseDeferredChannelMessageWithSource
	if isLoading && (len(pages) == 0 || pages[0].isEphemeral() != r.ack.isEphemeral) {
		// A follow-up would replace the ephemeral loading message, and become ephemeral itself.
		if err := r.editOriginal(r.paginateNotice("Done.")[0]); err != nil {
			return 0, err
		}
		isLoading = false
	}
	return r.client.sendPages(pages, func(index int, p page) (err error) {
		if index > 0 || r.ack.page == nil {
			if edited, err := r.editPage(p); edited || err != nil {
				return err
			}
		}
		switch {
		case index == 0 && r.ack.page != nil:
			r.reportCallbackMessage()
			if r.ack.Type == discordgo.InteractionResponseUpdateMessage {
				return nil
			}
		case index == 0 && isLoading:
			err = r.editOriginal(p)
		case r.shouldPostToChannel(p):
			err = r.client.postPage(r.ctx, r.interaction.ChannelID, p)
			if !errors.Is(err, discord.ErrChannelUnavailable) || errors.Is(err, errUnknownOutcome) {
				return err
			}
			fallthrough
		default:
			err = r.sendFollowUp(p)
		}
		if !p.isEphemeral() {
			r.publicResponseCount++
		}
		return err
	})
}

// shouldPostToChannel reports whether to send p as a channel post instead of a follow-up. Other users would see a
// follow-up to an ephemeral message as a reply to a deleted message. And without Read Message History,
// only a post's nonce prevents a duplicate on a retry.
func (r *Responder) shouldPostToChannel(p page) bool {
	if p.isEphemeral() || !r.interaction.CanPost {
		return false
	}
	canReadHistory := r.interaction.BotPermissions.Has(discord.PermissionReadMessageHistory)
	return r.ack.isEphemeral || r.interaction.IsSourceEphemeral || !canReadHistory
}

func (r *Responder) paginateNotice(body discord.Text) []page {
	return r.client.paginate([]discord.Message{{Ephemeral: true, PlainContent: true, Body: body}})
}

func (r *Responder) editOriginal(p page) error {
	p.Flags = 0 // the deferral has fixed the visibility
	edit := r.client.newWebhookRequest(http.MethodPatch, r.interaction.Token, originalMessagePath)
	edit.payload, edit.files = p, p.files
	return r.client.sendMessage(r.ctx, edit, r.interaction.ChannelID, p)
}

// sendFollowUp sends p through the interaction's webhook, which accepts no nonce. After an unknown outcome, a public
// page is looked up in the channel before it is retried. An ephemeral page cannot be, so it may be delivered twice.
func (r *Responder) sendFollowUp(p page) error {
	create := r.client.newWebhookRequest(http.MethodPost, r.interaction.Token, "")
	create.payload, create.files = p, p.files
	if !p.isEphemeral() {
		create.wasApplied = func() bool { return r.countPublicResponses() > r.publicResponseCount }
	}
	return r.client.sendMessage(r.ctx, create, r.interaction.ChannelID, p)
}

// countPublicResponses returns the number of messages in the channel that answer the interaction,
// or 0 if the bot cannot read the channel's history.
func (r *Responder) countPublicResponses() int {
	responses, _ := r.client.ListResponses(r.ctx, r.interaction.ChannelID, r.interaction.ID)
	return len(responses[r.interaction.ID])
}

func (c *Client) newWebhookRequest(method, token, subpath string) request {
	return request{policy: webhookPolicy, method: method, path: "/webhooks/" + c.applicationID + "/" + token + subpath}
}
