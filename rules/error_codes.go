package rules

import "forestdeep/rules/ruleerror"

// The error codes of this package. Their wording is in assets/errors/rules.yaml.
const (

	// Characters.

	CodeCharacterNotFound       ruleerror.Code = "character_not_found"
	CodeCharacterInactive       ruleerror.Code = "character_inactive"
	CodeCharacterNameRequired   ruleerror.Code = "character_name_required"
	CodeCharacterKindUnknown    ruleerror.Code = "character_kind_unknown"
	CodeCharacterNameTaken      ruleerror.Code = "character_name_taken"
	CodeTooManyCharacters       ruleerror.Code = "too_many_characters"
	CodeTooManyLivingCharacters ruleerror.Code = "too_many_living_characters"
	CodeScoresBelowParanoiaLost ruleerror.Code = "scores_below_paranoia_lost"
	CodeRetireInFog             ruleerror.Code = "retire_in_fog"

	// Waiting.

	CodeGroupCamped    ruleerror.Code = "group_camped"
	CodeGroupInFog     ruleerror.Code = "group_in_fog"
	CodeHaltedByRulers ruleerror.Code = "halted_by_rulers"
	CodeHaltedByWolves ruleerror.Code = "halted_by_wolves"
	CodePartyHeld      ruleerror.Code = "party_held"
	CodeAlreadyHeld    ruleerror.Code = "already_held"
	CodeNotHeld        ruleerror.Code = "not_held"

	// Travel.

	CodeTravelWhileLost      ruleerror.Code = "travel_while_lost"
	CodeNoMovesLeft          ruleerror.Code = "no_moves_left"
	CodeDestinationUnknown   ruleerror.Code = "destination_unknown"
	CodeAlreadyAtDestination ruleerror.Code = "already_at_destination"
	CodeNoKnownRouteOut      ruleerror.Code = "no_known_route_out"
	CodeNoKnownRoute         ruleerror.Code = "no_known_route"
	CodeExitLetterUnknown    ruleerror.Code = "exit_letter_unknown"
	CodeTurnBackOutside      ruleerror.Code = "turn_back_outside"
	CodeAlreadyLeaving       ruleerror.Code = "already_leaving"
	CodeNotLeaving           ruleerror.Code = "not_leaving"

	// Splitting and merging groups.

	CodeSplitWhileLost ruleerror.Code = "split_while_lost"
	CodeNotInGroup     ruleerror.Code = "not_in_group"
	CodeSplitSideEmpty ruleerror.Code = "split_side_empty"
	CodeNoGroupToMerge ruleerror.Code = "no_group_to_merge"

	// Daily actions.

	CodeCampKindRequired ruleerror.Code = "camp_kind_required"
	CodeCampUnchanged    ruleerror.Code = "camp_unchanged"
	CodeForageOutside    ruleerror.Code = "forage_outside"
	CodeNoForager        ruleerror.Code = "no_forager"
	CodeAlreadyForaged   ruleerror.Code = "already_foraged"
	CodeLightAlreadyLit  ruleerror.Code = "light_already_lit"
	CodeNoLightLit       ruleerror.Code = "no_light_lit"
	CodeDeedUnknown      ruleerror.Code = "deed_unknown"
	CodeMossOutside      ruleerror.Code = "moss_outside"
	CodeMossHasNoTruth   ruleerror.Code = "moss_has_no_truth"

	// Lost groups.

	CodeAlreadyLost        ruleerror.Code = "already_lost"
	CodeLeavePathOutside   ruleerror.Code = "leave_path_outside"
	CodeNotLost            ruleerror.Code = "not_lost"
	CodeEscapeAlreadyTried ruleerror.Code = "escape_already_tried"
	CodeEscapeUnknown      ruleerror.Code = "escape_unknown"
	CodeAnimalUnavailable  ruleerror.Code = "animal_unavailable"

	// The Fog.

	CodeNoGroupForFog        ruleerror.Code = "no_group_for_fog"
	CodeNoFogToLift          ruleerror.Code = "no_fog_to_lift"
	CodeNotInFog             ruleerror.Code = "not_in_fog"
	CodeFogPathAlreadyChosen ruleerror.Code = "fog_path_already_chosen"
	CodeUnaffectedByFog      ruleerror.Code = "unaffected_by_fog"
	CodeGripUnknown          ruleerror.Code = "grip_unknown"
	CodeGripUnchanged        ruleerror.Code = "grip_unchanged"
	CodeNoHorses             ruleerror.Code = "no_horses"
	CodeHorsesUnchanged      ruleerror.Code = "horses_unchanged"
	CodeFogPathsAlreadyShown ruleerror.Code = "fog_paths_already_shown"
	CodeNoFogPaths           ruleerror.Code = "no_fog_paths"
	CodeNotHoldingOn         ruleerror.Code = "not_holding_on"
	CodeNotFighting          ruleerror.Code = "not_fighting"
	CodeFightOutcomeUnknown  ruleerror.Code = "fight_outcome_unknown"

	// Dawn and the hunt.

	CodeDawnBlockedByFog  ruleerror.Code = "dawn_blocked_by_fog"
	CodeNoScheduleToStop  ruleerror.Code = "no_schedule_to_stop"
	CodeDawnNotScheduled  ruleerror.Code = "dawn_not_scheduled"
	CodeNoGroupToHunt     ruleerror.Code = "no_group_to_hunt"
	CodeHuntAlreadyActive ruleerror.Code = "hunt_already_active"
	CodeNoHuntToEnd       ruleerror.Code = "no_hunt_to_end"

	// GM actions.

	CodeOverrideEmpty         ruleerror.Code = "override_empty"
	CodeFateUnknown           ruleerror.Code = "fate_unknown"
	CodeOverrideNeedsAlive    ruleerror.Code = "override_needs_alive"
	CodeOverrideNeedsParanoia ruleerror.Code = "override_needs_paranoia"
	CodeOverrideNeedsLost     ruleerror.Code = "override_needs_lost"
	CodeAlreadyTogether       ruleerror.Code = "already_together"
	CodeNoGroupToHide         ruleerror.Code = "no_group_to_hide"
	CodeNotHidden             ruleerror.Code = "not_hidden"
	CodeHouseRuleUnknown      ruleerror.Code = "house_rule_unknown"
	CodeHouseRuleAlreadySet   ruleerror.Code = "house_rule_already_set"
	CodePithUnknown           ruleerror.Code = "pith_unknown"
	CodePithOccupied          ruleerror.Code = "pith_occupied"
	CodePithNotSeen           ruleerror.Code = "pith_not_seen"
	CodePithAlreadySeen       ruleerror.Code = "pith_already_seen"
	CodeWantAlreadyMet        ruleerror.Code = "want_already_met"
	CodeTooManyWhispers       ruleerror.Code = "too_many_whispers"

	// Length limits.

	CodeCharacterNameTooLong ruleerror.Code = "character_name_too_long"
	CodeDamageTooLong        ruleerror.Code = "damage_too_long"
	CodeNoteTooLong          ruleerror.Code = "note_too_long"
	CodeQuestionTooLong      ruleerror.Code = "question_too_long"
	CodeReasonTooLong        ruleerror.Code = "reason_too_long"
	CodeWhisperTooLong       ruleerror.Code = "whisper_too_long"

	// Numeric ranges.

	CodeAttackOutOfRange       ruleerror.Code = "attack_out_of_range"
	CodeClockOutOfRange        ruleerror.Code = "clock_out_of_range"
	CodeDaysOutOfRange         ruleerror.Code = "days_out_of_range"
	CodeEnmityOutOfRange       ruleerror.Code = "enmity_out_of_range"
	CodeFogCountOutOfRange     ruleerror.Code = "fog_count_out_of_range"
	CodeFogPathOutOfRange      ruleerror.Code = "fog_path_out_of_range"
	CodeFollowersOutOfRange    ruleerror.Code = "followers_out_of_range"
	CodeHDOutOfRange           ruleerror.Code = "hd_out_of_range"
	CodeHorsesOutOfRange       ruleerror.Code = "horses_out_of_range"
	CodeIntelligenceOutOfRange ruleerror.Code = "intelligence_out_of_range"
	CodeMovesOutOfRange        ruleerror.Code = "moves_out_of_range"
	CodeParanoiaOutOfRange     ruleerror.Code = "paranoia_out_of_range"
	CodeRationsOutOfRange      ruleerror.Code = "rations_out_of_range"
	CodeWisdomOutOfRange       ruleerror.Code = "wisdom_out_of_range"
)
