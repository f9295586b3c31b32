package narration

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"forestdeep/assets"
	"forestdeep/rules/ruleerror"
)

// ErrorText is the wording of an error. Format is trusted Markdown; Args may contain user input and must be escaped.
type ErrorText struct {
	Format string
	Args   []any
}

// String formats the text without escaping, for a terminal.
func (t ErrorText) String() string { return fmt.Sprintf(t.Format, t.Args...) }

var placeholderPattern = regexp.MustCompile(`\{(\w+)\}`)

var errorTemplates = sync.OnceValue(func() map[ruleerror.Code]string {
	templates := map[ruleerror.Code]string{}
	paths, _ := fs.Glob(assets.Errors, "errors/*.yaml") // fs.Glob fails only on a malformed pattern
	for _, path := range paths {
		source, _ := assets.Errors.ReadFile(path) // the file is embedded
		if err := yaml.Unmarshal(source, &templates); err != nil {
			panic(fmt.Errorf("parse %s: %w", path, err))
		}
	}
	return templates
})

// DescribeError returns the wording of err, or false if err is not a ruleerror.Error.
// Joined errors become one line each, and a value that is itself such an error is worded in place.
func DescribeError(err error) (ErrorText, bool) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok { //nolint:errorlint // only a top-level join is a list
		return describeJoinedErrors(joined.Unwrap())
	}
	cause, ok := errors.AsType[*ruleerror.Error](err)
	if !ok {
		return ErrorText{}, false
	}
	var text ErrorText
	template := strings.ReplaceAll(errorTemplates()[cause.Code], "%", "%%")
	text.Format = placeholderPattern.ReplaceAllStringFunc(template, func(placeholder string) string {
		value := describeValue(cause.Values[strings.Trim(placeholder, "{}")])
		text.Args = append(text.Args, value.Args...)
		return value.Format
	})
	return text, true
}

func describeValue(value any) ErrorText {
	if err, ok := value.(error); ok {
		if nested, ok := DescribeError(err); ok {
			return nested
		}
	}
	return ErrorText{Format: "%v", Args: []any{formatIfGroupName(value)}}
}

func describeJoinedErrors(causes []error) (ErrorText, bool) {
	var formats []string
	var args []any
	for _, cause := range causes {
		line, ok := DescribeError(cause)
		if !ok {
			return ErrorText{}, false
		}
		formats = append(formats, line.Format)
		args = append(args, line.Args...)
	}
	return ErrorText{Format: strings.Join(formats, "\n"), Args: args}, true
}
