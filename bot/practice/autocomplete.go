package practice

import (
	"strings"

	"forestdeep/bot/fakediscord"
)

// choiceKey identifies an autocomplete choice by its name.
// As in Discord, the composer displays the name and the bot receives the value.
type choiceKey struct {
	command, option, name string
}

// requestChoices returns the bot's autocomplete choices for arg, each with Value set to the text
// to insert in the composer. It returns nil if the bot does not respond.
func (s *userSession) requestChoices(line fakediscord.CommandLine, arg fakediscord.Argument) []fakediscord.Choice {
	values, err := s.resolveOptionValues(line)
	if err != nil {
		return nil
	}
	values[arg.Name] = arg.Value
	interaction, err := s.RequestAutocomplete(s.server.channel, line.Command.Name, values, arg.Name)
	if err != nil {
		return nil
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	var choices []fakediscord.Choice
	usedNames := map[string]bool{}
	for _, c := range interaction.Choices() {
		// A name cannot replace its value if it is a duplicate or could be parsed as an option label.
		if name := strings.TrimSpace(c.Name); !usedNames[name] && !strings.Contains(name, ":") {
			usedNames[name] = true
			s.choiceValues[choiceKey{line.Command.Name, arg.Name, name}] = c.Value
			c.Value = name
		}
		choices = append(choices, c)
	}
	return choices
}

// resolveOptionValues returns the option values of line, with autocomplete choice names replaced by their values.
func (s *userSession) resolveOptionValues(line fakediscord.CommandLine) (map[string]string, error) {
	values, err := line.OptionValues()
	s.mu.Lock()
	defer s.mu.Unlock()
	for option, text := range values {
		if value, ok := s.choiceValues[choiceKey{line.Command.Name, option, text}]; ok {
			values[option] = value
		}
	}
	return values, err
}

func (s *userSession) clearChoiceValues() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.choiceValues)
}
