package rules

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

// A validator checks fields and keeps the first failure. Its messages name fields by their keys in an export.
type validator struct{ err error }

// require fails with the formatted message unless valid is true.
func (v *validator) require(valid bool, format string, args ...any) {
	if !valid && v.err == nil {
		v.err = fmt.Errorf(format, args...)
	}
}

func (v *validator) requireRange(field string, value, minimum, maximum int) {
	if value < minimum || value > maximum {
		v.require(false, "%s is %d, expected %d to %d", field, value, minimum, maximum)
	}
}

func (v *validator) requireMaxLength(field, text string, maxLength int) {
	length := utf8.RuneCountInString(text)
	v.require(length <= maxLength, "%s has %d characters, expected at most %d", field, length, maxLength)
}

// requireOneOf truncates value in its message, because an import can contain a string of any length.
func requireOneOf[T ~string](v *validator, field string, value T, allowed ...T) {
	if !slices.Contains(allowed, value) {
		v.require(false, "%s is %.40q, expected one of %q", field, value, allowed)
	}
}
