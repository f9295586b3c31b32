package rules

import (
	"cmp"
	"slices"

	"forestdeep/rules/forest"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// Limits on characters.
const (
	MaxLivingCharacters = 40
	MaxCharacters       = 500
	MaxNameLength       = 60
	MaxScore            = 99
)

// A CharacterID is assigned sequentially from 1.
type CharacterID int

// A Kind determines whether the Forest pardons a character's minor deeds.
type Kind string

// The values of Kind.
const (
	Mortal Kind = "mortal"
	Elf    Kind = "elf"
	Druid  Kind = "druid"
)

var allKinds = []Kind{Mortal, Elf, Druid}

// A Fate is Alive, or the reason that a character left play.
type Fate string

// The values of Fate.
const (
	Alive   Fate = "alive"
	Boleman Fate = "boleman"
	Slain   Fate = "slain"
	Retired Fate = "retired"
)

// Fates lists every Fate.
var Fates = []Fate{Alive, Boleman, Slain, Retired}

// A Sheet holds the attributes that a player enters for a character.
type Sheet struct {
	Name         string
	Intelligence int
	Wisdom       int
	Kind         Kind
	Friend       bool // friend of the Deep
	Forager      bool
	HD           *int
	Attack       *int
	Damage       string
	HP           *int // the maximum
	AC           *int // ascending
}

// A Character is a current or former member of the party.
type Character struct {
	ID     CharacterID
	Player string // user ID; empty if the character has no player
	Sheet
	Paranoia    int // counts down from ParanoiaMax to 0
	ParanoiaMax int
	Fate        Fate
	Group       GroupID // for an inactive character, the last group
	Light       Light
	Daily       DailyState
	Moss        MossMemory // secret

	Orders      Orders
	MissedDawns int // scheduled dawns since the player last acted, up to silenceThreshold

	Return   TurnBackState
	LastExit forest.PithID // the entrance by which the character last left the Deep
	Grip     Grip          // set from the start of a Fog until its path is chosen
	Creature *Creature     // the Fog creature that the character is fighting

	Wounds int // hp lost
	Combat CombatState
}

func (c *Character) isAlive() bool { return c.Fate == Alive }

func (c *Character) hasPlayer() bool { return c.Player != "" }

// AllCharacters returns the living and inactive characters, sorted by ID.
func (c *Campaign) AllCharacters() []*Character {
	return slices.SortedFunc(slices.Values(slices.Concat(c.Characters, c.InactiveCharacters)), compareByID)
}

func compareByID(a, b *Character) int { return cmp.Compare(a.ID, b.ID) }

// NextCharacterID returns the ID that the next character to join will get.
func (c *Campaign) NextCharacterID() CharacterID {
	return CharacterID(len(c.Characters) + len(c.InactiveCharacters) + 1)
}

// findCharacter returns the living or inactive character with id, or nil.
func (c *Campaign) findCharacter(id CharacterID) *Character {
	for _, characters := range [][]*Character{c.Characters, c.InactiveCharacters} {
		for _, character := range characters {
			if character.ID == id {
				return character
			}
		}
	}
	return nil
}

// findActor returns the living character with id, and that character's group.
func (c *Campaign) findActor(id CharacterID) (*Character, *Group, error) {
	character := c.findCharacter(id)
	if character == nil {
		return nil, nil, ruleerror.New(CodeCharacterNotFound)
	}
	if !character.isAlive() {
		return nil, nil, ruleerror.New(CodeCharacterInactive, "name", character.Name)
	}
	return character, c.findGroup(character.Group), nil
}

func (s Sheet) validate() error {
	if s.Name == "" {
		return ruleerror.New(CodeCharacterNameRequired)
	}
	if !slices.Contains(allKinds, s.Kind) {
		return ruleerror.New(CodeCharacterKindUnknown)
	}
	if err := validateLength(CodeCharacterNameTooLong, s.Name, MaxNameLength); err != nil {
		return err
	}
	if err := validateLength(CodeDamageTooLong, s.Damage, MaxNameLength); err != nil {
		return err
	}
	return validateRanges(
		rangeCheck{CodeIntelligenceOutOfRange, &s.Intelligence, 1, MaxScore},
		rangeCheck{CodeWisdomOutOfRange, &s.Wisdom, 1, MaxScore},
		rangeCheck{CodeHDOutOfRange, s.HD, 0, MaxScore},
		rangeCheck{CodeHPOutOfRange, s.HP, 1, MaxHP},
		rangeCheck{CodeACOutOfRange, s.AC, 0, MaxAC},
		rangeCheck{CodeAttackOutOfRange, s.Attack, -MaxScore, MaxScore},
	)
}

// checkNameAvailable returns an error if a living character other than excludedID has name, compared after folding.
func (c *Campaign) checkNameAvailable(name string, excludedID CharacterID) error {
	key := normalize.FoldText(name)
	for _, other := range c.Characters {
		if other.ID != excludedID && normalize.FoldText(other.Name) == key {
			return ruleerror.New(CodeCharacterNameTaken, "name", other.Name)
		}
	}
	return nil
}

func listNames(characters []*Character) []string {
	names := make([]string, len(characters))
	for i, character := range characters {
		names[i] = character.Name
	}
	return names
}

// listPlayers returns the distinct players of characters.
func listPlayers(characters []*Character) []Audience {
	var players []Audience
	for _, character := range characters {
		player := NewPlayerAudience(character.Player)
		if character.hasPlayer() && !slices.Contains(players, player) {
			players = append(players, player)
		}
	}
	return players
}
