package rules

import "forestdeep/rules/ruleerror"

// The error codes of fights. Their wording is in assets/errors/fights.yaml.
const (
	CodeNoFight            ruleerror.Code = "no_fight"
	CodeGroupInFight       ruleerror.Code = "group_in_fight"
	CodeFightAtTable       ruleerror.Code = "fight_at_table"
	CodeFightResultNeedsGM ruleerror.Code = "fight_result_needs_gm"
	CodeTacticUnknown      ruleerror.Code = "tactic_unknown"
	CodeYieldRefused       ruleerror.Code = "yield_refused"
	CodeFoeUnknown         ruleerror.Code = "foe_unknown"
	CodeCharacterDown      ruleerror.Code = "character_down"
	CodeRoundSpent         ruleerror.Code = "round_spent"
	CodeDawnBlockedByFight ruleerror.Code = "dawn_blocked_by_fight"
	CodeHPOutOfRange       ruleerror.Code = "hp_out_of_range"
	CodeACOutOfRange       ruleerror.Code = "ac_out_of_range"
)
