package normalize_test

import (
	"strings"
	"testing"
	"unicode"

	"forestdeep/rules/normalize"
)

func TestCleanLine_RemovesInvisibleCharacters(t *testing.T) {
	for input, expected := range map[string]string{
		"\tAsh\n Grey\u00a0": "Ash Grey", "A\u202esh\u200b\x00": "Ash", "Zoe\u0308": "Zoë", "👩‍🚀": "👩‍🚀",
	} {
		if got := normalize.CleanLine(input); got != expected {
			t.Errorf("CleanLine(%q) = %q, expected %q", input, got, expected)
		}
	}
}

func TestCleanParagraphs_KeepsLineBreaks(t *testing.T) {
	for input, expected := range map[string]string{
		"One.\n\nTwo.":                           "One.\n\nTwo.",
		"One.\r\nTwo.\rThree.":                   "One.\nTwo.\nThree.",
		"\n One  \u202e.\n \n\u200b\n\nTwo.\t\n": "One .\n\nTwo.",
		"One.\u2029Two.":                         "One.\n\nTwo.",
		" \n\n":                                  "",
	} {
		if got := normalize.CleanParagraphs(input); got != expected {
			t.Errorf("CleanParagraphs(%q) = %q, expected %q", input, got, expected)
		}
	}
}

func TestFoldText_MatchesOnlyEquivalentSpellings(t *testing.T) {
	for a, b := range map[string]string{
		"Mage’s Cat": "mage's cat", "STRASSE": "Straße", "Işık": "ISIK", "１−２": "1-2", "Ёж": "ЕЖ",
	} {
		if normalize.FoldText(a) != normalize.FoldText(b) {
			t.Errorf("%q and %q have different keys, expected equal", a, b)
		}
	}
	for a, b := range map[string]string{"カキ": "ガキ", "कल": "कुल"} {
		if normalize.FoldText(a) == normalize.FoldText(b) {
			t.Errorf("%q and %q have equal keys, expected different", a, b)
		}
	}
}

func FuzzCleanLine(f *testing.F) {
	f.Add("A\u202e\n b")
	f.Fuzz(func(t *testing.T, input string) {
		clean := normalize.CleanLine(input)
		if normalize.CleanLine(clean) != clean || strings.ContainsFunc(clean, unicode.IsControl) {
			t.Errorf("CleanLine(%q) = %q, expected an idempotent result without controls", input, clean)
		}
	})
}

// A leading zero-width space disables the fast path without changing the result.
func FuzzFoldText_FastPathMatchesGeneralPath(f *testing.F) {
	for _, seed := range []string{"", " ", "12 · Heron Mire", "A  b", " a", "a ", "O`Neil", "~!@#$%^&*()_+-=[]{}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, expected := normalize.FoldText(text), normalize.FoldText("\u200b"+text); got != expected {
			t.Errorf("FoldText(%q) = %q, expected %q", text, got, expected)
		}
	})
}
