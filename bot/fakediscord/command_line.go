package fakediscord

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// CommandLine is the parsed text of a slash command, which may be incomplete.
type CommandLine struct {
	Command      Command
	UnnamedValue string // the text between the command name and the first option label
	Args         []Argument
}

// Argument is an option name and its value in a CommandLine.
type Argument struct {
	Name, Value string
	ValueOffset int // byte offset in the line, immediately after the colon
}

var (
	optionLabelPattern  = regexp.MustCompile(`\s([^\s:]+):`)
	leadingLabelPattern = regexp.MustCompile(`^([a-z_-]+):`)
)

// ParseCommandLine parses text such as "/join name:Mage's Cat wisdom:11". A value extends to
// the next label of an option that the command declares and that has no value yet.
// Command and option names are case-insensitive.
func ParseCommandLine(commands []Command, text string) (CommandLine, error) {
	for _, command := range commands {
		if rest, ok := cutCommandName(text, command.Name); ok {
			return parseArguments(command, text, len(text)-len(rest)), nil
		}
	}
	if words := strings.Fields(text); len(words) > 0 && words[0][0] == '/' {
		return CommandLine{}, newUnknownCommandError(commands, strings.ToLower(words[0][1:]))
	}
	return CommandLine{}, errors.New("a command begins with /")
}

func newUnknownCommandError(commands []Command, name string) error {
	var subcommands []string
	for _, command := range commands {
		if subcommand, ok := strings.CutPrefix(command.Name, name+" "); ok {
			subcommands = append(subcommands, subcommand)
		}
	}
	if subcommands != nil {
		return fmt.Errorf("/%s needs one of: %s", name, strings.Join(subcommands, ", "))
	}
	return fmt.Errorf("there is no command /%s", name)
}

// cutCommandName removes the prefix "/"+name from text. Only whole words match.
func cutCommandName(text, name string) (rest string, ok bool) {
	const whitespace = " \t\r\n"
	for word := range strings.FieldsSeq("/" + name) {
		text = strings.TrimLeft(text, whitespace)
		if len(text) < len(word) || !strings.EqualFold(text[:len(word)], word) {
			return "", false
		}
		text = text[len(word):]
		if text != "" && !strings.Contains(whitespace, text[:1]) {
			return "", false
		}
	}
	return text, true
}

// parseArguments parses text[offset:] as the options of command.
func parseArguments(command Command, text string, offset int) CommandLine {
	line := CommandLine{Command: command}
	value, valueOffset := &line.UnnamedValue, offset
	for _, match := range optionLabelPattern.FindAllStringSubmatchIndex(text[offset:], -1) {
		name := strings.ToLower(text[offset+match[2] : offset+match[3]])
		if command.FindOption(name) == nil || line.HasOption(name) {
			continue
		}
		*value = strings.TrimSpace(text[valueOffset : offset+match[0]])
		valueOffset = offset + match[1]
		line.Args = append(line.Args, Argument{Name: name, ValueOffset: valueOffset})
		value = &line.Args[len(line.Args)-1].Value
	}
	*value = strings.TrimSpace(text[valueOffset:])
	return line
}

// HasOption reports whether the line has a label for the option called name.
func (l CommandLine) HasOption(name string) bool {
	return slices.ContainsFunc(l.Args, func(a Argument) bool { return a.Name == name })
}

// OptionValues returns the values by option name. UnnamedValue is assigned to the command's
// first option, as in Discord's client. A value that contains a mistyped option label is an error.
func (l CommandLine) OptionValues() (map[string]string, error) {
	values := map[string]string{}
	for _, argument := range l.Args {
		if err := l.checkMistypedLabels(argument.Name, argument.Value); err != nil {
			return nil, err
		}
		values[argument.Name] = unescapeSeparators(argument.Value)
	}
	if l.UnnamedValue == "" {
		return values, nil
	}
	if err := l.checkMistypedLabels("", l.UnnamedValue); err != nil {
		return nil, err
	}
	if match := leadingLabelPattern.FindStringSubmatch(l.UnnamedValue); match != nil {
		return nil, l.Command.newUnknownOptionError(match[1])
	}
	if len(l.Command.Options) == 0 || l.HasOption(l.Command.Options[0].Name) {
		return nil, fmt.Errorf("/%s has no place for %q", l.Command.Name, l.UnnamedValue)
	}
	values[l.Command.Options[0].Name] = unescapeSeparators(l.UnnamedValue)
	return values, nil
}

func (c Command) newUnknownOptionError(name string) error {
	return fmt.Errorf("/%s has no option called %s", c.Name, name)
}
