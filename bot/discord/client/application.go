package client

import (
	"context"
	"errors"
	"fmt"

	"forestdeep/bot/discord"
)

// loadApplication records the application ID, and logs a setting that keeps interactions from reaching the bot.
func (c *Conn) loadApplication(ctx context.Context) error {
	application, err := c.rest.FetchApplication(ctx)
	if err != nil {
		return err
	}
	c.applicationID = application.ID
	if application.InteractionsEndpointURL != "" {
		c.config.Log.Error().Msg("the application has an Interactions Endpoint URL, so the bot will receive no " +
			"commands: clear it on the General Information page of Discord's developer portal")
	}
	return nil
}

// registerCommands replaces the bot's commands. If that fails, the bot runs with the commands that are already
// registered, unless there are known to be none.
func (c *Conn) registerCommands(ctx context.Context) error {
	registerErr := c.rest.RegisterCommands(ctx, c.config.Commands)
	switch {
	case registerErr == nil:
		return nil
	case ctx.Err() != nil || errors.Is(registerErr, discord.ErrInvalidToken):
		return wrapConnectError(registerErr)
	}
	commandCount, listErr := c.rest.LoadRegisteredCommands(ctx)
	if listErr == nil && commandCount == 0 {
		return fmt.Errorf("cannot register the bot's commands, and none are registered yet: %w", registerErr)
	}
	c.config.Log.Error().Err(registerErr).AnErr("list_error", listErr).
		Msg("command registration failed; using the commands already registered until the next start")
	return nil
}

// InviteURL returns the URL that adds the bot to a guild with the permissions that it uses.
func (c *Conn) InviteURL() string {
	const format = "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"
	return fmt.Sprintf(format, c.applicationID, discord.InvitePermissions)
}
