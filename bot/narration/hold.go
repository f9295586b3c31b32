package narration

import "forestdeep/rules"

func renderTrespassed(e rules.Trespassed) []Line {
	return newLine("👁️", "%s has come where %s rule, and has been seen.", e.Group, e.Rulers).withBold().toSlice()
}

func renderPartyHeld(rules.PartyHeld) []Line {
	return newLine("✋", "The GM holds the party.").toSlice()
}

func renderHoldReleased(rules.HoldReleased) []Line {
	return newLine("▶️", "Play goes on.").toSlice()
}
