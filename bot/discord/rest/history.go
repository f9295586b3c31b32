package rest

import (
	"context"
	"net/http"
	"slices"

	"forestdeep/bot/discord"
)

// ListResponses returns, by interaction ID, the embed descriptions of the public interaction responses among the 100
// messages that follow afterID in a channel. The result is empty if the bot lacks Read Message History.
func (c *Client) ListResponses(ctx context.Context, channelID, afterID string) (map[string][]discord.Text, error) {
	var messages []struct {
		Interaction struct {
			ID string `json:"id"`
		} `json:"interaction_metadata"`
		Embeds []struct {
			Description discord.Text `json:"description"`
		} `json:"embeds"`
	}
	path := "/channels/" + channelID + "/messages?limit=100&after=" + afterID
	if err := c.fetchJSON(ctx, request{policy: queryPolicy, method: http.MethodGet, path: path}, &messages); err != nil {
		return nil, err
	}
	descriptions := map[string][]discord.Text{}
	for _, message := range slices.Backward(messages) { // Discord lists the newest first
		var description discord.Text
		if len(message.Embeds) > 0 {
			description = message.Embeds[0].Description
		}
		if id := message.Interaction.ID; id != "" {
			descriptions[id] = append(descriptions[id], description)
		}
	}
	return descriptions, nil
}
