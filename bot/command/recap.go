package command

import (
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
)

// renderRecap returns the ephemeral summary of what the user missed, or nil if they were not absent.
func (e *execution) renderRecap() []discord.Message {
	r, before := e.request, e.campaignBeforeAction
	if before == nil || before.CreationActionID != r.Campaign.CreationActionID ||
		!e.router.service.IsAbsent(before, r.UserID) {
		return nil
	}
	recap, err := e.router.service.BuildRecap(before, r.UserID)
	if err != nil {
		return []discord.Message{e.renderError(err)}
	}
	lines := make([]playerview.RecapLine, len(recap.Lines))
	for i, line := range recap.Lines {
		lines[i] = playerview.RecapLine{Day: line.Day, Text: line.Text}
	}
	return []discord.Message{playerview.RenderRecap(r.Campaign.View(), r.UserID, recap.SinceDay, lines)}
}

// markRecapDelivered only logs a failure: the recap is then shown again with the next reply.
func (e *execution) markRecapDelivered() {
	channelID := e.request.Campaign.Channel
	if err := e.router.service.MarkRecapDelivered(channelID, e.request.UserID); err != nil {
		e.router.log.Error().Err(err).Str("channel", channelID).Msg("marking a recap as delivered failed")
	}
}
