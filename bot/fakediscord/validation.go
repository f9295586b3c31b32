package fakediscord

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// validator collects the validation errors of one request.
type validator struct {
	messages []string
}

// toAPIError returns an Invalid Form Body error that lists all the validation errors, or nil if there are none.
func (v *validator) toAPIError() *apiError {
	if len(v.messages) == 0 {
		return nil
	}
	return newFormBodyError("%s", strings.Join(v.messages, "; "))
}

func (v *validator) addError(format string, args ...any) {
	v.messages = append(v.messages, fmt.Sprintf(format, args...))
}

func (v *validator) checkCondition(condition bool, format string, args ...any) {
	if !condition {
		v.addError(format, args...)
	}
}

func (v *validator) checkRange(field string, value, minValue, maxValue int) {
	if value < minValue || value > maxValue {
		v.addError("%s: %d, expected %d to %d", field, value, minValue, maxValue)
	}
}

func (v *validator) checkLength(field, text string, minLength, maxLength int) {
	v.checkRange("length of "+field, countUTF16Units(text), minLength, maxLength)
}

// checkUnique records an error if value is in seen, then adds it to seen.
func (v *validator) checkUnique(field, value string, seen map[string]bool) {
	v.checkCondition(!seen[value], "duplicate %s %q", field, value)
	seen[value] = true
}

// countUTF16Units measures text by the strictest interpretation of "characters" in Discord's limits.
func countUTF16Units(text string) int {
	count := 0
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}
