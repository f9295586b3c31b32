// Package schedule computes dawn times, and parses times of day, time zones and weekdays from user input.
package schedule

import (
	"fmt"

	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// A Schedule is the local time and the weekdays of a campaign's dawns. The zero value has no dawns.
type Schedule struct {
	Hour     int
	Minute   int
	Zone     string // an IANA name
	Weekdays Weekdays
}

// Parse returns previous with each non-blank argument applied. If previous is not valid, timeOfDay and zone are
// required and weekdays defaults to every day. Its error is a ruleerror.Error that may quote the input.
func Parse(timeOfDay, zone, weekdays string, previous Schedule) (Schedule, error) {
	timeOfDay, zone, weekdays = normalize.CleanLine(timeOfDay), normalize.CleanLine(zone), normalize.CleanLine(weekdays)
	s := previous
	if previous.Validate() != nil {
		if err := requireTimeAndZone(timeOfDay, zone); err != nil {
			return Schedule{}, err
		}
		s = Schedule{Weekdays: everyDay}
	}
	var err error
	if timeOfDay != "" {
		s.Hour, s.Minute, err = parseTimeOfDay(timeOfDay)
	}
	if zone != "" && err == nil {
		s.Zone, err = parseZone(zone)
	}
	if weekdays != "" && err == nil {
		s.Weekdays, err = parseWeekdays(weekdays)
	}
	if err != nil {
		return Schedule{}, err
	}
	return s, nil
}

func requireTimeAndZone(timeOfDay, zone string) error {
	switch {
	case timeOfDay == "" && zone == "":
		return ruleerror.New(CodeMissingTimeAndZone)
	case timeOfDay == "":
		return ruleerror.New(CodeMissingTime)
	case zone == "":
		return ruleerror.New(CodeMissingZone)
	}
	return nil
}

// Validate returns an error if a field of s is out of range. The zero Schedule is invalid.
func (s Schedule) Validate() error {
	switch {
	case !isValidTimeOfDay(s.Hour, s.Minute):
		return fmt.Errorf("schedule time is %02d:%02d, expected 00:00 to 23:59", s.Hour, s.Minute)
	case locationLoaders[s.Zone] == nil:
		return fmt.Errorf("schedule zone is %.60q, expected an IANA time zone name", s.Zone)
	case s.Weekdays == 0 || s.Weekdays > everyDay:
		return fmt.Errorf("schedule weekdays is %d, expected 1 to %d", s.Weekdays, everyDay)
	}
	return nil
}

// String returns s for display, such as "08:00 Europe/Berlin, Monday to Friday".
func (s Schedule) String() string {
	if s == (Schedule{}) {
		return "no schedule"
	}
	return fmt.Sprintf("%02d:%02d %s, %s", s.Hour, s.Minute, formatZoneName(s.Zone), s.Weekdays)
}
