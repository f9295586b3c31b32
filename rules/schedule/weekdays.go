package schedule

import (
	"regexp"
	"strings"
	"time"

	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// Weekdays is a set of days, with a bit for each: 1 is Sunday, 2 is Monday, and 64 is Saturday.
type Weekdays uint8

const (
	everyDay Weekdays = 1<<7 - 1
	weekend  Weekdays = 1<<time.Saturday | 1<<time.Sunday
)

var weekdayOrder = []time.Weekday{
	time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday,
}

// Contains reports whether d is in the set.
func (w Weekdays) Contains(d time.Weekday) bool { return w&(1<<d) != 0 }

// String returns "every day", a range such as "Friday to Monday", or a list.
func (w Weekdays) String() string {
	if w == everyDay {
		return "every day"
	}
	var names []string
	for _, d := range weekdayOrder {
		if w.Contains(d) {
			names = append(names, d.String())
		}
	}
	for _, first := range weekdayOrder {
		if last := (first + time.Weekday(len(names)-1)) % 7; len(names) > 2 && w == buildDayRange(first, last) {
			return first.String() + " to " + last.String()
		}
	}
	return normalize.JoinList(names, "and")
}

// buildDayRange returns the days from first to last inclusive, wrapping at the end of the week.
func buildDayRange(first, last time.Weekday) Weekdays {
	days := Weekdays(1) << last
	for d := first; d != last; d = (d + 1) % 7 {
		days |= 1 << d
	}
	return days
}

var (
	phraseReplacer = strings.NewReplacer(
		"every day", "daily", "all week", "daily", "week day", "weekday", "week end", "weekend", "week-end", "weekend")
	rangeSeparatorPattern = regexp.MustCompile(`\.? ?(?:-|~|\.{2,}|\b(?:to|through|thru|till|until)\b) ?`)
	listSeparatorPattern  = regexp.MustCompile(`[ ,.;&+/、،]|\b(?:and|every|on|from|only)\b`)

	weekdaysByKeyword = map[string]Weekdays{
		"daily": everyDay, "everyday": everyDay, "all": everyDay,
		"weekday": everyDay &^ weekend, "workday": everyDay &^ weekend, "weekend": weekend,
	}
)

func parseWeekdays(input string) (Weekdays, error) {
	text := rangeSeparatorPattern.ReplaceAllString(phraseReplacer.Replace(normalize.FoldText(input)), "-")
	var days Weekdays
	for item := range strings.FieldsSeq(listSeparatorPattern.ReplaceAllString(text, " ")) {
		itemDays, err := parseWeekdayItem(item)
		if err != nil {
			return 0, err
		}
		days |= itemDays
	}
	if days == 0 {
		return 0, newInvalidWeekdayError(input)
	}
	return days, nil
}

// parseWeekdayItem parses one list item: a day, a range of days, or a keyword.
func parseWeekdayItem(item string) (Weekdays, error) {
	if days, ok := weekdaysByKeyword[strings.TrimSuffix(item, "s")]; ok {
		return days, nil
	}
	bounds := strings.Split(item, "-")
	if len(bounds) > 2 || bounds[0] == "" || bounds[len(bounds)-1] == "" {
		return 0, ruleerror.New(CodeInvalidDayRange, "input", truncateInput(item))
	}
	first, err := parseWeekday(bounds[0])
	if err != nil {
		return 0, err
	}
	last, err := parseWeekday(bounds[len(bounds)-1])
	if err != nil {
		return 0, err
	}
	if len(bounds) == 2 && first == last {
		return 0, ruleerror.New(CodeAmbiguousDayRange, "input", truncateInput(item), "day", first)
	}
	return buildDayRange(first, last), nil
}

// parseWeekday parses an unambiguous prefix of a day's name, optionally plural, such as "weds".
func parseWeekday(word string) (time.Weekday, error) {
	stem := word
	if len(word) > 3 {
		stem = strings.TrimSuffix(word, "s")
	}
	var found []time.Weekday
	for _, d := range weekdayOrder {
		if strings.HasPrefix(strings.ToLower(d.String()), stem) {
			found = append(found, d)
		}
	}
	switch len(found) {
	case 0:
		return 0, newInvalidWeekdayError(word)
	case 1:
		return found[0], nil
	}
	return 0, ruleerror.New(CodeAmbiguousWeekday, "input", word, "first", found[0], "second", found[1])
}

func newInvalidWeekdayError(input string) error {
	return ruleerror.New(CodeInvalidWeekday, "input", truncateInput(input))
}
