package fakediscord

import (
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Message is a snapshot of one of the bot's messages. Later edits do not affect it.
// Callers must not modify its slices.
type Message struct {
	ID            string
	CreatedAt     time.Time
	Revision      int  // incremented by every write
	Edited        bool // modified after it first had content
	Loading       bool // a deferred response that has no content yet
	Ephemeral     bool
	Content       string
	Embeds        []*discordgo.MessageEmbed
	Rows          []Component
	Files         []File
	NotifiedIDs   []string      // user IDs, role IDs and "everyone"
	CommandUsage  *CommandUsage // set on the initial response to a slash command
	InteractionID string        // of the interaction whose token created the message; empty for a channel post

	channel    *Channel
	recipient  *Member                   // the member who sent the interaction; nil for a channel post
	selections map[selectionKey][]string // client-side state of the select menus; cleared by every edit
	deleted    bool
	dismissed  bool
}

// CommandUsage is the header above the response to a slash command. Every viewer of the response can read Line.
type CommandUsage struct {
	Member  *Member
	Command string // such as "forest create"
	Line    string // such as "/forest create size:small"
}

// Text returns the message's raw Markdown: its content, then the author, title, description,
// fields and footer of each embed, separated by newlines.
func (m Message) Text() string {
	lines := []string{m.Content}
	for _, embed := range m.Embeds {
		for _, field := range listEmbedTexts(embed) {
			lines = append(lines, field.text)
		}
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// Buttons returns the message's buttons in reading order.
func (m Message) Buttons() []Button { return filterComponents(m.Rows, discordgo.ButtonComponent) }

// Menus returns the message's select menus from top to bottom.
func (m Message) Menus() []Menu { return filterComponents(m.Rows, discordgo.SelectMenuComponent) }

// newMessage returns an empty message that is not yet in c.messages.
func (c *Channel) newMessage() *Message {
	server := c.guild.server
	return &Message{ID: server.generateID(), CreatedAt: server.Now(), channel: c}
}

func (m *Message) isVisibleTo(viewer *Member) bool {
	return !m.deleted && !m.dismissed && (!m.Ephemeral || m.recipient == viewer)
}

// copyVisibleMessages returns snapshots of the messages visible to viewer. A nil viewer selects the public ones.
func copyVisibleMessages(messages []*Message, viewer *Member) []Message {
	snapshots := make([]Message, 0, len(messages))
	for _, message := range messages {
		if message.isVisibleTo(viewer) {
			snapshots = append(snapshots, *message)
		}
	}
	return snapshots
}

// findVisibleMessage returns the message with id if it is visible to viewer, or nil.
func (c *Channel) findVisibleMessage(id string, viewer *Member) *Message {
	for _, message := range slices.Backward(c.messages) {
		if message.ID == id && message.isVisibleTo(viewer) {
			return message
		}
	}
	return nil
}

func (m *Message) toJSON() jsonObject {
	var flags discordgo.MessageFlags
	if m.Ephemeral {
		flags |= discordgo.MessageFlagsEphemeral
	}
	if m.Loading {
		flags |= discordgo.MessageFlagsLoading
	}
	attachments := []jsonObject{}
	for _, file := range m.Files {
		attachments = append(attachments, file.toJSON(m.channel.guild.server.url))
	}
	message := jsonObject{
		"id": m.ID, "channel_id": m.channel.ID, "author": botUser, "timestamp": m.CreatedAt, "flags": flags,
		"content": m.Content, "embeds": m.Embeds, "components": m.Rows, "attachments": attachments,
	}
	if m.InteractionID != "" {
		message["interaction_metadata"] = jsonObject{"id": m.InteractionID}
	}
	return message
}
