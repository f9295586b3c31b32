package rest

import (
	"strings"
	"unicode/utf16"
)

// Discord's length limits. It does not document their unit, so this package counts UTF-16 code units,
// which are never fewer than code points.
const (
	maxContentLength     = 2000
	maxDescriptionLength = 4096
	maxTitleLength       = 256
	maxFooterLength      = 1024 // keeps the sum of an embed's parts below 6,000
	maxButtonLabelLength = 80
	maxChoiceNameLength  = 100
	maxModalLabelLength  = 45
	maxInputValueLength  = 4000
	maxAltTextLength     = 1024
	maxNonceLength       = 25
)

// truncateEnd returns the longest prefix of s that has at most maxLength UTF-16 code units.
func truncateEnd(s string, maxLength int) string {
	if len(s) <= maxLength {
		return s
	}
	length := 0
	for i, r := range s {
		length += utf16.RuneLen(r)
		if length > maxLength {
			return s[:i]
		}
	}
	return s
}

// truncateMiddle shortens s to maxLength with an ellipsis in the middle, which keeps the cost that ends a label.
func truncateMiddle(s string, maxLength int) string {
	if truncateEnd(s, maxLength) == s {
		return s
	}
	prefixLength := maxLength / 2
	suffixLength := maxLength - prefixLength - 1
	codeUnits := utf16.Encode([]rune(s))
	suffix := string(utf16.Decode(codeUnits[len(codeUnits)-suffixLength:]))
	return truncateEnd(s, prefixLength) + "…" + strings.TrimPrefix(suffix, "\ufffd") // drops half a surrogate pair
}

// splitMarkdown splits s into chunks of at most maxLength. It splits at a newline if possible, otherwise at a space,
// and never inside an escape sequence.
func splitMarkdown(s string, maxLength int) []string {
	var chunks []string
	for {
		chunk := truncateEnd(s, maxLength)
		if len(chunk) == len(s) {
			return append(chunks, s)
		}
		end := findSplitIndex(chunk)
		chunks = append(chunks, s[:end])
		s = strings.TrimLeft(s[end:], "\n ")
	}
}

func findSplitIndex(chunk string) int {
	for _, separator := range []byte{'\n', ' '} {
		if index := strings.LastIndexByte(chunk, separator); index > 0 {
			return index
		}
	}
	backslashCount := len(chunk) - len(strings.TrimRight(chunk, `\`))
	return len(chunk) - backslashCount%2
}
