package rest

import (
	"context"
	"net/http"
)

// CheckChannel fetches a channel or thread. It returns discord.ErrUnknownChannel if that has been deleted.
func (c *Client) CheckChannel(ctx context.Context, channelID string) error {
	_, err := c.send(ctx, request{policy: queryPolicy, method: http.MethodGet, path: "/channels/" + channelID})
	return err
}
