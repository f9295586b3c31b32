// Package discord defines the interactions that the bot receives and the messages that it sends.
// It has no game logic and does no I/O: package client connects these types to Discord.
package discord

// A Reply answers an interaction with messages, a modal or autocomplete choices.
// The first of Messages is the initial response, and the others are sent after it.
type Reply struct {
	Messages []Message
	Modal    *Modal
	Choices  []Choice

	// OnSent, if set, is called with the number of leading Messages that were delivered completely,
	// and with the error that stopped the others.
	OnSent func(deliveredCount int, err error)
}

// A Message is an embed with its components and files. A Body that exceeds Discord's limit is split into pages,
// and the last page has the components. Fields of type string are displayed literally.
type Message struct {
	Ephemeral bool
	// PlainContent sends Title and Body as message content, which is visible to users who have disabled embeds.
	// Author, Footer, Color and ImageName are then ignored.
	PlainContent bool
	// Caption is message content above the embed, truncated to Discord's limit. User mentions belong here or in
	// PlainContent: in an embed, clients that have not cached the user display the raw ID.
	Caption     Text
	PingUserIDs []string // the only users that the message notifies
	Author      string
	Title       Text
	Body        Text
	Footer      string
	Color       int
	Rows        []Row
	Files       []File
	ImageName   string // the element of Files, by name, that the embed displays

	// Nonce deduplicates a public message for the few minutes that Discord caches it. It must be the same on a retry,
	// be unique across channels, and have at most 20 characters.
	Nonce string
	// EditOf, if set, is a public message to replace. If Discord refuses the edit, or Body needs several pages,
	// a new message is sent instead.
	EditOf MessageRef
	// RetiredBody replaces Body when the message loses its components. It is not sent before that.
	RetiredBody Text
	// Tracker, if set, is told where the message was delivered.
	Tracker MessageTracker
}

// A MessageRef identifies a public message.
type MessageRef struct{ ChannelID, MessageID string }

// A MessageTracker follows the delivery of one Message.
type MessageTracker interface {
	// OnDelivered receives the page that has the components. Its MessageID is empty if Discord's answer was lost.
	OnDelivered(MessageRef)
}

// IsEdit reports whether m replaces an earlier message.
func (m *Message) IsEdit() bool { return m.EditOf.MessageID != "" }

// A Row is up to MaxButtonsPerRow buttons, or a select menu of up to MaxChoices. An empty Row is omitted.
type Row struct {
	MenuPlaceholder string // if set, the row is a select menu and Buttons are its options
	Buttons         []Button
}

// A Button is a button or a select menu option. Using it creates an Interaction with its CustomID.
type Button struct {
	CustomID, Label, Emoji string
	Style                  ButtonStyle
}

// A ButtonStyle determines the color of a button.
type ButtonStyle int

// The button styles: gray, blue, green and red.
const (
	StyleSecondary ButtonStyle = iota
	StylePrimary
	StyleSuccess
	StyleDanger
)

// A File is an attachment of an outgoing message.
type File struct {
	Name    string
	AltText string
	Bytes   []byte
}

// A Modal is a form. Submitting it creates an Interaction with its CustomID, and with its fields as Options.
type Modal struct {
	CustomID, Title string
	Fields          []ModalField
}

// A ModalField is one input of a Modal: a select menu if it has Choices, otherwise a text input.
type ModalField struct {
	CustomID, Label string
	Value           string   // the initial text, or the Value of the preselected choice
	Choices         []Choice // at most MaxChoices, with distinct non-empty values
	Multiline       bool
	Optional        bool // an optional field that is left empty is submitted as ""
}

// A Choice is an autocomplete suggestion or an option of a ModalField: Name is displayed and Value is submitted.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
