package schedule_test

import (
	"testing"
	"time"

	"forestdeep/rules/schedule"
)

func mustParse(t testing.TB, timeOfDay, zone, weekdays string) schedule.Schedule {
	t.Helper()
	s, err := schedule.Parse(timeOfDay, zone, weekdays, schedule.Schedule{})
	if err != nil {
		t.Fatalf("Parse(%q, %q, %q): %v", timeOfDay, zone, weekdays, err)
	}
	return s
}

func mustParseUTC(t testing.TB, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestFindNextDawn(t *testing.T) {
	for name, c := range map[string]struct{ timeOfDay, zone, weekdays, after, lastDate, expected string }{
		"before summer time":     {"8", "new york", "", "2027-03-13 00:00", "", "2027-03-13 13:00"},
		"into summer time":       {"8", "new york", "", "2027-03-13 13:00", "", "2027-03-14 12:00"},
		"a skipped time":         {"2:30", "new york", "", "2027-03-14 00:00", "", "2027-03-14 07:00"},
		"after a skipped time":   {"2:30", "new york", "", "2027-03-14 07:00", "", "2027-03-15 06:30"},
		"a repeated time":        {"1:30", "new york", "", "2027-11-07 00:00", "", "2027-11-07 05:30"},
		"not its repeat":         {"1:30", "new york", "", "2027-11-07 05:30", "", "2027-11-08 06:30"},
		"repeated east of UTC":   {"2:30", "berlin", "", "2027-10-30 12:00", "", "2027-10-31 00:30"},
		"half an hour skipped":   {"2:15", "lord howe", "", "2027-10-02 00:00", "", "2027-10-02 15:30"},
		"a skipped midnight":     {"0:00", "santiago", "", "2027-09-04 12:00", "", "2027-09-05 04:00"},
		"put off until midnight": {"23:30", "nuuk", "sat", "2027-03-27 12:00", "", "2027-03-28 01:00"},
		"Auckland":               {"8", "Pacific/Auckland", "sun", "2027-01-09 00:00", "", "2027-01-09 19:00"},
		"Kolkata":                {"8", "Asia/Kolkata", "", "2027-01-10 00:00", "", "2027-01-10 02:30"},
		"an offset":              {"8", "utc+2", "", "2027-07-01 00:00", "", "2027-07-01 06:00"},
		"over the weekend":       {"8", "UTC", "mon-fri", "2027-01-08 08:00", "2027-01-08", "2027-01-11 08:00"},
		"moved later that day":   {"20", "UTC", "", "2027-01-08 09:00", "2027-01-08", "2027-01-09 20:00"},
		"moved west a date":      {"20", "honolulu", "", "2027-01-09 19:05", "2027-01-10", "2027-01-12 06:00"},
		"after downtime":         {"8", "UTC", "", "2027-01-08 09:00", "2027-01-04", "2027-01-09 08:00"},
		"the end of a leap year": {"8", "berlin", "", "2040-12-31 00:00", "", "2040-12-31 07:00"},
	} {
		after := mustParseUTC(t, c.after).In(time.FixedZone("host", -11*60*60))
		got := mustParse(t, c.timeOfDay, c.zone, c.weekdays).FindNextDawn(after, c.lastDate)
		if !got.Equal(mustParseUTC(t, c.expected)) {
			t.Errorf("%s: got %v, expected %s", name, got, c.expected)
		}
	}
}

func TestFindNextDawn_ReturnsOneDawnPerSelectedDate(t *testing.T) {
	for _, zone := range []string{"New York", "Berlin", "Kolkata", "Auckland", "Lord Howe", "Santiago", "Havana", "Nuuk"} {
		for _, timeOfDay := range []string{"0:00", "0:30", "1:45", "2:15", "8:00", "23:30"} {
			assertOneDawnPerDate(t, mustParse(t, timeOfDay, zone, "daily"))
			assertOneDawnPerDate(t, mustParse(t, timeOfDay, zone, "wed, sun"))
		}
	}
}

func assertOneDawnPerDate(t *testing.T, s schedule.Schedule) {
	t.Helper()
	location, err := time.LoadLocation(s.Zone)
	if err != nil {
		t.Fatal(err)
	}
	dawn, lastDate := mustParseUTC(t, "2026-12-30 00:00"), "2026-12-31"
	for date := mustParseUTC(t, "2027-01-01 00:00"); date.Year() == 2027; date = date.AddDate(0, 0, 1) {
		if !s.Weekdays.Contains(date.Weekday()) {
			continue
		}
		dawn = s.FindNextDawn(dawn, lastDate)
		lastDate = s.FormatLocalDate(dawn)
		due := date.Add(time.Duration(s.Hour*60+s.Minute) * time.Minute).Format(time.DateTime)
		clock := dawn.In(location)
		justReached := clock.Add(-time.Second).Format(time.DateTime) < due && due <= clock.Format(time.DateTime)
		if lastDate != date.Format(time.DateOnly) || !justReached {
			t.Fatalf("%v: expected a dawn at %s, got %v with date %s", s, due, clock, lastDate)
		}
	}
}

func TestFindNextDawn_ReturnsZeroForInvalidSchedule(t *testing.T) {
	for _, s := range []schedule.Schedule{
		{},
		{Hour: 24, Zone: "UTC", Weekdays: 1},
		{Hour: 8, Minute: -1, Zone: "UTC", Weekdays: 1},
		{Hour: 8, Zone: "Local", Weekdays: 1},
		{Hour: 8, Zone: "UTC"},
		{Hour: 8, Zone: "UTC", Weekdays: 128},
	} {
		if s.Validate() == nil || !s.FindNextDawn(mustParseUTC(t, "2027-01-01 00:00"), "").IsZero() {
			t.Errorf("%#v: expected a validation error and no dawn", s)
		}
	}
}

func BenchmarkFindNextDawn(b *testing.B) {
	s, now := mustParse(b, "8", "berlin", "mon-fri"), mustParseUTC(b, "2027-01-08 08:00")
	for b.Loop() {
		s.FindNextDawn(now, "2027-01-08")
	}
}
