package rest

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"forestdeep/bot/discord"
)

// The JSON error codes for which discordgo has no constant.
const (
	codeTooManyEdits          = 30046
	codeBlockedByCloudflare   = 40333
	codeBlockedByAutoMod      = 200000
	codeTitleBlockedByAutoMod = 200001
	codeBlockedByLinkFilter   = 240000
)

// An apiError is an HTTP response with a status of 300 or more.
type apiError struct {
	Code        int            `json:"code"`
	Message     string         `json:"message"`
	FieldErrors jsontext.Value `json:"errors"`
	RetryAfter  float64        `json:"retry_after"` // in seconds
	Global      bool           `json:"global"`

	status int
}

func parseAPIError(response *http.Response, body []byte) *apiError {
	apiErr := &apiError{status: response.StatusCode}
	_ = json.Unmarshal(body, apiErr) // a proxy's error page is not JSON; its status and headers suffice
	if apiErr.RetryAfter == 0 {
		apiErr.RetryAfter = parseFloatHeader(response.Header, "Retry-After")
	}
	apiErr.Global = apiErr.Global || response.Header.Get("X-RateLimit-Global") != ""
	return apiErr
}

// extractAPIError returns the apiError in err's chain, or a zero apiError if there is none.
func extractAPIError(err error) *apiError {
	if apiErr, ok := errors.AsType[*apiError](err); ok {
		return apiErr
	}
	return &apiError{}
}

func (e *apiError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %s %s", e.status, e.Code, e.Message, []byte(e.FieldErrors)))
}

// Unwrap returns discord.ErrRejected, discord.ErrChannelUnavailable, or nil if the failure may be transient.
func (e *apiError) Unwrap() error {
	switch e.Code {
	case codeBlockedByCloudflare: // a 403 that is unrelated to the channel
		return nil
	case codeTooManyEdits, codeBlockedByAutoMod, codeTitleBlockedByAutoMod, codeBlockedByLinkFilter:
		return discord.ErrRejected
	case discordgo.ErrCodeUnknownChannel:
		return discord.ErrUnknownChannel
	case discordgo.ErrCodeThreadIsLocked, discordgo.ErrCodePerformedOperationOnArchivedThread:
		return discord.ErrChannelUnavailable
	}
	switch e.status {
	case http.StatusForbidden, http.StatusNotFound:
		return discord.ErrChannelUnavailable
	case http.StatusBadRequest, http.StatusRequestEntityTooLarge:
		return discord.ErrRejected
	}
	return nil
}

// isOutcomeUnknown reports whether the request may have taken effect: there was no response, or a 5xx.
func (e *apiError) isOutcomeUnknown() bool {
	return e.status == 0 || e.status >= http.StatusInternalServerError
}

// isPermanent reports whether an immediate retry would fail in the same way.
func (e *apiError) isPermanent() bool {
	return e.Code == codeTooManyEdits || !e.isOutcomeUnknown() && e.status != http.StatusTooManyRequests
}
