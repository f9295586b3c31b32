package discord

import (
	"errors"
	"fmt"
)

var (
	// ErrChannelUnavailable means that the channel is deleted or locked, or that the bot lacks a permission in it.
	// Retry it rarely: each failure counts towards Discord's limit on invalid requests.
	ErrChannelUnavailable = errors.New("channel is unavailable to the bot")
	// ErrUnknownChannel is the ErrChannelUnavailable of a deleted channel or thread.
	ErrUnknownChannel = fmt.Errorf("%w: it does not exist", ErrChannelUnavailable)
	// ErrRejected means that the message breaks a limit or an AutoMod rule, so a retry cannot succeed.
	ErrRejected = errors.New("message was rejected")
	// ErrTooLarge means that a file exceeds its size limit.
	ErrTooLarge = errors.New("file exceeds the size limit")
	// ErrInvalidToken means that Discord rejected the bot token.
	ErrInvalidToken = errors.New(
		"the token was refused: copy a new one from the Bot page of Discord's developer portal into DISCORD_TOKEN")
)
