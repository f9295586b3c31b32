package schedule

import (
	"regexp"
	"strconv"

	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// timeOfDayPattern captures the hour, the minute, and the a or p of am or pm.
var timeOfDayPattern = regexp.MustCompile(
	`^(?:at )?(\d\d?)(?: ?[:.h]? ?(\d\d)(?::00)?)? ?(?:h|hrs|uhr|o'? ?clock)? ?(?:([ap])\.? ?m?\.?)?$`)

func parseTimeOfDay(input string) (hour, minute int, err error) {
	text := normalize.FoldText(input)
	switch text {
	case "noon", "12 noon", "midday":
		return 12, 0, nil
	case "midnight", "12 midnight":
		return 0, 0, nil
	}
	parts := timeOfDayPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, 0, ruleerror.New(CodeInvalidTime, "input", truncateInput(input))
	}
	hour, minute = parseDigits(parts[1]), parseDigits(parts[2])
	switch meridiem := parts[3]; {
	case !isValidTimeOfDay(hour, minute):
		return 0, 0, ruleerror.New(CodeTimeOutOfRange, "input", truncateInput(input))
	case meridiem == "a" && hour > 12, meridiem == "p" && hour == 0:
		return 0, 0, ruleerror.New(CodeAmbiguousMeridiem, "input", truncateInput(input))
	case meridiem == "a":
		hour %= 12
	case meridiem == "p":
		hour = hour%12 + 12
	}
	return hour, minute, nil
}

func isValidTimeOfDay(hour, minute int) bool {
	return hour >= 0 && hour < 24 && minute >= 0 && minute < 60
}

// parseDigits converts a captured group of digits to an int. An empty group is 0.
func parseDigits(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
