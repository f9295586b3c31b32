package schedule_test

import (
	"fmt"
	"strings"
	"testing"

	"forestdeep/bot/narration/narrationtest"
	"forestdeep/rules/schedule"
)

func assertParseError(t *testing.T, timeOfDay, zone, weekdays, expected string) {
	t.Helper()
	_, err := schedule.Parse(timeOfDay, zone, weekdays, schedule.Schedule{})
	if got := narrationtest.FormatError(err); !strings.Contains(got, expected) {
		t.Errorf("parse %q, %q, %q: got error %q, expected %q", timeOfDay, zone, weekdays, got, expected)
	}
}

func TestParse_KeepsOmittedFields(t *testing.T) {
	previous := mustParse(t, "midnight", "berlin", "mon-fri")
	for expected, input := range map[string][3]string{
		"00:00 Europe/Berlin, Monday to Friday": {"", " ", "\u200b"},
		"09:30 Europe/Berlin, Monday to Friday": {"9:30", "", ""},
		"00:00 UTC+2, Monday to Friday":         {"", "utc+2", ""},
		"00:00 Europe/Berlin, every day":        {"", "", "daily"},
	} {
		if got, err := schedule.Parse(input[0], input[1], input[2], previous); err != nil || got.String() != expected {
			t.Errorf("%q: got %v, %v; expected %s", input, got, err, expected)
		}
	}
	assertParseError(t, "", "berlin", "", "give a time (")
	assertParseError(t, "8", "", "", "give a time zone")
	assertParseError(t, "", "", "daily", "and a time zone")
}

func TestParse_StoredFieldValues(t *testing.T) {
	expected := schedule.Schedule{Hour: 8, Minute: 5, Zone: "Europe/Berlin", Weekdays: 62}
	if got := mustParse(t, "8:05", "berlin", "mon-fri"); got != expected {
		t.Errorf("got %#v, expected %#v", got, expected)
	}
}

func TestParse_TimeOfDay(t *testing.T) {
	for expected, inputs := range map[string][]string{
		"08:00": {
			"8", "8am", "8:00 AM", "08.00", "0800", "800", "8h", "8a", "０８：００", "8:00\u202fAM", "8 o’clock",
			"08:00:00", "8 Uhr",
		},
		"20:00": {"8 p.m.", "8PM", "8 p. m.", "20", "20:00 pm"},
		"20:30": {"20h30", "20\u00a0h\u00a030", "8.30pm", "830 pm", "2030"},
		"12:00": {"noon", "12pm", "12"},
		"00:00": {"Midnight", "12 am", "0", "0000"},
	} {
		for _, input := range inputs {
			if got := mustParse(t, input, "UTC", "").String(); got != expected+" UTC, every day" {
				t.Errorf("%q: got %s, expected %s", input, got, expected)
			}
		}
	}
	for input, expected := range map[string]string{
		"24:00": "23:59", "8:60": "23:59", "13am": "1 to 12", "0pm": "1 to 12",
		"8.5": "not a time", "-8": "not a time", "8-9": "not a time", "8am EST": "not a time", "dawn": "not a time",
	} {
		assertParseError(t, input, "UTC", "", expected)
	}
}

func TestParse_Weekdays(t *testing.T) {
	for expected, inputs := range map[string][]string{
		"Monday to Friday": {
			"mon-fri", "weekdays", "Mon – Fri", "M-F", "Mon.-Fri.", "mon…fri", "from Monday through Friday", "week days",
		},
		"Saturday and Sunday":          {"weekends", "sat/sun", "week-end", "sat-sun"},
		"every day":                    {"daily", "Every day", "sun-sat", "weekdays + weekends"},
		"Monday, Wednesday and Friday": {"Mon, Wed & Fri", "on Mondays, Weds and Fridays", "ｍｏｎ，ｗｅｄ，ｆｒｉ"},
		"Friday to Monday":             {"fri-mon", "fri, weekend, mon"},
		"Tuesday and Thursday":         {"tues thurs", "Tu/Th", "every Tue. and Thu."},
	} {
		for _, input := range inputs {
			if got := mustParse(t, "8", "UTC", input).Weekdays.String(); got != expected {
				t.Errorf("%q: got %s, expected %s", input, got, expected)
			}
		}
	}
	for input, expected := range map[string]string{
		"t": "Tuesday or Thursday", "mon-s": "Saturday or Sunday", "mon-mon": "whole week", "mon-wed-fri": "use commas",
		"mon-": "one day to another", "daily except sun": "“except”", "every other day": "“other”",
		"1-5": "“1”", ",": "not a day",
	} {
		assertParseError(t, "8", "UTC", input, expected)
	}
}

func TestWeekdays_StringRoundTrips(t *testing.T) {
	for days := schedule.Weekdays(1); days < 1<<7; days++ {
		if got := mustParse(t, "8", "UTC", days.String()).Weekdays; got != days {
			t.Errorf("got %s, expected %s", got, days)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("8:30 p.m.", "São Paulo", "fri-mon, wed")
	f.Add("20h30", "utc+2", "weekdays")
	f.Fuzz(func(t *testing.T, timeOfDay, zone, weekdays string) {
		previous, now := mustParse(t, "8", "UTC", ""), mustParseUTC(t, "2027-03-13 12:00")
		if suggestions := schedule.SuggestZones(zone, now); len(suggestions) > 25 {
			t.Errorf("got %d suggestions, expected at most 25", len(suggestions))
		}
		for _, input := range [][3]string{{timeOfDay, "", ""}, {"", zone, ""}, {"", "", weekdays}} {
			s, err := schedule.Parse(input[0], input[1], input[2], previous)
			if err != nil {
				if !strings.HasSuffix(narrationtest.FormatError(err), ".") {
					t.Errorf("got %v, expected an error worded as a sentence", err)
				}
				continue
			}
			reparsed := mustParse(t, fmt.Sprintf("%d:%02d", s.Hour, s.Minute), s.Zone, s.Weekdays.String())
			if reparsed != s || !s.FindNextDawn(now, "").After(now) {
				t.Errorf("%q: got %v, reparsed as %v, next dawn %v", input, s, reparsed, s.FindNextDawn(now, ""))
			}
		}
	})
}
