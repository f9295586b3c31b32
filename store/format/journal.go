package format

import (
	"strings"

	"forestdeep/rules"
	"forestdeep/rules/dice"
)

// An Entry is one section of a campaign's journal: what one audience was told of one action on one day.
type Entry struct {
	Number   int // assigned by the store, from 1
	Day      int
	Actor    string // ID of the user who acted; empty for a scheduled dawn
	Audience rules.Audience
	Kind     EntryKind
	Lines    []JournalLine
	Dice     []dice.Roll
	Dawn     *DawnSnapshot
	Undone   bool
	Place    string // where the audience was, if it is one player

	// The user, and the name of the character, whose personal data Lines contains although they are not its audience.
	// Erasing that user, or that character's player, erases Lines.
	SubjectUser, SubjectCharacter string
}

// A JournalLine is one event of an Entry, in plain text.
type JournalLine struct {
	Label       string `json:"label,omitempty"` // a prefix such as "Day 3."
	Text        string `json:"text"`
	Calculation string `json:"calculation,omitempty"` // without the enclosing parentheses
	Headline    bool   `json:"headline,omitzero"`     // the chronicle emphasizes this line
	Bold        bool   `json:"bold,omitzero"`         // the chronicle sets this line in bold
	Routine     bool   `json:"routine,omitzero"`      // the chronicle collapses this line
	Destination string `json:"destination,omitempty"` // the name of the pith at which this line arrives
}

// String returns "Label Text (Calculation)", omitting the empty parts.
func (l JournalLine) String() string {
	text := l.Text
	if l.Label != "" {
		text = l.Label + " " + text
	}
	if l.Calculation != "" {
		text += " (" + l.Calculation + ")"
	}
	return text
}

// Text returns the entry's lines, separated by newlines.
func (e Entry) Text() string {
	return strings.Join(mapSlice(e.Lines, JournalLine.String), "\n")
}

// An EntryKind classifies an entry. It is empty for ordinary play.
type EntryKind string

// The entry kinds.
const (
	EntryNote           EntryKind = "note"
	EntryRoll           EntryKind = "roll" // requested by a user, not by the rules
	EntryMilestone      EntryKind = "milestone"
	EntryAdministrative EntryKind = "business" // omitted from the chronicle
	EntryCorrupt        EntryKind = "corrupt"  // a placeholder for an entry that could not be read
)

// A DawnSnapshot holds the values that the chronicle plots for one dawn.
type DawnSnapshot struct {
	Enmity   int                       `json:"enmity"`
	Paranoia map[rules.CharacterID]int `json:"paranoia"`
}

// A Span is the range of entries numbered First to Last inclusive. Day is the day of entry First.
type Span struct {
	Day   int `json:"day"`
	First int `json:"first"`
	Last  int `json:"last"`
}

type entryRecord struct {
	Number   int            `json:"number"`
	Day      int            `json:"day"`
	Actor    string         `json:"actor,omitempty"`
	Audience rules.Audience `json:"audience,omitempty"`
	Kind     EntryKind      `json:"kind,omitempty"`
	Text     string         `json:"text,omitempty"`     // only in exports and format 1 records
	Headline string         `json:"headline,omitempty"` // only in exports and format 1 records
	Lines    []JournalLine  `json:"lines,omitempty"`
	Dice     []rollRecord   `json:"dice,omitempty"`
	Dawn     *DawnSnapshot  `json:"dawn,omitzero"`
	Undone   bool           `json:"undone,omitzero"`

	Place            string `json:"place,omitempty"`
	SubjectUser      string `json:"subject_user,omitempty"`
	SubjectCharacter string `json:"subject_character,omitempty"`
}

type rollRecord struct {
	Sides  int  `json:"d"`
	Face   int  `json:"face"`
	Secret bool `json:"secret,omitzero"`
}

func encodeEntry(e Entry) entryRecord {
	return entryRecord{
		Number: e.Number, Day: e.Day, Actor: e.Actor, Audience: e.Audience, Kind: e.Kind,
		Lines: e.Lines, Dawn: e.Dawn, Undone: e.Undone,
		Place: e.Place, SubjectUser: e.SubjectUser, SubjectCharacter: e.SubjectCharacter,
		Dice: mapSlice(e.Dice, func(roll dice.Roll) rollRecord { return rollRecord(roll) }),
	}
}

func decodeEntry(r entryRecord) Entry {
	return Entry{
		Number: r.Number, Day: r.Day, Actor: r.Actor, Audience: r.Audience, Kind: r.Kind,
		Lines: r.Lines, Dawn: r.Dawn, Undone: r.Undone,
		Place: r.Place, SubjectUser: r.SubjectUser, SubjectCharacter: r.SubjectCharacter,
		Dice: mapSlice(r.Dice, func(roll rollRecord) dice.Roll { return dice.Roll(roll) }),
	}
}
