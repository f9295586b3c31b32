package rest

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"forestdeep/bot/discord"
)

// tokenLifetime is how long an interaction's token can edit its responses, less a margin.
const tokenLifetime = 14 * time.Minute

func (i *Interaction) needsMenuReset() bool { return len(i.SourceComponents) > 0 }

// newMenuResetPayload returns an edit that leaves the source message as it is. Until that message is edited,
// Discord's client keeps a menu's selection, and selecting the same option again sends no interaction.
func (r *Responder) newMenuResetPayload() any {
	return map[string]any{
		"components":       r.interaction.SourceComponents,
		"allowed_mentions": map[string]any{"parse": []string{}},
	}
}

// cacheTokenForMenus keeps the interaction's token if one of messages is ephemeral and has a menu.
// The bot token cannot edit such a message.
func (r *Responder) cacheTokenForMenus(messages []discord.Message) {
	isMenu := func(row discord.Row) bool { return row.MenuPlaceholder != "" }
	for _, message := range messages {
		if message.Ephemeral && slices.ContainsFunc(message.Rows, isMenu) {
			r.client.menuTokens.Add(r.interaction.ID, r.interaction.Token)
		}
	}
}

// resetMenuAfterModal edits the source message of a menu selection whose initial response was a modal.
func (r *Responder) resetMenuAfterModal() error {
	if !r.interaction.needsMenuReset() {
		return nil
	}
	edit := r.newSourceEditRequest()
	edit.payload = r.newMenuResetPayload()
	_, err := r.client.send(r.ctx, edit)
	if errors.Is(err, discord.ErrChannelUnavailable) {
		return nil // the message is deleted or inaccessible, and the modal is unaffected
	}
	return err
}

// newSourceEditRequest returns a request that edits the source message with the bot token or with the token that
// created it. Failing both, it uses this interaction's token, which Discord does not document for a modal.
func (r *Responder) newSourceEditRequest() request {
	interaction, client := &r.interaction, r.client
	messagePath := "/messages/" + interaction.MessageID
	if !interaction.IsSourceEphemeral && interaction.BotPermissions.Has(discord.PermissionViewChannel) {
		return request{policy: postPolicy, method: http.MethodPatch, path: "/channels/" + interaction.ChannelID + messagePath}
	}
	token, isCached := client.menuTokens.Get(interaction.SourceInteractionID)
	if isCached && client.clock.estimateAge(interaction.SourceInteractionID) < tokenLifetime {
		return client.newWebhookRequest(http.MethodPatch, token, messagePath)
	}
	return client.newWebhookRequest(http.MethodPatch, interaction.Token, originalMessagePath)
}
