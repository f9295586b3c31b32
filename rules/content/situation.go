package content

import "slices"

// Situation is a few lines of text and the choices that answer them.
type Situation struct {
	ID string `yaml:"id"`
	// Secret is the opening words of the built-in secret that the situation plays out, if any.
	Secret  string    `yaml:"secret"`
	Faction FactionID `yaml:"faction"` // the default subject of standing and clock effects
	Text    string    `yaml:"text"`
	// Binding is true if the group cannot walk on without choosing.
	Binding bool     `yaml:"binding"`
	Choices []Choice `yaml:"choices"`
}

// Choice is one answer to a Situation.
type Choice struct {
	Label            string      `yaml:"label"`
	AllowedReactions []Reaction  `yaml:"when"` // in an encounter, the reactions that offer it; empty for all
	Needs            Requirement `yaml:"needs"`
	Cost             []Effect    `yaml:"cost"` // shown on the button, and paid before any check
	Check            Ability     `yaml:"check"`
	// Outcome follows the choice or, if it has a Check, a pass.
	Outcome `yaml:",inline"`
	Failure *Outcome `yaml:"fail"`
}

// Outcome is the result of a Choice. Effects after a fight apply only if the group wins it.
type Outcome struct {
	Text    string   `yaml:"text"`
	Effects []Effect `yaml:"effects"`
}

// Requirement restricts who can take a Choice. The zero value allows anyone.
type Requirement struct {
	Item     string `yaml:"item"`     // the group carries it
	Standing int    `yaml:"standing"` // at least this, with the situation's faction
	Gifted   bool   `yaml:"gifted"`   // the chooser is an elf, a druid or a friend of the Deep
	Light    bool   `yaml:"light"`    // the group bears a light
}

// Ability is the score that a check is rolled under.
type Ability string

// The abilities.
const (
	Intelligence Ability = "intelligence"
	Wisdom       Ability = "wisdom"
)

// IsOffered reports whether the choice is available under reaction, which is empty outside an encounter.
func (c *Choice) IsOffered(reaction Reaction) bool {
	return len(c.AllowedReactions) == 0 || slices.Contains(c.AllowedReactions, reaction)
}

// Outcomes returns the outcome of a pass and, if the choice has a check, that of a failure.
func (c *Choice) Outcomes() []*Outcome {
	if c.Failure == nil {
		return []*Outcome{&c.Outcome}
	}
	return []*Outcome{&c.Outcome, c.Failure}
}

// IsUnconditional reports whether any group can take the choice: it needs nothing and costs no possession or move.
func (c *Choice) IsUnconditional() bool {
	return c.Needs == Requirement{} && !slices.ContainsFunc(c.Cost, func(cost Effect) bool {
		return slices.Contains([]EffectKind{Moves, Rations, Followers, Horses, LoseItem}, cost.Kind)
	})
}
