// Package ruleerror defines the error returned for any request that a player or GM can correct.
// An error holds a code and named values; package narration supplies its wording.
package ruleerror

import (
	"errors"
	"fmt"
	"slices"
)

// Code identifies a kind of error. It is the key of the error's wording in assets/errors.
type Code string

// Error is a refused request. Values may contain user input.
type Error struct {
	Code   Code
	Values map[string]any
}

// New returns an Error with code. namesAndValues alternates string names and their values.
func New(code Code, namesAndValues ...any) error {
	values := make(map[string]any, len(namesAndValues)/2)
	for pair := range slices.Chunk(namesAndValues, 2) {
		values[pair[0].(string)] = pair[1]
	}
	return &Error{Code: code, Values: values}
}

func (e *Error) Error() string { return fmt.Sprintf("%s %v", e.Code, e.Values) }

// HasCode reports whether the first Error in err's tree has code.
func HasCode(err error, code Code) bool {
	found, ok := errors.AsType[*Error](err)
	return ok && found.Code == code
}
