package format

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/gzip"

	"forestdeep/rules/ruleerror"
)

// readVersion1Export returns the decoded format 1 fixture, and its encoding in the current format.
func readVersion1Export(t *testing.T) (*Export, []byte) {
	t.Helper()
	file, err := os.ReadFile("../../bot/testdata/format-1/export.json.gz")
	if err != nil {
		t.Fatal(err)
	}
	export := mustReadExport(t, file)
	text, err := export.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return export, text
}

func mustReadExport(t *testing.T, file []byte) *Export {
	t.Helper()
	export, err := ReadExport(file)
	if err != nil {
		t.Fatal(err)
	}
	return export
}

func TestExport_RoundTripsWithTextBesideLines(t *testing.T) {
	expected, text := readVersion1Export(t)
	assertContains(t, text, `{"format":2,`,
		`"text":"Day 6. Something has bitten clean through the cooking pot.","lines":[{"label":"Day 6.","text":"Some`)
	if diff := cmp.Diff(expected, mustReadExport(t, text)); diff != "" {
		t.Errorf("difference (-expected +got):\n%s", diff)
	}
}

func TestExport_PreservesDepartureOrder(t *testing.T) {
	expected, _ := readVersion1Export(t)
	slices.Reverse(expected.InactiveCharacters)
	text, err := expected.MarshalJSON()
	if err != nil || len(expected.InactiveCharacters) < 2 {
		t.Fatalf("got error %v and %d inactive characters, expected at least 2", err, len(expected.InactiveCharacters))
	}
	if diff := cmp.Diff(expected.InactiveCharacters, mustReadExport(t, text).InactiveCharacters); diff != "" {
		t.Errorf("difference (-expected +got):\n%s", diff)
	}
}

func TestReadExport_KeepsEditedText(t *testing.T) {
	_, text := readVersion1Export(t)
	edited := bytes.Replace(text, []byte("An expedition gathers"), []byte("A crowd gathers"), 1)
	const expected = "A crowd gathers at the edge of Harrow."
	if got := mustReadExport(t, edited).Journal[0].Text(); got != expected {
		t.Errorf("got %q, expected %q", got, expected)
	}
}

func TestReadExport_LimitsJournalLines(t *testing.T) {
	entry := `{"lines":[{}` + strings.Repeat(",{}", maxListLength-1) + `]},`
	for name, journal := range map[string]string{
		"lines": strings.Repeat(entry, maxJournalLines/maxListLength+1) + "{}",
		"text":  `{"text":"` + strings.Repeat(`\n`, maxJournalLines) + `"}`,
	} {
		_, err := ReadExport([]byte(`{"format":1,"journal":[` + journal + `]}`))
		if !ruleerror.HasCode(err, CodeTooManyLines) {
			t.Errorf("%s: got %v, expected %s", name, err, CodeTooManyLines)
		}
	}
}

func TestReadExport_LimitsConcatenatedGzipMembers(t *testing.T) {
	var member bytes.Buffer
	compressor := gzip.NewWriter(&member)
	if _, err := compressor.Write(make([]byte, 1<<20)); err != nil || compressor.Close() != nil {
		t.Fatal("compression failed:", err)
	}
	// The trailer gives the size of the last member only.
	_, err := ReadExport(bytes.Repeat(member.Bytes(), 1000))
	if !ruleerror.HasCode(err, CodeDecompressedTooLarge) {
		t.Errorf("got %v, expected %s", err, CodeDecompressedTooLarge)
	}
}
