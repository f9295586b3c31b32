// Package narrationtest lets tests assert on the wording of errors.
package narrationtest

import "forestdeep/bot/narration"

// FormatError returns the wording of err, or "" if err is nil or is not a ruleerror.Error.
func FormatError(err error) string {
	text, _ := narration.DescribeError(err)
	return text.String()
}
