package normalize_test

import (
	"testing"

	"forestdeep/rules/normalize"
)

func TestRankName(t *testing.T) {
	for _, c := range []struct {
		input, name string
		expected    normalize.MatchRank
	}{
		{"zoe", "Zoë", normalize.FoldedEqual},
		{"bjørn", "Bjørn", normalize.FoldedEqual},
		{"bjorn", "Bjørn", normalize.LooseEqual},
		{"Bjørn", "Bjorn", normalize.LooseEqual},
		{"lucja", "Łucja", normalize.LooseEqual},
		{"dong co", "Đồng Cỏ", normalize.LooseEqual},
		{"cafes end", "Café’s End", normalize.LooseEqual},
		{"st anne marie", "St. Anne - Marie", normalize.LooseEqual},
		{"aethelthryd", "Æthelþryð", normalize.LooseEqual},
		{"olga", "Ольга", normalize.LooseEqual},
		{"li ming", "李明", normalize.LooseEqual},
		{"gaki", "ガキ", normalize.LooseEqual},
		{"احمد", "أَحمد", normalize.LooseEqual},
		{"<:oak:123> Tam", "Tam", normalize.LooseEqual},
		{"bj", "Bjørn", normalize.FoldedPrefix},
		{"bjo", "Bjørn", normalize.LoosePrefix},
		{"co", "Đồng Cỏ", normalize.FoldedWordPrefix},
		{"dong", "12 · Đồng Cỏ", normalize.LooseWordPrefix},
		{"ahmed", "أحمد", normalize.ConsonantsEqual},
		{"Ahmad", "3 · أحمد", normalize.ConsonantsEqual},
		{"mohammed", "محمد", normalize.ConsonantsEqual},
		{"fatima", "فاطمة", normalize.ConsonantsEqual},
		{"ahmed", "محمد", normalize.NoMatch},
		{"you", "أحمد", normalize.NoMatch},
		{"tim", "Tom", normalize.NoMatch},
		{"李", "黎", normalize.NoMatch},
		{"カキ", "ガキ", normalize.NoMatch},
		{"...", "Ash", normalize.NoMatch},
		{"🦊", "🐺", normalize.NoMatch},
	} {
		if got := normalize.NewQuery(c.input).RankName(c.name); got != c.expected {
			t.Errorf("query %q, name %q: got rank %d, expected %d", c.input, c.name, got, c.expected)
		}
	}
}

func TestCleanName_RemovesCustomEmojiCodes(t *testing.T) {
	for input, expected := range map[string]string{
		"<:oak:123456789012345678> Tam": "Tam",
		"Tam<a:spin:1>Lin":              "Tam Lin",
		"<:oak:1><:ash:2>":              "oak ash",
		"🌳 Tam <3":                      "🌳 Tam <3",
		"<@123>":                        "<@123>",
	} {
		if got := normalize.CleanName(input); got != expected {
			t.Errorf("CleanName(%q) = %q, expected %q", input, got, expected)
		}
	}
}
