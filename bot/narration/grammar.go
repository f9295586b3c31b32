package narration

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"forestdeep/rules"
	"forestdeep/rules/normalize"
)

// FormatGroupName returns the name of a group for the start of a sentence. It is always grammatically singular.
func FormatGroupName(name rules.GroupName) string {
	switch name.Scope {
	case rules.WholeParty:
		return "The party"
	case rules.PartOfParty:
		return name.FirstMember + "'s group"
	}
	return name.FirstMember
}

// FormatMidSentence is like FormatGroupName, for any other position in a sentence.
func FormatMidSentence(name rules.GroupName) string {
	if name.Scope == rules.WholeParty {
		return "the party"
	}
	return FormatGroupName(name)
}

// FormatGroupNames joins names into a list: "Ash and Briar's group".
func FormatGroupNames(names []rules.GroupName) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = FormatGroupName(name)
	}
	return joinNames(texts)
}

func formatIfGroupName(value any) any {
	if name, ok := value.(rules.GroupName); ok {
		return FormatGroupName(name)
	}
	return value
}

// FormatCount returns count followed by noun, pluralized if necessary: "1 move", "2 moves".
func FormatCount(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

func joinNames(names []string) string { return normalize.JoinList(names, "and") }

// joinNamesWithVerb returns names as a list, followed by the verb form that agrees with it.
func joinNamesWithVerb(names []string, singular, plural string) string {
	return joinNames(names) + " " + selectIf(len(names) == 1, singular, plural)
}

// Capitalize converts the first rune of text, which must not be empty, to upper case.
func Capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func selectIf[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}

// formatInteger formats value for a calculation, with U+2212 as its minus sign.
func formatInteger(value int) string { return strings.Replace(strconv.Itoa(value), "-", "−", 1) }

// terminateSentence appends a full stop to text, unless it ends a sentence before any closing quotes or brackets.
func terminateSentence(text string) string {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"'”’»)]`))
	if last == '…' || unicode.Is(unicode.Sentence_Terminal, last) {
		return text
	}
	return text + "."
}
