package fakediscord

import (
	"fmt"
	"net/http"
)

// apiError is an error response in Discord's JSON format.
type apiError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`

	status      int
	isViolation bool // caused by a defect in the bot, not by the state of Discord
}

// A correct bot can receive these errors, so they are not violations.
var (
	errUnauthorized        = &apiError{Message: "401: Unauthorized", status: http.StatusUnauthorized}
	errUnknownChannel      = &apiError{Code: 10003, Message: "Unknown Channel", status: http.StatusNotFound}
	errUnknownMessage      = &apiError{Code: 10008, Message: "Unknown Message", status: http.StatusNotFound}
	errUnknownWebhook      = &apiError{Code: 10015, Message: "Unknown Webhook", status: http.StatusNotFound}
	errUnknownInteraction  = &apiError{Code: 10062, Message: "Unknown interaction", status: http.StatusNotFound}
	errMissingAccess       = &apiError{Code: 50001, Message: "Missing Access", status: http.StatusForbidden}
	errMissingPermissions  = &apiError{Code: 50013, Message: "Missing Permissions", status: http.StatusForbidden}
	errInvalidWebhookToken = &apiError{Code: 50027, Message: "Invalid Webhook Token", status: http.StatusUnauthorized}
	errThreadLocked        = &apiError{Code: 160005, Message: "Thread is locked", status: http.StatusForbidden}
)

// newViolation returns an error response that is also recorded as a violation.
func newViolation(status, code int, message string) *apiError {
	return &apiError{Code: code, Message: message, status: status, isViolation: true}
}

func newFormBodyError(format string, args ...any) *apiError {
	return newViolation(http.StatusBadRequest, 50035, "Invalid Form Body: "+fmt.Sprintf(format, args...))
}
