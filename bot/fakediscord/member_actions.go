package fakediscord

import (
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// RunCommandLine parses text with ParseCommandLine and runs the command in channel.
func (m *Member) RunCommandLine(channel *Channel, text string) (*Interaction, error) {
	line, err := ParseCommandLine(m.guild.server.Commands(), text)
	if err != nil {
		return nil, err
	}
	values, err := line.OptionValues()
	if err != nil {
		return nil, err
	}
	return m.RunCommand(channel, line.Command.Name, values)
}

// RunCommand runs a slash command with values keyed by option name.
// A user option takes a name or an ID; an attachment option takes the result of UploadFile.
func (m *Member) RunCommand(channel *Channel, commandName string, values map[string]string) (*Interaction, error) {
	invocation, err := m.newInvocation(commandName, values)
	if err != nil {
		return nil, err
	}
	return m.sendInteraction(channel, discordgo.InteractionApplicationCommand, func(i *Interaction) (jsonObject, error) {
		i.commandUsage = &CommandUsage{Member: m, Command: commandName, Line: invocation.formatLine()}
		return invocation.buildData()
	})
}

// RequestAutocomplete requests the bot's choices for focusedOption.
func (m *Member) RequestAutocomplete(
	channel *Channel, commandName string, values map[string]string, focusedOption string,
) (*Interaction, error) {
	invocation, err := m.newInvocation(commandName, values)
	if err != nil {
		return nil, err
	}
	if option := invocation.command.FindOption(focusedOption); option == nil || !option.Autocomplete {
		return nil, fmt.Errorf("/%s does not autocomplete %s", commandName, focusedOption)
	}
	invocation.focusedOption = focusedOption
	buildData := func(*Interaction) (jsonObject, error) { return invocation.buildData() }
	return m.sendInteraction(channel, discordgo.InteractionApplicationCommandAutocomplete, buildData)
}

// ClickButton clicks the button customID of message. The button is looked up in that snapshot,
// so an outdated snapshot simulates a late or a double click.
func (m *Member) ClickButton(message Message, customID string) (*Interaction, error) {
	if _, err := findEnabledComponent(message.Buttons(), customID); err != nil {
		return nil, err
	}
	return m.sendComponentInteraction(message, func(*Interaction) (jsonObject, error) {
		return jsonObject{"component_type": discordgo.ButtonComponent, "custom_id": customID}, nil
	})
}

// SelectOptions selects values in the select menu customID of message. The menu retains the selection
// until the bot edits the message, and selecting the same values returns ErrSelectionUnchanged.
func (m *Member) SelectOptions(message Message, customID string, values ...string) (*Interaction, error) {
	menu, err := findEnabledComponent(message.Menus(), customID)
	if err != nil {
		return nil, err
	}
	if err := menu.validateSelection(values); err != nil {
		return nil, err
	}
	return m.sendComponentInteraction(message, func(i *Interaction) (jsonObject, error) {
		if err := i.sourceMessage.recordSelection(m, menu, values); err != nil {
			return nil, err
		}
		return jsonObject{"component_type": menu.Type, "custom_id": customID, "values": append([]string{}, values...)}, nil
	})
}

func (m *Member) sendComponentInteraction(message Message, buildData dataBuilder) (*Interaction, error) {
	channel := message.channel
	return m.sendInteraction(channel, discordgo.InteractionMessageComponent, func(i *Interaction) (jsonObject, error) {
		i.sourceMessage = channel.findVisibleMessage(message.ID, m)
		if i.sourceMessage == nil {
			return nil, fmt.Errorf("%s cannot see that message", m.Name)
		}
		return buildData(i)
	})
}

// DismissMessage hides one of the member's ephemeral messages. The bot receives no event.
func (m *Member) DismissMessage(message Message) {
	m.guild.server.updateState(func() {
		if stored := message.channel.findVisibleMessage(message.ID, m); stored != nil && stored.Ephemeral {
			stored.dismissed = true
		}
	})
}

// SubmitModal submits modal with values keyed by custom ID. An input absent from values keeps its initial value.
// A select menu takes the value or the label of an option, or several separated by newlines.
func (m *Member) SubmitModal(modal *Modal, values map[string]string) (*Interaction, error) {
	if modal == nil || modal.interaction.member != m {
		return nil, errors.New("no such form is open")
	}
	components, err := modal.buildSubmission(values)
	if err != nil {
		return nil, err
	}
	channel := modal.interaction.channel
	return m.sendInteraction(channel, discordgo.InteractionModalSubmit, func(i *Interaction) (jsonObject, error) {
		i.sourceMessage = modal.interaction.sourceMessage
		return jsonObject{"custom_id": modal.CustomID, "components": components}, nil
	})
}
