package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"forestdeep/bot/fakediscord"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// testUser sends interactions as one guild member in one channel.
type testUser struct {
	*fixture
	*fakediscord.Member
	currentChannel *fakediscord.Channel
}

func (fx *fixture) User(name string) testUser {
	return testUser{fx, fx.guild.EnsureMember(name, 0), fx.channel}
}

func (fx *fixture) GM() testUser { return fx.User("Greta") }

func (u testUser) InChannel(channel *fakediscord.Channel) testUser {
	u.currentChannel = channel
	return u
}

// waitForResponse blocks until the bot has sent its reply to interaction, and appends the reply to the transcript under
// description.
func (u testUser) waitForResponse(description string, interaction *fakediscord.Interaction, err error) response {
	u.Helper()
	u.requireNoError(err)
	delivered := <-u.getReplySignal(interaction.ID)
	u.replySignals.Delete(interaction.ID)
	r := response{testUser: u, Interaction: interaction, messages: u.collectMessages(interaction, delivered)}
	if _, isBenchmark := u.TB.(*testing.B); !isBenchmark {
		_, _ = fmt.Fprintf(&u.transcript, "── %s: %s\n%s\n", u.Name, description, r.Text())
	}
	return r
}

// RunCommand sends line, such as "/travel to:A", as a slash command and waits for the response.
func (u testUser) RunCommand(line string) response {
	u.Helper()
	interaction, err := u.RunCommandLine(u.currentChannel, line)
	return u.waitForResponse(line, interaction, err)
}

// RunCommandWithFile uploads file and runs line, which must end with the name of an attachment option and a colon.
func (u testUser) RunCommandWithFile(line string, file []byte) response {
	u.Helper()
	return u.RunCommand(line + u.discord.UploadFile("upload.txt", file))
}

// AssertRejected runs line and asserts that it changes nothing and that its response is ephemeral and contains every
// expected text.
func (u testUser) AssertRejected(line string, expected ...string) {
	u.Helper()
	u.AssertUnchanged(func() { u.RunCommand(line).AssertEphemeral().AssertContains(expected...) })
}

// RequestSuggestions returns the autocomplete choices for input in option of command.
func (u testUser) RequestSuggestions(command, option, input string) (names, values []string) {
	u.Helper()
	interaction, err := u.RequestAutocomplete(u.currentChannel, command, map[string]string{option: input}, option)
	for _, choice := range u.waitForResponse("autocomplete /"+command, interaction, err).Choices() {
		names, values = append(names, choice.Name), append(values, choice.Value)
	}
	return names, values
}

// EnterDeep travels to the first suggested entrance.
func (u testUser) EnterDeep() response {
	u.Helper()
	_, entrances := u.RequestSuggestions("travel", "to", "")
	return u.RunCommand("/travel to:" + entrances[0])
}

// ClickButton clicks the newest visible button or menu option whose label has the prefix label.
func (u testUser) ClickButton(label string) response {
	u.Helper()
	return u.clickButtonIn(u.currentChannel.ListVisibleMessages(u.Member), label)
}

// ClickButtonOn is like ClickButton, but searches only the messages of r.
func (u testUser) ClickButtonOn(r response, label string) response {
	u.Helper()
	return u.clickButtonIn(r.Messages(), label)
}

func (u testUser) clickButtonIn(messages []fakediscord.Message, label string) response {
	u.Helper()
	for _, m := range slices.Backward(messages) {
		for _, b := range m.Buttons() {
			if strings.HasPrefix(b.Label, label) {
				interaction, err := u.Member.ClickButton(m, b.CustomID)
				return u.waitForResponse("["+b.Label+"]", interaction, err)
			}
		}
		for _, menu := range m.Menus() {
			for _, o := range menu.Options {
				if strings.HasPrefix(o.Label, label) {
					interaction, err := u.SelectOptions(m, menu.CustomID, o.Value)
					return u.waitForResponse("["+o.Label+"]", interaction, err)
				}
			}
		}
	}
	u.Fatalf("no button or menu option with label prefix %q is visible to %s", label, u.Name)
	return response{}
}

// TravelTo clicks along the shortest path to a pith that satisfies isDestination, camping when no moves are left. It
// stops early at a Fog, a turn-back prompt or a camp that waits for dawn, and returns the last response.
func (u testUser) TravelTo(isDestination func(*forest.Pith) bool) (last response) {
	u.Helper()
	for {
		c := u.Campaign()
		index := slices.IndexFunc(c.Characters, func(c *rules.Character) bool { return c.Player == u.ID })
		current := c.View().Scene(c.Characters[index].Group)
		interrupted := current.Fog != nil || current.AskedIfLeaving || current.Camp != rules.NoCamp
		if interrupted || isDestination(c.Forest.Pith(current.Pith.ID)) {
			return last
		}
		next := c.Forest.FindShortestPath(current.Pith.ID, isDestination)[0]
		exits := c.Forest.ListExits(current.Pith.ID)
		label := rules.FormatExitLetter(slices.IndexFunc(exits, func(e forest.Exit) bool { return e.To == next })) + ":"
		if current.MovesLeft == 0 {
			label = "Campfire"
		}
		last = u.ClickButtonOn(u.RunCommand("/look"), label)
	}
}
