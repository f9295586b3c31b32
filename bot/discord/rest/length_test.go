package rest

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"forestdeep/bot/discord"
)

func countCodeUnits(s string) int { return len(utf16.Encode([]rune(s))) }

var escapeSequencePattern = regexp.MustCompile(`\\([[:punct:]])`)

func FuzzSplitMarkdown_PreservesEscapedText(f *testing.F) {
	const maxLength = 21
	f.Add("1. **Ash**")
	f.Add(strings.Repeat("*", 41))
	f.Add(strings.Repeat("🐺", 30))
	f.Add("a" + strings.Repeat(`\`, 24) + "b <@1> c")
	removeWhitespace := strings.NewReplacer(" ", "", "\n", "").Replace
	f.Fuzz(func(t *testing.T, input string) {
		if !utf8.ValidString(input) {
			t.Skip("JSON strings are always valid UTF-8")
		}
		var rendered string
		for _, chunk := range splitMarkdown(string(discord.EscapeMarkdown(input)), maxLength) {
			hasMarkup := strings.ContainsAny(escapeSequencePattern.ReplaceAllString(chunk, ""), "\\*_~`|[]<>#/@\n")
			if countCodeUnits(chunk) > maxLength || !utf8.ValidString(chunk) || hasMarkup {
				t.Fatalf("input %q: got chunk %q, expected valid escaped text of at most %d units", input, chunk, maxLength)
			}
			rendered += escapeSequencePattern.ReplaceAllString(chunk, "$1")
		}
		if removeWhitespace(rendered) != removeWhitespace(input) {
			t.Fatalf("got %q, expected %q", rendered, input)
		}
	})
}

func TestTruncateMiddle_KeepsSuffix(t *testing.T) {
	const suffix = "🐺 · enmity +5"
	label := truncateMiddle(strings.Repeat("🐺", 59)+suffix, maxButtonLabelLength)
	isValid := countCodeUnits(label) <= maxButtonLabelLength && !strings.ContainsRune(label, utf8.RuneError)
	if !isValid || !strings.HasSuffix(label, suffix) {
		t.Errorf("got %q, expected valid text of at most %d units that ends in %q", label, maxButtonLabelLength, suffix)
	}
}
