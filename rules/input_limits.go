package rules

import (
	"unicode/utf8"

	"forestdeep/rules/ruleerror"
)

// MaxTextLength is the maximum length in runes of a note, a whisper, a reason or a question.
const MaxTextLength = 1000

// validateLength returns an error with code if text is longer than maxLength runes.
func validateLength(code ruleerror.Code, text string, maxLength int) error {
	if length := utf8.RuneCountInString(text); length > maxLength {
		return ruleerror.New(code, "max", maxLength, "length", length)
	}
	return nil
}

// validateRange returns an error with code unless minimum ≤ value ≤ maximum.
func validateRange(code ruleerror.Code, value, minimum, maximum int) error {
	if value < minimum || value > maximum {
		return ruleerror.New(code, "min", minimum, "max", maximum, "value", value)
	}
	return nil
}

// A rangeCheck holds the arguments of validateRange. A nil value is valid.
type rangeCheck struct {
	code             ruleerror.Code
	value            *int
	minimum, maximum int
}

// validateRanges returns the error of the first of checks that fails.
func validateRanges(checks ...rangeCheck) error {
	for _, check := range checks {
		if check.value == nil {
			continue
		}
		if err := validateRange(check.code, *check.value, check.minimum, check.maximum); err != nil {
			return err
		}
	}
	return nil
}
