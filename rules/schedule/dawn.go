package schedule

import "time"

// dayDuration is exact, because dates are represented as midnight UTC.
const dayDuration = 24 * time.Hour

// FindNextDawn returns the first dawn later than after, on a selected weekday later than lastDate. lastDate is the
// FormatLocalDate of the previous dawn, or empty; it prevents two dawns on one date when the schedule changes. An
// invalid schedule returns the zero time.
func (s Schedule) FindNextDawn(after time.Time, lastDate string) time.Time {
	if s.Validate() != nil {
		return time.Time{}
	}
	// Start at the previous date, because an offset transition can delay its dawn past midnight.
	date := s.toWallClock(after).Truncate(dayDuration).Add(-dayDuration)
	if last, err := time.Parse(time.DateOnly, lastDate); err == nil && !last.Before(date) {
		date = last.Add(dayDuration)
	}
	for !s.Weekdays.Contains(date.Weekday()) || !s.computeDawnTime(date).After(after) {
		date = date.Add(dayDuration)
	}
	return s.computeDawnTime(date)
}

// FormatLocalDate returns the date of t in the schedule's zone, such as 2027-03-14. If t is a dawn that an offset
// transition delayed to midnight, as in Greenland, it returns the scheduled date, so that the next date also has a
// dawn.
func (s Schedule) FormatLocalDate(t time.Time) string {
	date := s.toWallClock(t).Truncate(dayDuration)
	if previousDate := date.Add(-dayDuration); s.computeDawnTime(previousDate).Equal(t) {
		date = previousDate
	}
	return date.Format(time.DateOnly)
}

// computeDawnTime returns the first instant at which local time reaches the scheduled time on date. It avoids
// time.Date, whose result is unspecified for skipped and repeated times.
func (s Schedule) computeDawnTime(date time.Time) time.Time {
	wall := date.Add(time.Duration(s.Hour)*time.Hour + time.Duration(s.Minute)*time.Minute)
	withOldOffset := wall.Add(-getUTCOffset(s.Zone, wall.Add(-dayDuration)))
	withNewOffset := wall.Add(-getUTCOffset(s.Zone, wall.Add(dayDuration)))
	switch {
	case s.toWallClock(withOldOffset).Equal(wall):
		return withOldOffset
	case s.toWallClock(withNewOffset).Equal(wall):
		return withNewOffset
	}
	transition, _ := withOldOffset.In(loadLocation(s.Zone)).ZoneBounds()
	return transition.UTC()
}

// toWallClock returns the local time at t, represented in UTC.
func (s Schedule) toWallClock(t time.Time) time.Time { return t.UTC().Add(getUTCOffset(s.Zone, t)) }
