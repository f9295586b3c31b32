package format

import (
	"encoding/binary"
	"hash/crc32"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func newVersion1Record(text string) []byte {
	return binary.BigEndian.AppendUint32([]byte(text), crc32.ChecksumIEEE([]byte(text)))
}

func TestEntryCodec_DerivesLinesFromVersion1Text(t *testing.T) {
	for text, expected := range map[string][]JournalLine{
		`{"text":""}`: nil,
		`{"day":5,"dawn":{},"text":"Day 5. Dew.\nWolves hunt. (d20 1 + 40)\nThe Fog comes.","headline":"The Fog comes."}`: {
			{Label: "Day 5.", Text: "Dew."},
			{Text: "Wolves hunt.", Calculation: "d20 1 + 40"},
			{Text: "The Fog comes.", Headline: true},
		},
		`{"text":"Ash is lost. (clock 20)","headline":"Ash is lost."}`: {
			{Text: "Ash is lost.", Calculation: "clock 20", Headline: true},
		},
		`{"kind":"roll","text":"Ash rolls 8 ((1d6 [3] + 1) * 2)"}`: {{Text: "Ash rolls 8", Calculation: "(1d6 [3] + 1) * 2"}},
		`{"kind":"note","text":"Ash notes: rope (50 feet)"}`:       {{Text: "Ash notes: rope (50 feet)"}},
		`{"day":5,"text":"Day 5. Not a dawn."}`:                    {{Text: "Day 5. Not a dawn."}},
		`{"text":"Erased.","headline":"Ash is slain."}`:            {{Text: "Erased."}},
	} {
		entry, err := EntryCodec.Decode([]byte("key"), newVersion1Record(text))
		if diff := cmp.Diff(expected, entry.Lines); diff != "" || err != nil {
			t.Errorf("%s: error %v, difference (-expected +got):\n%s", text, err, diff)
		}
	}
}

func TestConfirmationCodec_DropsVersion1WarningText(t *testing.T) {
	got, err := ConfirmationCodec.Decode(nil, newVersion1Record(`{"id":"7","options":{"a":"b"},"warning":"Sure?"}`))
	expected := PendingConfirmation{ID: "7", Options: map[string]string{"a": "b"}}
	if diff := cmp.Diff(expected, got); diff != "" || err != nil {
		t.Errorf("error %v, difference (-expected +got):\n%s", err, diff)
	}
}

func FuzzParseLines_PreservesText(f *testing.F) {
	for _, text := range []string{
		"Day 1. (a)", "Day 1. ", "Day 1.  (a)", "a ()", " (a)", "(a)", "a (b))", "a ((b)", ")", "\n", "a\n\nb (c)\n",
	} {
		f.Add(text, "a")
	}
	f.Fuzz(func(t *testing.T, text, headline string) {
		lines := parseLines(&entryRecord{Day: 1, Text: text, Headline: headline, Dawn: &DawnSnapshot{}})
		if got := (Entry{Lines: lines}).Text(); got != text {
			t.Errorf("got %q, expected %q", got, text)
		}
	})
}
