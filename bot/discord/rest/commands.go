package rest

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// An Application is the part of Discord's application object that the bot reads.
type Application struct {
	ID                      string `json:"id"`
	InteractionsEndpointURL string `json:"interactions_endpoint_url"`
}

// A guildOnlyCommand adds the fields that discordgo lacks, which restrict a command to guilds that installed the bot.
type guildOnlyCommand struct {
	*discordgo.ApplicationCommand
	Contexts         []int `json:"contexts"`
	IntegrationTypes []int `json:"integration_types"`
}

// FetchApplication returns the bot's application. Call it before any other method.
func (c *Client) FetchApplication(ctx context.Context) (Application, error) {
	var application Application
	err := c.fetchJSON(ctx, request{policy: queryPolicy, method: http.MethodGet, path: "/applications/@me"}, &application)
	c.applicationID = application.ID
	return application, err
}

// RegisterCommands replaces the bot's global commands, and records their IDs for command mentions.
func (c *Client) RegisterCommands(ctx context.Context, commands []*discordgo.ApplicationCommand) error {
	payload := make([]guildOnlyCommand, len(commands))
	for i, command := range commands {
		payload[i] = guildOnlyCommand{ApplicationCommand: command, Contexts: []int{0}, IntegrationTypes: []int{0}}
	}
	_, err := c.requestCommands(ctx, http.MethodPut, payload)
	return err
}

// LoadRegisteredCommands records the IDs of the bot's existing global commands, and returns how many there are.
func (c *Client) LoadRegisteredCommands(ctx context.Context) (commandCount int, err error) {
	return c.requestCommands(ctx, http.MethodGet, nil)
}

func (c *Client) requestCommands(ctx context.Context, method string, payload any) (commandCount int, err error) {
	var registered []*discordgo.ApplicationCommand
	path := "/applications/" + c.applicationID + "/commands"
	r := request{policy: registrationPolicy, method: method, path: path, payload: payload}
	if err := c.fetchJSON(ctx, r, &registered); err != nil {
		return 0, err
	}
	c.commandMentions = newMentionReplacer(registered)
	return len(registered), nil
}

// newMentionReplacer returns a Replacer that turns each unescaped command name into a command mention.
func newMentionReplacer(commands []*discordgo.ApplicationCommand) *strings.Replacer {
	var pairs [][]string
	for _, command := range commands {
		for _, name := range listFullNames(command) {
			pairs = append(pairs, []string{"/" + name, fmt.Sprintf("</%s:%s>", name, command.ID)})
		}
	}
	// A Replacer applies the first pair that matches, so escape sequences come first, and a name precedes its prefixes.
	slices.SortFunc(pairs, func(a, b []string) int { return cmp.Compare(len(b[0]), len(a[0])) })
	return strings.NewReplacer(append([]string{`\\`, `\\`, `\/`, `\/`}, slices.Concat(pairs...)...)...)
}

// listFullNames returns the full name of each subcommand of command, or its own name if it has none.
func listFullNames(command *discordgo.ApplicationCommand) []string {
	var names []string
	for _, option := range command.Options {
		if option.Type == discordgo.ApplicationCommandOptionSubCommand {
			names = append(names, command.Name+" "+option.Name)
		}
	}
	if len(names) == 0 {
		return []string{command.Name}
	}
	return names
}
