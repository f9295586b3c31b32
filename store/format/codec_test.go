package format

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"forestdeep/rules"
	"forestdeep/rules/forest"
	"forestdeep/rules/schedule"
)

// populateValue sets every field reachable from value to a non-zero value. counter makes the values distinct.
func populateValue(value reflect.Value, counter *int) {
	*counter++
	if value.Type() == reflect.TypeFor[rules.LocationKind]() { // the only kind for which LostClock is stored
		value.SetInt(int64(rules.LocationLost))
		return
	}
	switch value.Kind() {
	case reflect.Bool:
		value.SetBool(true)
	case reflect.Int, reflect.Int64:
		value.SetInt(int64(*counter))
	case reflect.Uint8:
		value.SetUint(uint64(1 + *counter%255))
	case reflect.Float64:
		value.SetFloat(float64(*counter) + 0.5)
	case reflect.String:
		value.SetString(strconv.Itoa(*counter))
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		populateValue(value.Elem(), counter)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		populateValue(value.Index(0), counter)
	case reflect.Map:
		key, element := reflect.New(value.Type().Key()).Elem(), reflect.New(value.Type().Elem()).Elem()
		populateValue(key, counter)
		populateValue(element, counter)
		value.Set(reflect.MakeMap(value.Type()))
		value.SetMapIndex(key, element)
	case reflect.Struct:
		if value.Type() == reflect.TypeFor[time.Time]() {
			value.Set(reflect.ValueOf(time.Unix(int64(*counter), 0)))
			return
		}
		for i := range value.NumField() {
			populateValue(value.Field(i), counter)
		}
	default:
		panic("cannot populate a " + value.Type().String())
	}
}

func assertRoundTrip[T any](t *testing.T, codec Codec[T]) {
	t.Helper()
	var expected T
	populateValue(reflect.ValueOf(&expected).Elem(), new(int))
	key := []byte("key")
	got, err := codec.Decode(key, codec.Encode(key, expected))
	derivedFields := cmp.Options{
		cmpopts.IgnoreFields(CampaignMetadata{}, "StorageID", "ForestBytes", "InactiveBytes"),
		cmpopts.IgnoreFields(forest.Pith{}, "Level"),
	}
	if diff := cmp.Diff(expected, got, derivedFields); diff != "" || err != nil {
		t.Errorf("%T: error %v, difference (-expected +got):\n%s", expected, err, diff)
	}
}

// This test fails if a field is added to a stored type but not to its record type and both conversions.
func TestCodecs_PreserveEveryField(t *testing.T) {
	assertRoundTrip(t, SnapshotCodec)
	assertRoundTrip(t, ForestCodec)
	assertRoundTrip(t, CharactersCodec)
	assertRoundTrip(t, EntryCodec)
	assertRoundTrip(t, ConfirmationCodec)
	assertRoundTrip(t, OutboxCodec)
	assertRoundTrip(t, TimeCodec)
	assertRoundTrip(t, DeletedCampaignCodec)
}

func TestDecode_DetectsAnyAlteredByteOfKeyOrRecord(t *testing.T) {
	const keyLength = 3
	key := []byte("key")
	stored := slices.Concat(key, EntryCodec.Encode(key, Entry{Number: 1, Lines: []JournalLine{{Text: "A note."}}}))
	for i := range stored {
		for _, mask := range []byte{0x01, 0x03, 0xff} {
			altered := bytes.Clone(stored)
			altered[i] ^= mask
			if _, err := EntryCodec.Decode(altered[:keyLength], altered[keyLength:]); !errors.Is(err, ErrCorrupt) {
				t.Errorf("byte %d, mask %#x: got %v, expected ErrCorrupt", i, mask, err)
			}
		}
	}
}

func assertContains(t *testing.T, text []byte, substrings ...string) {
	t.Helper()
	for _, substring := range substrings {
		if !strings.Contains(string(text), substring) {
			t.Errorf("got %s, expected it to contain %s", text, substring)
		}
	}
}

func TestSnapshotCodec_WritesScheduleAndNullLocation(t *testing.T) {
	var snapshot Snapshot
	snapshot.Schedule = schedule.Schedule{Hour: 8, Minute: 5, Zone: "Europe/Berlin", Weekdays: 62}
	snapshot.Groups = []*rules.Group{{ID: 1}}
	assertContains(t, SnapshotCodec.Encode(nil, snapshot),
		`"schedule":{"hour":8,"minute":5,"zone":"Europe/Berlin","weekdays":62}`,
		`"groups":[{"id":1,"pith":null,"lost":null,"fog":null,"scene":"","fight":null,"situation":null,"items":[]}]`)
}

func TestMarshalForest_WritesAbsentIDsAsNull(t *testing.T) {
	text, err := MarshalForest(&forest.Forest{Piths: []forest.Pith{{ID: 1}}})
	if err != nil {
		t.Fatal(err)
	}
	assertContains(t, text, `"place":null`, `"faction":null`, `"want":{"pith":null`, `"paths":[]`)
}

func TestEntryCodec_StoresTextOnce(t *testing.T) {
	record := EntryCodec.Encode(nil, Entry{Lines: []JournalLine{{Text: "Ash is slain.", Headline: true}}})
	if count := bytes.Count(record, []byte("Ash is slain.")); count != 1 {
		t.Errorf("got the text %d times in %q, expected once", count, record)
	}
}
