package rules

import "forestdeep/rules/ruleerror"

// CodeLeavingUnanswered is the error code for an action that must wait for the answer to LeavingAsked.
const CodeLeavingUnanswered ruleerror.Code = "leaving_unanswered"

// ExitBlocked reports that a group tried to step out with a prize. FogStarted follows it.
type ExitBlocked struct{ Group GroupName }

func (ExitBlocked) category() Category { return CategoryStory }

// mustAnswerLeaving reports whether g carries a prize and has yet to answer LeavingAsked, in Living mode.
func (c *Campaign) mustAnswerLeaving(g *Group) bool {
	return g.AskedIfLeaving && c.IsLiving() && g.hasPrize()
}

// isFogAtExit reports whether stepping out would start a Fog: g carries a prize in Living mode, and either has not
// turned back or has not met a Fog.
func (c *Campaign) isFogAtExit(g *Group) bool {
	return c.IsLiving() && g.hasPrize() && (!c.isLeaving(g) || findMaxFogCount(c.listMembers(g)) == 0)
}

// startExitFog makes g turn back and starts its Fog, if isFogAtExit. It reports whether it did.
func (t *transaction) startExitFog(g *Group) bool {
	if !t.isFogAtExit(g) {
		return false
	}
	t.setLeaving(g, true)
	t.emitEvent(ExitBlocked{t.nameGroup(g)})
	t.startFog(g)
	return true
}
