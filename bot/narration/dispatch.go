package narration

import "forestdeep/rules"

// renderEvent returns the lines for event.
// A test verifies that the switch has a case for every implementation of rules.Event.
func renderEvent(event rules.Event, selector variantSelector) []Line {
	switch e := event.(type) {
	case rules.ActionUndone:
		return renderActionUndone(e)
	case rules.AmountChanged:
		return renderAmountChanged(e)
	case rules.CampaignInitialized:
		return renderCampaignInitialized(e)
	case rules.Camped:
		return renderCamped(e)
	case rules.CharacterDeparted:
		return renderCharacterDeparted(e)
	case rules.CharacterDragged:
		return renderCharacterDragged(e)
	case rules.CharacterEdited:
		return renderCharacterEdited(e)
	case rules.CharacterJoined:
		return renderCharacterJoined(e)
	case rules.CharacterOverridden:
		return renderCharacterOverridden(e)
	case rules.CorrectPathRolled:
		return renderCorrectPathRolled(e)
	case rules.CreatureAppeared:
		return renderCreatureAppeared(e, selector)
	case rules.CreatureDrivenOff:
		return renderCreatureDrivenOff(e, selector)
	case rules.DawnBlocked:
		return renderDawnBlocked(e)
	case rules.Dawned:
		return renderDawned(e, selector)
	case rules.DaysInterrupted:
		return renderDaysInterrupted(e)
	case rules.DeedCommitted:
		return renderDeedCommitted(e)
	case rules.DeedPardoned:
		return renderDeedPardoned(e)
	case rules.DiceRolled:
		return renderDiceRolled(e)
	case rules.EnmityDecayed:
		return renderEnmityDecayed(e)
	case rules.EnmityGained:
		return renderEnmityGained(e, selector)
	case rules.EnmitySet:
		return renderEnmitySet(e)
	case rules.EnteredDeep:
		return renderEnteredDeep(e)
	case rules.EscapeTried:
		return renderEscapeTried(e, selector)
	case rules.ExpeditionEnded:
		return renderExpeditionEnded(e)
	case rules.FireKept:
		return renderFireKept(e)
	case rules.FogLifted:
		return renderFogLifted(e)
	case rules.FogPathChosen:
		return renderFogPathChosen(e)
	case rules.FogPathsShown:
		return renderFogPathsShown(e)
	case rules.FogStarted:
		return renderFogStarted(e, selector)
	case rules.Foraged:
		return renderForaged(e, selector)
	case rules.GMsChanged:
		return renderGMsChanged(e)
	case rules.GripChanged:
		return renderGripChanged(e)
	case rules.GroupDisplaced:
		return renderGroupDisplaced(e)
	case rules.GroupRelocated:
		return renderGroupRelocated(e)
	case rules.GroupScattered:
		return renderGroupScattered(e)
	case rules.GroupSplit:
		return renderGroupSplit(e)
	case rules.GroupsMerged:
		return renderGroupsMerged(e)
	case rules.HiddenChanged:
		return renderHiddenChanged(e)
	case rules.HoldReleased:
		return renderHoldReleased(e)
	case rules.HorsesChanged:
		return renderHorsesChanged(e)
	case rules.HorsesLost:
		return renderHorsesLost(e)
	case rules.HouseRuleSet:
		return renderHouseRuleSet(e)
	case rules.HuntRolled:
		return renderHuntRolled(e)
	case rules.HuntSet:
		return renderHuntSet(e)
	case rules.ItemGained:
		return renderItemGained(e)
	case rules.ItemLost:
		return renderItemLost(e)
	case rules.LeavingAsked:
		return renderLeavingAsked(e)
	case rules.LeavingDenied:
		return renderLeavingDenied(e)
	case rules.LeftDeep:
		return renderLeftDeep(e)
	case rules.LightExtinguished:
		return renderLightExtinguished(e)
	case rules.LightLit:
		return renderLightLit(e)
	case rules.LostClockReduced:
		return renderLostClockReduced(e)
	case rules.LostEnded:
		return renderLostEnded(e)
	case rules.ModeSet:
		return renderModeSet(e)
	case rules.MossAnswered:
		return renderMossAnswered(e, selector)
	case rules.MossEaten:
		return renderMossEaten(e)
	case rules.NoteAdded:
		return renderNoteAdded(e)
	case rules.OpinionRolled:
		return renderOpinionRolled(e)
	case rules.OrdersFollowed:
		return renderOrdersFollowed(e)
	case rules.OrdersSet:
		return renderOrdersSet(e)
	case rules.PartyHeld:
		return renderPartyHeld(e)
	case rules.PathEdited:
		return renderPathEdited(e)
	case rules.PathLeft:
		return renderPathLeft(e)
	case rules.PithEdited:
		return renderPithEdited(e)
	case rules.PithRevealed:
		return renderPithRevealed(e)
	case rules.PithsRevealed:
		return renderPithsRevealed(e)
	case rules.RationsEaten:
		return renderRationsEaten(e)
	case rules.Recovered:
		return renderRecovered(e)
	case rules.RumourFound:
		return renderRumourFound(e)
	case rules.ScarLeft:
		return renderScarLeft(e)
	case rules.ScheduleSet:
		return renderScheduleSet(e)
	case rules.ShelterOffered:
		return renderShelterOffered(e)
	case rules.Sheltered:
		return renderSheltered(e)
	case rules.SleptCold:
		return renderSleptCold(e)
	case rules.Stayed:
		return renderStayed(e)
	case rules.SuppliesSet:
		return renderSuppliesSet(e)
	case rules.SurroundingsChanged:
		return renderSurroundingsChanged(e)
	case rules.TrackingRolled:
		return renderTrackingRolled(e)
	case rules.TravelInterrupted:
		return renderTravelInterrupted(e)
	case rules.Trespassed:
		return renderTrespassed(e)
	case rules.TurnedBack:
		return renderTurnedBack(e)
	case rules.VisionJudged:
		return renderVisionJudged(e)
	case rules.VisionSeen:
		return renderVisionSeen(e, selector)
	case rules.VoteCast:
		return renderVoteCast(e)
	case rules.VoteClosed:
		return renderVoteClosed(e)
	case rules.Walked:
		return renderWalked(e, selector)
	case rules.WalkedInDark:
		return renderWalkedInDark(e)
	case rules.WantMet:
		return renderWantMet(e)
	case rules.WentHungry:
		return renderWentHungry(e)
	case rules.WhisperAnnounced:
		return renderWhisperAnnounced(e)
	case rules.WhisperDelivered:
		return renderWhisperDelivered(e)
	case rules.WhisperScheduled:
		return renderWhisperScheduled(e)
	case rules.WolvesFound:
		return renderWolvesFound(e, selector)
	}
	return nil
}
