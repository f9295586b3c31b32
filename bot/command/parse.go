package command

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"forestdeep/rules"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// parseOptions validates raw against declared, and returns each value in the canonical form of a slash command.
// A modal's fields arrive as free text.
func parseOptions(raw Options, declared []Option) (Options, error) {
	values := maps.Clone(raw.values)
	for _, option := range declared {
		clean := normalize.CleanLine
		if option.multiline {
			clean = normalize.CleanParagraphs
		}
		input := clean(values[option.Name])
		if input == "" && option.required {
			return raw, ruleerror.New(CodeOptionRequired, "option", option.Name, "description", option.Description)
		}
		if input == "" {
			delete(values, option.Name)
			continue
		}
		value, err := option.parseValue(input)
		if err != nil {
			return raw, err
		}
		values[option.Name] = value
	}
	return Options{values}, nil
}

func (o Option) parseValue(input string) (string, error) {
	switch {
	case o.optionType == discordgo.ApplicationCommandOptionInteger:
		return o.parseInt(input)
	case o.optionType == discordgo.ApplicationCommandOptionBoolean:
		word, err := o.parseChoice(input, []string{"yes", "no", "true", "false"})
		return strconv.FormatBool(word == "yes" || word == "true"), err
	case o.choices != nil:
		return o.parseChoice(input, o.choices)
	}
	length := utf8.RuneCountInString(input)
	if o.optionType == discordgo.ApplicationCommandOptionString && length > o.maximum {
		return "", ruleerror.New(CodeOptionTooLong, "option", o.Name, "maximum", o.maximum, "length", length)
	}
	return input, nil
}

func (o Option) parseInt(input string) (string, error) {
	digits := normalize.FoldText(input)
	value, err := strconv.Atoi(digits)
	if err != nil || value < o.minimum || value > o.maximum {
		return "", ruleerror.New(CodeOptionOutOfRange,
			"option", o.Name, "minimum", o.minimum, "maximum", o.maximum, "input", TruncateInput(input))
	}
	return digits, nil
}

func (o Option) parseChoice(input string, choices []string) (string, error) {
	if slices.Contains(choices, input) {
		return input, nil
	}
	candidates := make([]Candidate, len(choices))
	for i, choice := range choices {
		candidates[i] = Candidate{Value: choice, Label: choice}
	}
	if matches := findBestMatches(input, candidates); len(matches) == 1 {
		return matches[0].Value, nil
	}
	return "", ruleerror.New(CodeOptionUnknownChoice,
		"option", o.Name, "choices", normalize.JoinList(choices, "or"), "input", TruncateInput(input))
}

// TruncateInput shortens user input for quotation in an error.
func TruncateInput(input string) string {
	if runes := []rune(input); len(runes) > rules.MaxNameLength {
		return string(runes[:rules.MaxNameLength]) + "…"
	}
	return input
}

// ParseIDOption is the inverse of playerview.FormatIDOption. It returns zero, which is no ID, for any other value.
func ParseIDOption[ID ~int](value string) ID {
	id, _ := strconv.Atoi(strings.TrimPrefix(value, "#"))
	return ID(id)
}
