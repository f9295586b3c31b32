package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"forestdeep/bot/discord"
	"forestdeep/bot/fakediscord"
	"forestdeep/store"
)

// response holds every message that the bot sent for one interaction.
type response struct {
	testUser
	*fakediscord.Interaction
	messages []fakediscord.Message
}

// editEchoSuffix ends the ephemeral answer to a command whose events went into an edit of a card.
const editEchoSuffix = "It is on the card."

// Messages returns the messages that the reply created or edited, as they then were, without any edit echo.
func (r response) Messages() []fakediscord.Message { return slices.Clone(r.messages) }

// collectMessages returns the messages of interaction for delivered, which is the delivered part of the bot's reply.
func (u testUser) collectMessages(
	interaction *fakediscord.Interaction,
	delivered []discord.Message,
) []fakediscord.Message {
	messages := slices.DeleteFunc(interaction.Messages(), func(m fakediscord.Message) bool {
		return m.InteractionID != interaction.ID || strings.HasSuffix(m.Text(), editEchoSuffix)
	})
	if !slices.ContainsFunc(delivered, func(m discord.Message) bool { return !m.Ephemeral }) {
		return messages
	}
	isResponse := func(m fakediscord.Message) bool { return m.InteractionID != "" }
	messages = append(messages, slices.DeleteFunc(interaction.ListNewMessages(), isResponse)...)
	slices.SortStableFunc(messages, func(a, b fakediscord.Message) int { return a.CreatedAt.Compare(b.CreatedAt) })
	for index, sent := range delivered {
		if !sent.IsEdit() {
			continue
		}
		for _, m := range u.currentChannel.ListVisibleMessages(u.Member) {
			if m.ID == sent.EditOf.MessageID {
				if strings.HasSuffix(string(delivered[0].Body), editEchoSuffix) {
					index--
				}
				messages = slices.Insert(messages, min(index, len(messages)), m)
			}
		}
	}
	return messages
}

var (
	commandMentionPattern = regexp.MustCompile(`<(/[a-z -]+):\d+>`)
	markdownPattern       = regexp.MustCompile("\\\\(.)|[*`]")
)

// renderPlainText returns the text of m without Markdown, with command mentions replaced by their names.
func renderPlainText(m fakediscord.Message) string {
	return markdownPattern.ReplaceAllString(commandMentionPattern.ReplaceAllString(m.Text(), "$1"), "$1")
}

// Labels returns the labels of all buttons and menu options in the response.
func (r response) Labels() (labels []string) {
	for _, m := range r.Messages() {
		for _, b := range m.Buttons() {
			labels = append(labels, b.Label)
		}
		for _, menu := range m.Menus() {
			for _, o := range menu.Options {
				labels = append(labels, o.Label)
			}
		}
	}
	return labels
}

// Text returns the plain text of the messages, followed by each component label in brackets.
func (r response) Text() string {
	var text strings.Builder
	for _, m := range r.Messages() {
		text.WriteString(renderPlainText(m) + "\n")
	}
	for _, label := range r.Labels() {
		text.WriteString("[" + label + "] ")
	}
	return text.String()
}

func (r response) AssertContains(texts ...string) response {
	r.Helper()
	for _, text := range texts {
		if !strings.Contains(r.Text(), text) {
			r.Fatalf("response to %s does not contain %q", r.Name, text)
		}
	}
	return r
}

func (r response) AssertNotContains(texts ...string) response {
	r.Helper()
	for _, text := range texts {
		if strings.Contains(r.Text(), text) {
			r.Fatalf("response to %s contains unexpected %q", r.Name, text)
		}
	}
	return r
}

func (r response) AssertEphemeral() response { r.Helper(); return r.assertVisibility(true) }
func (r response) AssertPublic() response    { r.Helper(); return r.assertVisibility(false) }

func (r response) assertVisibility(ephemeral bool) response {
	r.Helper()
	if len(r.Messages()) == 0 {
		r.Fatal("got no messages, expected at least 1")
	}
	for i, m := range r.Messages() {
		if m.Ephemeral != ephemeral {
			r.Fatalf("message %d: got ephemeral %t, expected %t", i, m.Ephemeral, ephemeral)
		}
	}
	return r
}

// SubmitModal submits the response's modal. Fields missing from fields keep their initial values.
func (r response) SubmitModal(fields map[string]string) response {
	r.Helper()
	interaction, err := r.Member.SubmitModal(r.Modal(), fields)
	return r.waitForResponse(fmt.Sprint("modal ", fields), interaction, err)
}

func (r response) MentionedUserIDs() (userIDs []string) {
	for _, m := range r.Messages() {
		userIDs = append(userIDs, m.NotifiedIDs...)
	}
	return userIDs
}

// FirstAttachment returns the first attachment of the first message.
func (r response) FirstAttachment() []byte { return r.Messages()[0].Files[0].Bytes }

// ParseExport decodes and validates the attachment as an import does.
func (r response) ParseExport() *store.Export { return must(store.ReadExport(r.FirstAttachment())) }
