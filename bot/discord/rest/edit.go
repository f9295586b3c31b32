package rest

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/discord"
)

func (p *page) isEdit() bool { return p.editOf.MessageID != "" }

func newEditRequest(policy retryPolicy, target discord.MessageRef, payload any) request {
	path := "/channels/" + target.ChannelID + "/messages/" + target.MessageID
	return request{policy: policy, method: http.MethodPatch, path: path, payload: payload}
}

// classifyEditResult separates a refusal, after which the page must be sent as a new message, from other failures.
func classifyEditResult(err error) (edited bool, failure error) {
	if errors.Is(err, discord.ErrChannelUnavailable) || errors.Is(err, discord.ErrRejected) {
		return false, nil
	}
	return err == nil, err
}

// editPage replaces p.editOf with p. It returns false and no error if p is not an edit, or Discord refuses it.
func (c *Client) editPage(ctx context.Context, p page) (edited bool, err error) {
	if !p.isEdit() {
		return false, nil
	}
	return classifyEditResult(c.sendMessage(ctx, newEditRequest(postPolicy, p.editOf, p), p.editOf.ChannelID, p))
}

// editsSource reports whether p replaces the message whose component caused the interaction.
func (r *Responder) editsSource(p page) bool {
	return p.isEdit() && p.editOf.MessageID == r.interaction.MessageID
}

// editPage is like Client.editPage, but uses the interaction's token, which has no global rate limit, where it can.
func (r *Responder) editPage(p page) (edited bool, err error) {
	originalIsSource := r.ack.Type == discordgo.InteractionResponseDeferredMessageUpdate ||
		r.ack.Type == discordgo.InteractionResponseUpdateMessage
	if originalIsSource && r.editsSource(p) {
		return classifyEditResult(r.editOriginal(p))
	}
	return r.client.editPage(r.ctx, p)
}

// TryEdit replaces message.EditOf with message, once the rate limit has spare capacity. It never posts instead.
func (c *Client) TryEdit(ctx context.Context, message discord.Message) error {
	p := c.paginate([]discord.Message{message})[0]
	if !p.isEdit() {
		return discord.ErrRejected
	}
	if err := c.rateLimiter.waitForSpareCapacity(ctx); err != nil {
		return err
	}
	return c.sendMessage(ctx, newEditRequest(optionalEditPolicy, p.editOf, p), p.editOf.ChannelID, p)
}

// TryRetire removes the components of card.EditOf and shows card.RetiredBody, once the rate limit has spare capacity.
// Without a RetiredBody that fits one page, the text stays as it is.
func (c *Client) TryRetire(ctx context.Context, card discord.Message) error {
	payload := map[string]any{"components": []any{}, "allowed_mentions": map[string]any{"parse": []string{}}}
	card.Body = card.RetiredBody
	if pages := c.paginate([]discord.Message{card}); card.Body != "" && len(pages) == 1 {
		payload["embeds"] = pages[0].Embeds
	}
	if err := c.rateLimiter.waitForSpareCapacity(ctx); err != nil {
		return err
	}
	_, err := c.send(ctx, newEditRequest(optionalEditPolicy, card.EditOf, payload))
	return err
}
