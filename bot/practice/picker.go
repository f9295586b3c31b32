package practice

import (
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/fakediscord"
)

// picker is the template data of the suggestion panel, computed from the text before the caret.
type picker struct {
	Title, Help string
	Items       []suggestion
	Preselect   bool // the line is incomplete, so Enter accepts the first item instead of sending it
}

type suggestion struct {
	Label, Detail string
	Line          string // replaces the text before the caret
	RequiresFile  bool   // accepting the suggestion opens the file chooser
}

func (s *userSession) serveSuggestions(w http.ResponseWriter, r *http.Request) {
	serveTemplate(w, "picker", s.buildPicker(r.FormValue("line")))
}

func (s *userSession) buildPicker(text string) picker {
	commands := s.server.discord.Commands()
	line, err := fakediscord.ParseCommandLine(commands, text)
	endsWithSpace := strings.TrimRightFunc(text, unicode.IsSpace) != text
	if err != nil || line.UnnamedValue == "" && len(line.Args) == 0 && !endsWithSpace {
		return picker{Title: "Commands", Items: suggestCommands(commands, text), Preselect: err != nil}
	}

	// The last word is either a prefix of an option name or part of a value.
	word := text[strings.LastIndexAny(text, " \t")+1:]
	p := picker{Title: "/" + line.Command.Name, Help: line.Command.Description}
	arg, hasArgument := findLastArgument(line, text)
	if !hasArgument || len(line.Args) == 0 || len(arg.Value) > len(word) {
		p.Items = suggestOptions(line, strings.TrimSuffix(text, word), word)
		p.Preselect = len(p.Items) > 0 && isLikelyOptionPrefix(line, word)
	}
	if hasArgument && (arg.Value == "" || !endsWithSpace) {
		option := line.Command.FindOption(arg.Name)
		items, requiresChoice := s.suggestValues(line, arg, text[:arg.ValueOffset])
		if len(p.Items) == 0 {
			p.Title, p.Help = p.Title+" "+option.Name, option.Description
			p.Preselect = requiresChoice || arg.Value == ""
		}
		p.Items = append(p.Items, items...)
	}
	return p
}

// isLikelyOptionPrefix reports whether word, the last in line and a prefix of an option name, should be completed.
// A single letter is taken as a value if it is a capital or the whole unnamed value, as in "/travel a".
func isLikelyOptionPrefix(line fakediscord.CommandLine, word string) bool {
	if len(word) == 1 {
		return word == strings.ToLower(word) && word != line.UnnamedValue
	}
	return word != ""
}

func suggestCommands(commands []fakediscord.Command, text string) []suggestion {
	input := strings.ToLower(strings.Join(strings.Fields(strings.TrimLeft(text, "/ ")), " "))
	var prefixMatches, substringMatches []suggestion
	for _, c := range commands {
		label := formatNextRequiredLabel(fakediscord.CommandLine{Command: c}, "")
		item := suggestion{Label: "/" + c.Name, Detail: c.Description, Line: "/" + c.Name + " " + label}
		if strings.HasPrefix(c.Name, input) {
			prefixMatches = append(prefixMatches, item)
		} else if strings.Contains(c.Name, input) {
			substringMatches = append(substringMatches, item)
		}
	}
	return append(prefixMatches, substringMatches...)
}

// formatNextRequiredLabel returns "name:" for the first required option, other than currentOption,
// that is absent from line. It returns "" if there is none.
func formatNextRequiredLabel(line fakediscord.CommandLine, currentOption string) string {
	for _, o := range line.Command.Options {
		if o.Required && o.Name != currentOption && !line.HasOption(o.Name) {
			return o.Name + ":"
		}
	}
	return ""
}

// findLastArgument returns the argument whose value ends text. An unnamed value belongs to the first option.
func findLastArgument(line fakediscord.CommandLine, text string) (arg fakediscord.Argument, ok bool) {
	if len(line.Args) > 0 {
		return line.Args[len(line.Args)-1], true
	}
	if line.UnnamedValue == "" || len(line.Command.Options) == 0 {
		return arg, false
	}
	offset := strings.LastIndex(text, line.UnnamedValue)
	return fakediscord.Argument{Name: line.Command.Options[0].Name, Value: line.UnnamedValue, ValueOffset: offset}, true
}

func suggestOptions(line fakediscord.CommandLine, prefix, word string) []suggestion {
	var items []suggestion
	for i, o := range line.Command.Options {
		hasUnnamedValue := i == 0 && line.UnnamedValue != "" && line.UnnamedValue != word
		if line.HasOption(o.Name) || hasUnnamedValue || !strings.HasPrefix(o.Name, strings.ToLower(word)) {
			continue
		}
		item := suggestion{
			Label: o.Name, Detail: o.Description, Line: prefix + o.Name + ":",
			RequiresFile: o.Type == discordgo.ApplicationCommandOptionAttachment,
		}
		if o.Required {
			item.Detail += " (required)"
		}
		items = append(items, item)
	}
	return items
}

// suggestValues returns the suggestions for the value of arg, which follows prefix in the line.
// requiresChoice is true if the option accepts only those values and arg matches none of them.
func (s *userSession) suggestValues(
	line fakediscord.CommandLine, arg fakediscord.Argument, prefix string,
) (items []suggestion, requiresChoice bool) {
	option := line.Command.FindOption(arg.Name)
	if len(line.Args) == 0 {
		prefix += arg.Name + ":"
	}
	if option.Type == discordgo.ApplicationCommandOptionAttachment {
		return []suggestion{{Label: "Choose a file…", Line: prefix, RequiresFile: true}}, false
	}
	var choices []fakediscord.Choice
	if option.Autocomplete {
		choices = s.requestChoices(line, arg)
	} else {
		choices = slices.DeleteFunc(s.listStaticChoices(option), func(c fakediscord.Choice) bool {
			return !strings.Contains(strings.ToLower(c.Name+"\n"+c.Value), strings.ToLower(arg.Value))
		})
	}
	requiresChoice = !option.Autocomplete
	for _, c := range choices {
		completedLine := prefix + c.Value + " " + formatNextRequiredLabel(line, arg.Name)
		items = append(items, suggestion{Label: c.Name, Line: completedLine})
		requiresChoice = requiresChoice && !strings.EqualFold(arg.Value, c.Value) && !strings.EqualFold(arg.Value, c.Name)
	}
	return items, requiresChoice
}

func (s *userSession) listStaticChoices(option *fakediscord.Option) []fakediscord.Choice {
	var choices []fakediscord.Choice
	switch option.Type {
	case discordgo.ApplicationCommandOptionBoolean:
		return []fakediscord.Choice{{Name: "True", Value: "True"}, {Name: "False", Value: "False"}}
	case discordgo.ApplicationCommandOptionUser:
		for _, other := range s.server.sessions {
			choices = append(choices, fakediscord.Choice{Name: other.Name, Value: "@" + other.Name})
		}
		return choices
	default:
		return fakediscord.ConvertChoices(option.Choices)
	}
}
