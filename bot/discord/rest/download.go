package rest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"forestdeep/bot/discord"
)

const downloadTimeout = 30 * time.Second

// Download fetches attachment without the bot token, and only from Discord's CDN or Config.Origin.
// It returns discord.ErrTooLarge if the file exceeds maxBytes.
func (c *Client) Download(ctx context.Context, attachment discord.Attachment, maxBytes int) ([]byte, error) {
	if attachment.Size > maxBytes {
		return nil, discord.ErrTooLarge
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	httpRequest, err := http.NewRequestWithContext(ctx, http.MethodGet, attachment.URL, nil)
	if err != nil || !c.isAttachmentURL(httpRequest.URL) {
		return nil, errors.New("download attachment: the URL is not on Discord")
	}
	httpRequest.Header.Set("User-Agent", userAgent)
	response, err := c.transport.RoundTrip(httpRequest) // RoundTrip follows no redirects
	if err != nil {
		return nil, fmt.Errorf("download attachment: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("download attachment: HTTP %d", response.StatusCode)
	}
	content, err := io.ReadAll(io.LimitReader(response.Body, int64(maxBytes)+1))
	if err != nil {
		return nil, fmt.Errorf("download attachment: %w", err)
	}
	if len(content) > maxBytes {
		return nil, discord.ErrTooLarge
	}
	return content, nil
}

func (c *Client) isAttachmentURL(u *url.URL) bool {
	if origin := c.config.Origin; origin != nil && u.Scheme == origin.Scheme && u.Host == origin.Host {
		return true
	}
	return u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
}
