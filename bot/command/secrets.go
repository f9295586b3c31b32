package command

import (
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
)

// maxSecretsPerReply bounds the number of follow-up messages. The remaining secrets come with the next reply.
const maxSecretsPerReply = 25

// renderSecrets returns the ephemeral messages that deliver the user's oldest undelivered secrets, and the entry number
// to pass to markSecretsDelivered, or 0.
func (e *execution) renderSecrets() (messages []discord.Message, lastNumber int) {
	r := e.request
	batch, err := r.Store.LoadSecretBatch(r.Campaign, r.UserID, maxSecretsPerReply)
	if err != nil {
		return []discord.Message{e.renderError(err)}, 0
	}
	if len(batch.Entries) == 0 {
		return nil, batch.LastNumber
	}
	secrets := make([]playerview.Secret, len(batch.Entries))
	for i, entry := range batch.Entries {
		secrets[i] = playerview.Secret{Day: entry.Day, LocationName: entry.Place, Text: entry.Text()}
	}
	return []discord.Message{playerview.RenderSecrets(secrets, batch.HasMore)}, batch.LastNumber
}

// markSecretsDelivered only logs a failure: the secrets are then shown again with the next reply.
func (e *execution) markSecretsDelivered(lastNumber int) {
	r := e.request
	if err := e.router.service.MarkSecretsDelivered(r.Campaign.Channel, r.UserID, lastNumber); err != nil {
		e.router.log.Error().Err(err).Str("channel", r.Campaign.Channel).Msg("marking secrets as delivered failed")
	}
}
