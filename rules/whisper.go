package rules

import "forestdeep/rules/ruleerror"

// MaxWhispers is the maximum length of State.Whispers.
const MaxWhispers = 40

// Whisper is the GM action that sends Text to the player of character To. It is delivered at the dawn of Day, or
// immediately if Day is not in the future. While the character has no player, it stays in State.Whispers.
type Whisper struct {
	To   CharacterID
	Text string
	Day  int
}

type (
	// WhisperDelivered reports a whisper's text to the named character's player.
	WhisperDelivered struct{ Name, Text string }
	// WhisperAnnounced reports publicly that the named character received a whisper.
	WhisperAnnounced struct{ Name string }
	// WhisperScheduled reports to the GM that a whisper will be delivered on Day, or to the character's next player.
	WhisperScheduled struct {
		Name, Text   string
		Day          int
		AwaitsPlayer bool // the whisper is already due
	}
)

func (WhisperDelivered) category() Category { return CategoryStory }
func (WhisperAnnounced) category() Category { return CategoryStory | CategoryRoutine }
func (WhisperScheduled) category() Category { return CategoryStory | CategoryRoutine }

func (a Whisper) applyTo(t *transaction) error {
	recipient, _, err := t.findActor(a.To)
	if err != nil {
		return err
	}
	if err := validateLength(CodeWhisperTooLong, a.Text, MaxTextLength); err != nil {
		return err
	}
	a.Day, recipient.Moss.Question = max(a.Day, t.Day), ""
	if a.Day == t.Day && recipient.hasPlayer() {
		t.deliverWhisper(recipient, a.Text)
		return nil
	}
	if len(t.Whispers) >= MaxWhispers {
		return ruleerror.New(CodeTooManyWhispers, "max", MaxWhispers)
	}
	t.Whispers = copyAppend(t.Whispers, a)
	t.emitEventTo(GM, WhisperScheduled{recipient.Name, a.Text, a.Day, a.Day == t.Day})
	return nil
}

func (t *transaction) deliverWhisper(recipient *Character, text string) {
	player := NewPlayerAudience(recipient.Player)
	t.emitEvent(WhisperAnnounced{recipient.Name})
	t.notifyAudience(player)
	t.emitEventTo(player, WhisperDelivered{recipient.Name, text})
}

// deliverDueWhispers keeps a due whisper whose recipient has no player, and discards one whose recipient is
// inactive.
func (t *transaction) deliverDueWhispers() {
	var pending []Whisper
	for _, whisper := range t.Whispers {
		recipient := t.findCharacter(whisper.To)
		switch {
		case whisper.Day > t.Day || recipient.isAlive() && !recipient.hasPlayer():
			pending = append(pending, whisper)
		case recipient.isAlive():
			t.deliverWhisper(recipient, whisper.Text)
		}
	}
	t.Whispers = pending
}
