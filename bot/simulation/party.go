package simulation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"forestdeep/rules"
	"forestdeep/rules/dice"
)

var memberPattern = regexp.MustCompile(`^(mortal|elf|druid|friend)(?::([1-9]\d?)/([1-9]\d?)(?:/([1-9]\d?))?)?$`)

// ParseParty parses either a number of mortals, or a comma-separated list of KIND[:INTELLIGENCE/WISDOM[/HD]].
func ParseParty(text string) ([]rules.Sheet, error) {
	members := strings.Split(text, ",")
	size, err := strconv.Atoi(text)
	if err != nil {
		size = len(members)
	}
	if size < 1 || size > rules.MaxLivingCharacters {
		return nil, fmt.Errorf("party has %d characters, expected 1 to %d", size, rules.MaxLivingCharacters)
	}
	if err == nil {
		members = slices.Repeat([]string{string(rules.Mortal)}, size)
	}
	party := make([]rules.Sheet, size)
	for i, member := range members {
		match := memberPattern.FindStringSubmatch(strings.TrimSpace(member))
		if match == nil {
			return nil, fmt.Errorf("party member is %q, expected mortal, elf, druid or friend, as in elf or elf:12/14/3", member)
		}
		party[i] = buildSheet(match)
		party[i].Name = strconv.Itoa(i + 1)
	}
	return party, nil
}

// buildSheet converts the submatches of memberPattern. An absent score is 0.
func buildSheet(match []string) rules.Sheet {
	sheet := rules.Sheet{Kind: rules.Kind(match[1]), Forager: true}
	if match[1] == "friend" {
		sheet.Kind, sheet.Friend = rules.Mortal, true
	}
	sheet.Intelligence, _ = strconv.Atoi(match[2])
	sheet.Wisdom, _ = strconv.Atoi(match[3])
	if hd, err := strconv.Atoi(match[4]); err == nil {
		sheet.HD = &hd
	}
	return sheet
}

// rollMissingScores returns sheet with 3d6 in place of each score that is 0.
func rollMissingScores(sheet rules.Sheet, roller dice.Roller) rules.Sheet {
	for _, score := range []*int{&sheet.Intelligence, &sheet.Wisdom} {
		if *score == 0 {
			*score = roller.Roll(6) + roller.Roll(6) + roller.Roll(6)
		}
	}
	return sheet
}
