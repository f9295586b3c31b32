package normalize

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gosimple/unidecode"
	"golang.org/x/text/unicode/norm"
)

// A MatchRank says how closely a name matches a Query. A lower rank is a better match.
type MatchRank int

// The ranks, best first. A folded match compares FoldText keys. A loose match also ignores punctuation and, if the
// query is in the Latin script, compares transliterations.
const (
	FoldedEqual MatchRank = iota
	LooseEqual
	FoldedPrefix
	LoosePrefix
	FoldedWordPrefix
	LooseWordPrefix
	ConsonantsEqual // a word of an Arabic or Hebrew name has the consonants of the query
	NoMatch
)

// A Query is user input prepared for comparison with many names.
// Use it only to look names up: distinct names can share a transliteration, so uniqueness must use FoldText.
type Query struct {
	folded, loose string
	isLatin       bool
}

// NewQuery returns the query for input.
func NewQuery(input string) Query {
	q := Query{folded: FoldText(input)}
	withoutEmoji := FoldText(CleanName(input))
	q.isLatin = !strings.ContainsFunc(withoutEmoji, func(r rune) bool {
		return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r)
	})
	q.loose = q.buildLooseKey(withoutEmoji)
	return q
}

// RankName returns the best rank at which name matches q.
func (q Query) RankName(name string) MatchRank {
	folded := FoldText(name)
	rank := rankKey(folded, q.folded, FoldedEqual, FoldedPrefix, FoldedWordPrefix)
	if q.loose == "" {
		return rank
	}
	loose := q.buildLooseKey(folded)
	rank = min(rank, rankKey(loose, q.loose, LooseEqual, LoosePrefix, LooseWordPrefix))
	if rank == NoMatch && q.isLatin && strings.ContainsFunc(folded, isAbjadRune) && q.matchesConsonants(loose) {
		return ConsonantsEqual
	}
	return rank
}

func rankKey(key, query string, equal, prefix, wordPrefix MatchRank) MatchRank {
	switch {
	case key == query:
		return equal
	case strings.HasPrefix(key, query):
		return prefix
	case strings.Contains(key, " "+query):
		return wordPrefix
	}
	return NoMatch
}

// buildLooseKey removes the punctuation and optional vowel marks from folded, and transliterates it if q.isLatin.
// A query in another script is not transliterated, because it would match every name with the same pronunciation.
func (q Query) buildLooseKey(folded string) string {
	if q.isLatin && strings.ContainsFunc(folded, needsTransliteration) {
		folded = strings.ToLower(unidecode.Unidecode(norm.NFC.String(folded)))
	}
	key := strings.Map(func(r rune) rune {
		switch r {
		case '-':
			return ' '
		case '\'', '"', '`', '.', ',':
			return -1
		}
		if isOptionalMark(r) {
			return -1
		}
		return r
	}, folded)
	if strings.Contains(key, "  ") {
		return strings.Join(strings.Fields(key), " ")
	}
	return strings.TrimSpace(key)
}

// needsTransliteration is false for ASCII and for the separator in autocomplete labels, so most names skip the library.
func needsTransliteration(r rune) bool { return r >= utf8.RuneSelf && r != '·' }

// isAbjadRune reports whether r belongs to a script that does not write short vowels.
func isAbjadRune(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Arabic, unicode.Hebrew)
}

// isOptionalMark reports whether r is a Hebrew or Arabic combining mark, such as a vowel point or a hamza.
func isOptionalMark(r rune) bool { return r >= 0x0591 && r <= 0x06ed && unicode.Is(unicode.Mn, r) }

// matchesConsonants reports whether key, or one of its words, has the same consonants as q.
func (q Query) matchesConsonants(key string) bool {
	expected := extractConsonants(q.loose)
	return expected != "" && slices.ContainsFunc(append(strings.Fields(key), key), func(word string) bool {
		return extractConsonants(word) == expected
	})
}

// extractConsonants removes spaces, vowels, semivowels and repeats from ASCII key: "mohammed" becomes "mhmd".
func extractConsonants(key string) string {
	consonants := slices.DeleteFunc([]rune(key), func(r rune) bool { return strings.ContainsRune(" aeiouwy@", r) })
	return string(slices.Compact(consonants))
}
