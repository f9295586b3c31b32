package content

import (
	"fmt"
	"slices"
	"strings"
)

// EffectKind is one of the closed set of changes that content can make.
type EffectKind string

// The kinds that take a signed Amount. Paranoia counts down, so a positive amount restores it.
const (
	Paranoia    EffectKind = "paranoia" // of the chooser
	ParanoiaAll EffectKind = "paranoia-all"
	HP          EffectKind = "hp" // of the chooser; never below 1 outside a fight
	HPAll       EffectKind = "hp-all"
	Enmity      EffectKind = "enmity"
	Moves       EffectKind = "moves"
	Rations     EffectKind = "rations"
	Followers   EffectKind = "followers"
	Horses      EffectKind = "horses"
	Standing    EffectKind = "standing" // Target is a faction, or empty for the situation's
	Clock       EffectKind = "clock"    // of a faction's goal; Target as for Standing
	Clue        EffectKind = "clue"     // the number of piths for which the rumour's trail shows
)

// The kinds that take only a Target.
const (
	GainItem EffectKind = "item"
	LoseItem EffectKind = "lose-item" // an item, or TargetAny
	Reveal   EffectKind = "reveal"
	Shelter  EffectKind = "shelter"
	Hidden   EffectKind = "hidden"
	Move     EffectKind = "move"
	AddScar  EffectKind = "scar"
	Pact     EffectKind = "pact"
	Want     EffectKind = "want"
	Fight    EffectKind = "fight" // a creature, or TargetThem
	Next     EffectKind = "next"  // a situation
)

// Special targets.
const (
	TargetAny    = "any"  // a random item that is not a prize
	TargetThem   = "them" // the creatures of the open encounter
	TargetOffer  = "offer"
	TargetAccept = "accept" // the pact that the situation offers
)

// AmountKinds lists the kinds that take an Amount.
var AmountKinds = []EffectKind{
	Paranoia, ParanoiaAll, HP, HPAll, Enmity, Moves, Rations, Followers, Horses, Standing, Clock, Clue,
}

// EffectKinds lists every EffectKind.
var EffectKinds = append(slices.Clone(AmountKinds),
	GainItem, LoseItem, Reveal, Shelter, Hidden, Move, AddScar, Pact, Want, Fight, Next)

// FixedTargets lists the valid targets of the kinds whose Target is not the ID of other content.
var FixedTargets = map[EffectKind][]string{
	Reveal:  {"neighbour", "neighbours", "nearby", "entrance", "library", "ruled"},
	Shelter: {"tonight"},
	Hidden:  {"today"},
	Move:    {"deeper", "outward", "neighbour", "random", "outside", "lost"},
	Pact:    {TargetOffer, TargetAccept},
	Want:    {TargetMet, TargetLibrary, TargetOutside},
}

// Amount names the size of an effect. Library.Amounts defines each once.
type Amount string

// Amounts lists every Amount, smallest first.
var Amounts = []Amount{"slight", "minor", "major"}

// Effect is one change. In YAML it is a single pair, such as "paranoia: -minor" or "item: rope".
type Effect struct {
	Kind     EffectKind
	Amount   Amount
	Negative bool
	Target   string
}

// UnmarshalYAML parses a single pair of kind and argument.
func (e *Effect) UnmarshalYAML(decode func(any) error) error {
	var pairs map[EffectKind]string
	if err := decode(&pairs); err != nil {
		return err
	}
	if len(pairs) != 1 {
		return fmt.Errorf("effect %v has %d keys, expected 1", pairs, len(pairs))
	}
	for kind, argument := range pairs {
		*e = Effect{Kind: kind, Target: argument}
		if slices.Contains(AmountKinds, kind) {
			amount, target, _ := strings.Cut(argument, " ")
			e.Amount, e.Negative, e.Target = Amount(strings.TrimLeft(amount, "+-")), strings.HasPrefix(amount, "-"), target
		}
	}
	return nil
}
