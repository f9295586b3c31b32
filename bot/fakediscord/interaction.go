package fakediscord

import (
	"crypto/rand"
	"errors"
	"net"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	initialResponseTimeout = discordgo.InteractionDeadline
	tokenLifetime          = 15 * time.Minute
)

var (
	// ErrBotOffline is returned for an interaction while no bot is connected to the guild's shard.
	ErrBotOffline = errors.New("the bot is offline")
	// ErrResponseTimeout is returned, along with the Interaction, if there is no initial response within 3 seconds.
	// It is recorded as a violation unless the gateway was stalled or the bot lost its connection in that time.
	ErrResponseTimeout = errors.New("the application did not respond")
)

// Interaction is an interaction sent to the bot, with the bot's responses so far.
// Its methods reflect later edits and follow-up messages.
type Interaction struct {
	ID string

	server            *Server
	member            *Member
	channel           *Channel
	interactionType   discordgo.InteractionType
	commandUsage      *CommandUsage // nil unless this is a slash command
	sourceMessage     *Message      // the message that contains the component, if any
	event             jsonObject    // data of INTERACTION_CREATE
	createdAt         time.Time
	priorMessageCount int // length of channel.messages at createdAt

	acknowledged     chan struct{}
	responseType     discordgo.InteractionResponseType // zero until acknowledged
	responseChecksum uint32                            // CRC-32 of the initial response's payload
	expired          bool
	redelivered      bool
	originalMessage  *Message // what @original refers to
	messages         []*Message
	modal            *Modal
	choices          []Choice
}

// A dataBuilder returns the "data" field of an interaction's event. It is called with Server.mu held.
type dataBuilder func(*Interaction) (jsonObject, error)

// sendInteraction dispatches an interaction to the bot and waits for the initial response.
func (m *Member) sendInteraction(
	channel *Channel, interactionType discordgo.InteractionType, buildData dataBuilder,
) (*Interaction, error) {
	server := m.guild.server
	i := &Interaction{
		ID: server.generateID(), server: server, member: m, channel: channel, interactionType: interactionType,
		createdAt: server.Now(), acknowledged: make(chan struct{}),
	}
	session, err := i.register(buildData)
	if err != nil {
		return nil, err
	}
	conn := session.dispatchEvent("INTERACTION_CREATE", i.event)
	return i, i.waitForResponse(conn)
}

// register builds i.event, stores i under a new token, and returns the session to dispatch it on.
func (i *Interaction) register(buildData dataBuilder) (*session, error) {
	s := i.server
	s.mu.Lock()
	defer s.mu.Unlock()
	if i.channel.isDeleted() {
		return nil, errors.New("that channel has been deleted")
	}
	session := s.gateway.findSession(i.channel.guild)
	if session == nil || session.getConnection() == nil || s.interactionsURL != "" {
		return nil, ErrBotOffline
	}
	data, err := buildData(i)
	if err != nil {
		return nil, err
	}
	token := rand.Text()
	i.channel.archived = false
	i.priorMessageCount = len(i.channel.messages)
	i.event = i.buildEvent(token, data)
	s.interactions[token] = i
	return session, nil
}

func (i *Interaction) buildEvent(token string, data jsonObject) jsonObject {
	member := i.member.toMemberJSON()
	member["user"] = i.member.toUserJSON()
	event := jsonObject{
		"id":                    i.ID,
		"application_id":        applicationID,
		"token":                 token,
		"version":               1,
		"type":                  i.interactionType,
		"data":                  data,
		"guild_id":              i.channel.guild.ID,
		"channel_id":            i.channel.ID,
		"channel":               i.channel.toJSON(),
		"member":                member,
		"app_permissions":       strconv.FormatInt(i.channel.computeBotPermissions(), 10),
		"attachment_size_limit": MaxFileBytes,
		"locale":                "en-US",
	}
	if i.sourceMessage != nil {
		event["message"] = i.sourceMessage.toJSON()
	}
	return event
}

// waitForResponse blocks until the initial response or its timeout.
// conn is the connection that the interaction was sent on, or nil if it was withheld.
func (i *Interaction) waitForResponse(conn *connection) (err error) {
	select {
	case <-i.acknowledged:
	case <-i.server.closed:
		err = net.ErrClosed
	case <-time.After(initialResponseTimeout):
		i.server.updateState(func() {
			if i.responseType != 0 {
				return
			}
			i.expired, err = true, ErrResponseTimeout
			if conn != nil && i.server.gateway.findSession(i.channel.guild).getConnection() == conn {
				i.server.recordViolation("no initial response within %v to %v", initialResponseTimeout, i.event["data"])
			}
		})
	}
	return err
}

// hasTimedOut reports whether the deadline for the initial response passed without one.
func (i *Interaction) hasTimedOut() bool {
	return i.expired || i.responseType == 0 && i.server.Now().Sub(i.createdAt) > initialResponseTimeout
}

// Redeliver dispatches the interaction again, as Discord may, and returns without waiting.
// A second initial response is then rejected but not recorded as a violation.
func (i *Interaction) Redeliver() {
	i.server.updateState(func() {
		i.redelivered = true
		i.channel.guild.dispatchEvent("INTERACTION_CREATE", i.event)
	})
}

// ResponseType returns the type of the initial response, or 0 if there is none.
func (i *Interaction) ResponseType() discordgo.InteractionResponseType {
	i.server.mu.Lock()
	defer i.server.mu.Unlock()
	return i.responseType
}

// Messages returns the messages that the bot created or edited with the interaction's token, oldest first.
func (i *Interaction) Messages() []Message {
	i.server.mu.Lock()
	defer i.server.mu.Unlock()
	return copyVisibleMessages(i.messages, i.member)
}

// ListNewMessages returns the messages visible to the member that were created in the channel
// after the interaction, including channel posts.
func (i *Interaction) ListNewMessages() []Message {
	i.server.mu.Lock()
	defer i.server.mu.Unlock()
	return copyVisibleMessages(i.channel.messages[i.priorMessageCount:], i.member)
}

// Modal returns the modal that the bot responded with, or nil.
func (i *Interaction) Modal() *Modal { return i.modal }

// Choices returns the bot's response to an autocomplete interaction.
func (i *Interaction) Choices() []Choice { return i.choices }
