package fakediscord

// newWebhookEndpoint returns an endpoint that calls handle if the path has the unexpired token
// of an acknowledged interaction.
func (s *Server) newWebhookEndpoint(handle func(*Interaction, *messagePayload) (any, *apiError)) endpoint {
	return func(r *request) (any, *apiError) {
		i := s.interactions[r.PathValue("token")]
		if i == nil || i.responseType == 0 || r.PathValue("app") != applicationID {
			return nil, errUnknownWebhook
		}
		if s.Now().Sub(i.createdAt) > tokenLifetime {
			return nil, errInvalidWebhookToken
		}
		if i.channel.isDeleted() {
			return nil, errUnknownChannel
		}
		payload, apiErr := decodeMessagePayload(r.payload, r.uploads)
		if apiErr != nil {
			return nil, apiErr
		}
		return handle(i, payload)
	}
}

// createFollowUp creates a follow-up message. If the original message is still loading, it edits that
// instead and ignores the ephemeral flag of payload, so an ephemeral follow-up can become public.
func (i *Interaction) createFollowUp(payload *messagePayload) (any, *apiError) {
	if i.hasOriginal() && i.originalMessage.Loading {
		return i.editOriginal(payload)
	}
	message := i.newMessage(payload)
	if apiErr := i.addMessage(message, payload); apiErr != nil {
		return nil, apiErr
	}
	return message.toJSON(), nil
}

func (i *Interaction) hasOriginal() bool {
	return i.originalMessage != nil && !i.originalMessage.deleted
}

func (i *Interaction) getOriginal(*messagePayload) (any, *apiError) {
	if !i.hasOriginal() {
		return nil, errUnknownMessage
	}
	return i.originalMessage.toJSON(), nil
}

func (i *Interaction) editOriginal(payload *messagePayload) (any, *apiError) {
	if !i.hasOriginal() {
		return nil, errUnknownMessage
	}
	if apiErr := i.writeMessage(i.originalMessage, payload); apiErr != nil {
		return nil, apiErr
	}
	return i.originalMessage.toJSON(), nil
}

func (i *Interaction) deleteOriginal(*messagePayload) (any, *apiError) {
	if !i.hasOriginal() {
		return nil, errUnknownMessage
	}
	i.originalMessage.deleted = true
	return nil, nil
}

// handleEditResponse serves PATCH /webhooks/{app}/{token}/messages/{id}, for a message created with that token.
func (s *Server) handleEditResponse(r *request) (any, *apiError) {
	return s.newWebhookEndpoint(func(i *Interaction, payload *messagePayload) (any, *apiError) {
		message := i.channel.findVisibleMessage(r.PathValue("id"), i.member)
		if message == nil || message.InteractionID != i.ID {
			return nil, errUnknownMessage
		}
		if apiErr := i.writeMessage(message, payload); apiErr != nil {
			return nil, apiErr
		}
		return message.toJSON(), nil
	})(r)
}
