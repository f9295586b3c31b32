package fakediscord

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/hbollon/go-edlib"
)

var (
	// labelCandidatePattern matches a word followed by a separator, where the user may have meant an option label.
	labelCandidatePattern   = regexp.MustCompile(`(?:^|[^\pL\pN_:-])((\pL[\pL\pN_-]*)\pZ?)([:：=])`)
	escapedSeparatorPattern = regexp.MustCompile(`(\pL[\pL\pN_-]*\pZ?)\\([:：=])`)
)

// checkMistypedLabels returns an error if value, which is the text of the option ownerName, contains
// a mistyped or repeated label of another option. Otherwise text meant for one option, such as a secret,
// would be sent as part of another. A backslash before the separator marks it as literal text.
func (l CommandLine) checkMistypedLabels(ownerName, value string) error {
	for _, match := range labelCandidatePattern.FindAllStringSubmatch(value, -1) {
		word, prefix, separator := match[2], match[1], match[3]
		for _, option := range l.Command.Options {
			isExact := strings.EqualFold(word, option.Name)
			escapeHint := `write "` + prefix + `\` + separator + `" to keep it as text`
			switch {
			case option.Name == ownerName:
			case isExact && l.HasOption(option.Name):
				return fmt.Errorf("the option %q is there twice: remove one, or %s", option.Name, escapeHint)
			case isExact:
				return fmt.Errorf("%q needs a space before it and a colon right after: correct it, or %s", word, escapeHint)
			case !l.HasOption(option.Name) && isSimilarName(strings.ToLower(word), option.Name):
				return fmt.Errorf("%w: change it to %q, or %s", l.Command.newUnknownOptionError(word), option.Name, escapeHint)
			}
		}
	}
	return nil
}

// isSimilarName reports whether word is the plural of name, a prefix of at least 3 bytes, or a misspelling:
// within 1 edit of a name of at least 4 bytes, or within 2 edits of a name of at least 8.
func isSimilarName(word, name string) bool {
	maxDistance := min(len(name)/4, 2)
	return word == name+"s" ||
		len(word) >= 3 && strings.HasPrefix(name, word) ||
		edlib.OSADamerauLevenshteinDistance(word, name) <= maxDistance
}

// unescapeSeparators removes the backslash from each "word\:" in value.
func unescapeSeparators(value string) string {
	return escapedSeparatorPattern.ReplaceAllString(value, "$1$2")
}
