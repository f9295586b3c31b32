package normalize

import (
	"regexp"
	"strings"
)

// customEmojiPattern matches the code that Discord sends for a server's emoji, and captures the emoji's name.
var customEmojiPattern = regexp.MustCompile(`<a?:(\w+):\d+>`)

// CleanName is CleanLine for a name. It also removes custom emoji codes, which map labels and menus cannot display.
// If name contains nothing else, each code is replaced by the name of its emoji.
func CleanName(name string) string {
	name = CleanLine(name)
	if !strings.Contains(name, "<") {
		return name
	}
	if stripped := CleanLine(customEmojiPattern.ReplaceAllString(name, " ")); stripped != "" {
		return stripped
	}
	return CleanLine(customEmojiPattern.ReplaceAllString(name, " $1 "))
}
