package fakediscord

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// newChannelEndpoint returns an endpoint that requires the bot token, and calls handle
// if the channel in the path exists and is visible to the bot.
func (s *Server) newChannelEndpoint(handle func(*Channel, *request) (any, *apiError)) endpoint {
	return s.requireToken(func(r *request) (any, *apiError) {
		channel := s.channels[r.PathValue("channel")]
		if channel == nil || channel.isDeleted() {
			return nil, errUnknownChannel
		}
		if !channel.isVisibleToBot() {
			return nil, errMissingAccess
		}
		return handle(channel, r)
	})
}

// handleGet serves GET /channels/{channel}.
func (c *Channel) handleGet(*request) (any, *apiError) { return c.toJSON(), nil }

// handleModify serves PATCH /channels/{channel}. The bot's permissions allow only unarchiving a thread.
func (c *Channel) handleModify(r *request) (any, *apiError) {
	var fields jsonObject
	if apiErr := decodeJSON(r.payload, &fields); apiErr != nil {
		return nil, apiErr
	}
	archived, hasArchived := fields["archived"].(bool)
	if !c.isThread() || len(fields) != 1 || !hasArchived || archived {
		return nil, errMissingPermissions
	}
	if c.locked {
		return nil, errThreadLocked
	}
	c.archived = false
	return c.toJSON(), nil
}

// handleCreateMessage serves POST /channels/{channel}/messages.
func (c *Channel) handleCreateMessage(r *request) (any, *apiError) {
	payload, apiErr := decodeMessagePayload(r.payload, r.uploads)
	if apiErr != nil {
		return nil, apiErr
	}
	if !c.hasBotPermissions(c.computeRequiredPermissions(payload)) {
		return nil, errMissingPermissions
	}
	if c.locked {
		return nil, errThreadLocked
	}
	messagesByNonce, nonce := c.guild.server.messagesByNonce, payload.formatNonce()
	if existing := messagesByNonce[nonce]; existing != nil && payload.EnforceNonce {
		return existing.toJSON(), nil
	}
	message := c.newMessage()
	if apiErr := message.applyPayload(payload); apiErr != nil {
		return nil, apiErr
	}
	c.messages = append(c.messages, message)
	c.archived = false
	if nonce != "" {
		messagesByNonce[nonce] = message
	}
	return message.toJSON(), nil
}

// handleEditMessage serves PATCH /channels/{channel}/messages/{id}, which cannot reach an ephemeral message.
func (c *Channel) handleEditMessage(r *request) (any, *apiError) {
	message := c.findVisibleMessage(r.PathValue("id"), nil)
	if message == nil {
		return nil, errUnknownMessage
	}
	payload, apiErr := decodeMessagePayload(r.payload, r.uploads)
	if apiErr != nil {
		return nil, apiErr
	}
	if apiErr := message.applyPayload(payload); apiErr != nil {
		return nil, apiErr
	}
	return message.toJSON(), nil
}

// handleListMessages serves GET /channels/{channel}/messages. It returns, newest first, the "limit" public
// messages that follow the ID "after", or the latest ones. Without Read Message History the list is empty.
func (c *Channel) handleListMessages(r *request) (any, *apiError) {
	query := r.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), "50"))
	if err != nil || limit < 1 || limit > 100 {
		return nil, newFormBodyError("limit: %q, expected 1 to 100", query.Get("limit"))
	}
	body := []jsonObject{}
	if !c.hasBotPermissions(discordgo.PermissionReadMessageHistory) {
		return body, nil
	}
	messages := copyVisibleMessages(c.messages, nil)
	if query.Has("after") {
		afterID := parseID(query.Get("after"))
		messages = slices.DeleteFunc(messages, func(m Message) bool { return parseID(m.ID) <= afterID })
		messages = messages[:min(limit, len(messages))]
	} else {
		messages = messages[max(len(messages)-limit, 0):]
	}
	for _, message := range slices.Backward(messages) {
		body = append(body, message.toJSON())
	}
	return body, nil
}
