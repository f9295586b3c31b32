package rules

import "forestdeep/rules/ruleerror"

// A waitReason is what a group is waiting for. Each reason blocks every action that a lower one blocks.
type waitReason int

const (
	notWaiting waitReason = iota
	waitingForDawn
	waitingForLeaving
	waitingForChoice
	waitingForFog
	waitingForFight
	waitingForRulers // this and every higher reason ends only by a GM action
	waitingForReview
	waitingForWolves
	waitingForRelease
)

var errorCodeByWaitReason = map[waitReason]ruleerror.Code{
	waitingForDawn:    CodeGroupCamped,
	waitingForLeaving: CodeLeavingUnanswered,
	waitingForChoice:  CodeSituationBinding,
	waitingForReview:  CodeHaltedBySituation,
	waitingForFog:     CodeGroupInFog,
	waitingForFight:   CodeGroupInFight,
	waitingForRulers:  CodeHaltedByRulers,
	waitingForWolves:  CodeHaltedByWolves,
	waitingForRelease: CodePartyHeld,
}

// findWaitReason returns the highest waitReason that applies to g.
func (c *Campaign) findWaitReason(g *Group) waitReason {
	switch {
	case c.Held:
		return waitingForRelease
	case g.Halt == HaltWolves:
		return waitingForWolves
	case g.Halt == HaltRulers:
		return waitingForRulers
	case g.Halt == HaltSituation:
		return waitingForReview
	case g.isInFight():
		return waitingForFight
	case g.Fog != nil:
		return waitingForFog
	case g.hasBlockingSituation():
		return waitingForChoice
	case c.mustAnswerLeaving(g):
		return waitingForLeaving
	case g.Camp != NoCamp:
		return waitingForDawn
	}
	return notWaiting
}

// checkWaitReason returns the error for g's waitReason if it is higher than maxAllowed.
func (c *Campaign) checkWaitReason(g *Group, maxAllowed waitReason) error {
	if reason := c.findWaitReason(g); reason > maxAllowed {
		return ruleerror.New(errorCodeByWaitReason[reason])
	}
	return nil
}

// checkNotHeld returns an error if g is waiting for the GM.
func (c *Campaign) checkNotHeld(g *Group) error { return c.checkWaitReason(g, waitingForFight) }

// checkCanAct returns an error if g is waiting for the GM, is in a Fog or must answer a situation.
func (c *Campaign) checkCanAct(g *Group) error { return c.checkWaitReason(g, waitingForDawn) }

// checkNotWaiting returns an error if g is waiting for anything, including dawn.
func (c *Campaign) checkNotWaiting(g *Group) error { return c.checkWaitReason(g, notWaiting) }
