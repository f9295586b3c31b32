package fakediscord

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// Command is a runnable slash command: a subcommand, or a top-level command without subcommands.
type Command struct {
	ID          string // of the top-level command
	Name        string // the full path, such as "forest create"
	Description string
	Options     []*Option
}

// Option is the declaration of a command option.
type Option = discordgo.ApplicationCommandOption

// Choice is a declared or autocompleted value of an option.
type Choice struct{ Name, Value string }

// Commands returns the registered commands in registration order.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands)
}

// FindOption returns the option called name, or nil.
func (c Command) FindOption(name string) *Option {
	if index := slices.IndexFunc(c.Options, func(o *Option) bool { return o.Name == name }); index >= 0 {
		return c.Options[index]
	}
	return nil
}

// ConvertChoices returns declared with each value formatted as a member would type it.
func ConvertChoices(declared []*discordgo.ApplicationCommandOptionChoice) []Choice {
	choices := make([]Choice, len(declared))
	for index, choice := range declared {
		choices[index] = Choice{choice.Name, fmt.Sprint(choice.Value)}
		if number, ok := choice.Value.(float64); ok {
			choices[index].Value = strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	return choices
}

// handleOverwriteCommands serves PUT /applications/{app}/commands. A command's ID depends only on its name.
func (s *Server) handleOverwriteCommands(r *request) (any, *apiError) {
	var declarations []discordgo.ApplicationCommand
	if apiErr := decodeJSON(r.payload, &declarations); apiErr != nil {
		return nil, apiErr
	}
	var v validator
	v.checkCommands(declarations)
	if apiErr := v.toAPIError(); apiErr != nil {
		return nil, apiErr
	}
	s.declarations, s.commands = declarations, []Command{}
	for index := range declarations {
		c := &declarations[index]
		c.ID, c.ApplicationID, c.Type = deriveID("command", c.Name), applicationID, discordgo.ChatApplicationCommand
		s.commands = append(s.commands, flattenCommand(Command{c.ID, c.Name, c.Description, c.Options})...)
	}
	return declarations, nil
}

// handleListCommands serves GET /applications/{app}/commands.
func (s *Server) handleListCommands(*request) (any, *apiError) {
	return append([]discordgo.ApplicationCommand{}, s.declarations...), nil
}

func isSubcommand(option *Option) bool {
	return option.Type == discordgo.ApplicationCommandOptionSubCommand ||
		option.Type == discordgo.ApplicationCommandOptionSubCommandGroup
}

// flattenCommand returns the leaves of the subcommand tree of parent.
func flattenCommand(parent Command) []Command {
	if !slices.ContainsFunc(parent.Options, isSubcommand) {
		return []Command{parent}
	}
	var commands []Command
	for _, option := range parent.Options {
		child := Command{parent.ID, parent.Name + " " + option.Name, option.Description, option.Options}
		commands = append(commands, flattenCommand(child)...)
	}
	return commands
}
