package rules

import (
	"slices"
	"strings"

	"forestdeep/rules/ruleerror"
)

// A HouseRule is one value of a configuration switch, in the form "switch:value".
type HouseRule string

// The values of HouseRule, grouped by switch. The first of each group is the default.
const (
	AllFriends HouseRule = "friends:all"
	AnyFriend  HouseRule = "friends:any"

	AnyoneActs      HouseRule = "consent:anyone"
	NeedsApproval   HouseRule = "consent:second"
	MajorityDecides HouseRule = "consent:majority"

	LanternsOffend HouseRule = "lanterns:offend"
	FreeLanterns   HouseRule = "lanterns:free"

	OpenMornings   HouseRule = "morning:open"
	SecretMornings HouseRule = "morning:secret"

	FoundByRoll HouseRule = "found:roll"
	FoundByGM   HouseRule = "found:gm"

	PauseForWolves     HouseRule = "pause:wolves"
	PauseForRulers     HouseRule = "pause:also-ruled-piths"
	PauseForSituations HouseRule = "pause:situations" // as PauseForWolves in Classic mode
	NeverPause         HouseRule = "pause:never"

	RecoverOne   HouseRule = "recovery:one"
	NoRecovery   HouseRule = "recovery:none"
	FullRecovery HouseRule = "recovery:full"

	AnimalsHelpGifted HouseRule = "animals:gifted"
	AnimalsHelpAnyone HouseRule = "animals:anyone"

	LayersOnce   HouseRule = "layers:once"
	LayersAlways HouseRule = "layers:always"
	LayersNever  HouseRule = "layers:never"

	WrongRolls HouseRule = "wrong:table"
	WrongLoses HouseRule = "wrong:lost"
)

// HouseRules lists every HouseRule, grouped by switch with the default first.
var HouseRules = []HouseRule{
	AllFriends, AnyFriend,
	AnyoneActs, NeedsApproval, MajorityDecides,
	LanternsOffend, FreeLanterns,
	OpenMornings, SecretMornings,
	FoundByRoll, FoundByGM,
	PauseForWolves, PauseForRulers, PauseForSituations, NeverPause,
	RecoverOne, NoRecovery, FullRecovery,
	AnimalsHelpGifted, AnimalsHelpAnyone,
	LayersOnce, LayersAlways, LayersNever,
	WrongRolls, WrongLoses,
}

// defaultHouseRules holds the first HouseRule of each switch.
var defaultHouseRules = slices.CompactFunc(slices.Clone(HouseRules), HouseRule.hasSameSwitch)

// SetHouseRule is the GM action that replaces the current value of Rule's switch with Rule.
type SetHouseRule struct{ Rule HouseRule }

// HouseRuleSet reports the result of SetHouseRule.
type HouseRuleSet SetHouseRule

func (HouseRuleSet) category() Category { return CategoryAdministrative }

// Switch returns the part of r before the colon.
func (r HouseRule) Switch() string {
	name, _, _ := strings.Cut(string(r), ":")
	return name
}

// ListSwitches returns the name of every switch.
func ListSwitches() []string {
	names := make([]string, len(defaultHouseRules))
	for i, rule := range defaultHouseRules {
		names[i] = rule.Switch()
	}
	return names
}

func (r HouseRule) hasSameSwitch(other HouseRule) bool { return r.Switch() == other.Switch() }

// HasHouseRule reports whether rule is in effect, either by default or because the GM set it.
func (c *Campaign) HasHouseRule(rule HouseRule) bool {
	if index := slices.IndexFunc(c.HouseRules, rule.hasSameSwitch); index >= 0 {
		return c.HouseRules[index] == rule
	}
	return slices.Contains(defaultHouseRules, rule)
}

func (a SetHouseRule) applyTo(t *transaction) error {
	if !slices.Contains(HouseRules, a.Rule) {
		return ruleerror.New(CodeHouseRuleUnknown)
	}
	if t.HasHouseRule(a.Rule) {
		return ruleerror.New(CodeHouseRuleAlreadySet)
	}
	otherRules := filter(t.HouseRules, func(rule HouseRule) bool { return !rule.hasSameSwitch(a.Rule) })
	t.HouseRules = copyAppend(otherRules, a.Rule)
	if a.Rule == FoundByGM {
		for _, g := range t.Groups {
			g.Tracked = false
		}
	}
	if a.Rule.hasSameSwitch(MajorityDecides) {
		for _, g := range t.Groups {
			g.Votes = nil
		}
	}
	t.emitEvent(HouseRuleSet(a))
	return nil
}
