package fakediscord

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const (
	maxOptionLength = 6000
	maxSafeInteger  = 1<<53 - 1
)

// invocation converts option values from text to the data of a command interaction.
// It rejects the values that Discord's client rejects.
type invocation struct {
	command       Command
	guild         *Guild
	values        map[string]string
	focusedOption string // empty unless this is an autocomplete interaction
	resolved      map[string]jsonObject
}

func (m *Member) newInvocation(commandName string, values map[string]string) (*invocation, error) {
	commands := m.guild.server.Commands()
	index := slices.IndexFunc(commands, func(c Command) bool { return c.Name == commandName })
	if index < 0 {
		return nil, newUnknownCommandError(commands, commandName)
	}
	return &invocation{command: commands[index], guild: m.guild, values: values, resolved: map[string]jsonObject{}}, nil
}

func (in *invocation) buildData() (jsonObject, error) {
	options, err := in.buildOptions()
	if err != nil {
		return nil, err
	}
	path := strings.Fields(in.command.Name)
	optionType := discordgo.ApplicationCommandOptionSubCommand
	for _, name := range slices.Backward(path[1:]) {
		options = []jsonObject{{"name": name, "type": optionType, "options": options}}
		optionType = discordgo.ApplicationCommandOptionSubCommandGroup
	}
	data := jsonObject{"id": in.command.ID, "name": path[0], "type": discordgo.ChatApplicationCommand, "options": options}
	if len(in.resolved) > 0 {
		data["resolved"] = in.resolved
	}
	return data, nil
}

func (in *invocation) buildOptions() ([]jsonObject, error) {
	for name := range in.values {
		if in.command.FindOption(name) == nil {
			return nil, in.command.newUnknownOptionError(name)
		}
	}
	options := []jsonObject{}
	for _, option := range in.command.Options {
		text := strings.TrimSpace(in.values[option.Name])
		if option.Name == in.focusedOption {
			options = append(options, jsonObject{"name": option.Name, "type": option.Type, "value": text, "focused": true})
			continue
		}
		if text == "" && !option.Required {
			continue
		}
		value, err := in.parseValue(option, text)
		if err == nil {
			options = append(options, jsonObject{"name": option.Name, "type": option.Type, "value": value})
		} else if in.focusedOption == "" { // an autocomplete interaction omits invalid options
			return nil, fmt.Errorf("the option %q %w", option.Name, err)
		}
	}
	return options, nil
}

// parseValue converts text to the type of option. Its error completes the sentence "The option X …".
func (in *invocation) parseValue(option *Option, text string) (any, error) {
	if text == "" {
		return nil, errors.New("is required")
	}
	if len(option.Choices) > 0 {
		return parseChoice(option, text)
	}
	switch option.Type {
	case discordgo.ApplicationCommandOptionString:
		return text, validateLength(text, *cmp.Or(option.MinLength, new(0)), cmp.Or(option.MaxLength, maxOptionLength))
	case discordgo.ApplicationCommandOptionInteger, discordgo.ApplicationCommandOptionNumber:
		return parseNumber(option, text)
	case discordgo.ApplicationCommandOptionBoolean:
		value, err := strconv.ParseBool(text)
		if err != nil {
			return nil, errors.New("must be True or False")
		}
		return value, nil
	case discordgo.ApplicationCommandOptionUser:
		member := in.guild.findMember(text)
		if member == nil {
			return nil, errors.New("must be a member of this server")
		}
		in.addResolved("users", member.ID, member.toUserJSON())
		in.addResolved("members", member.ID, member.toMemberJSON())
		return member.ID, nil
	case discordgo.ApplicationCommandOptionAttachment:
		file, ok := in.guild.server.files[text]
		if !ok {
			return nil, errors.New("needs a file")
		}
		in.addResolved("attachments", file.ID, file.toJSON(in.guild.server.url))
		return file.ID, nil
	default:
		return nil, fmt.Errorf("has the unsupported type %s", option.Type)
	}
}

func (in *invocation) addResolved(collection, id string, value jsonObject) {
	if in.resolved[collection] == nil {
		in.resolved[collection] = jsonObject{}
	}
	in.resolved[collection][id] = value
}

// parseChoice returns the value of the declared choice whose value or name equals text, ignoring case.
func parseChoice(option *Option, text string) (any, error) {
	var values []string
	for index, choice := range ConvertChoices(option.Choices) {
		if strings.EqualFold(choice.Value, text) || strings.EqualFold(choice.Name, text) {
			return option.Choices[index].Value, nil
		}
		values = append(values, choice.Value)
	}
	return nil, fmt.Errorf("must be one of: %s", strings.Join(values, ", "))
}

func validateLength(text string, minLength, maxLength int) error {
	switch length := countUTF16Units(text); {
	case length < minLength:
		return fmt.Errorf("needs at least %d characters", minLength)
	case length > maxLength:
		return fmt.Errorf("takes at most %d characters", maxLength)
	}
	return nil
}

func parseNumber(option *Option, text string) (any, error) {
	number, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || math.IsNaN(number) || math.Abs(number) > maxSafeInteger:
		return nil, errors.New("must be a number")
	case option.Type == discordgo.ApplicationCommandOptionInteger && number != math.Trunc(number):
		return nil, errors.New("must be a whole number")
	case option.MinValue != nil && number < *option.MinValue:
		return nil, fmt.Errorf("must be at least %.16g", *option.MinValue)
	case option.MaxValue != 0 && number > option.MaxValue:
		return nil, fmt.Errorf("must be at most %.16g", option.MaxValue)
	}
	return number, nil
}

// formatLine returns the command line that Discord displays above the response.
func (in *invocation) formatLine() string {
	words := []string{"/" + in.command.Name}
	for _, option := range in.command.Options {
		text := in.values[option.Name]
		if option.Type == discordgo.ApplicationCommandOptionAttachment {
			text = in.guild.server.files[text].Name
		}
		if text != "" {
			words = append(words, option.Name+":"+text)
		}
	}
	return strings.Join(words, " ")
}
