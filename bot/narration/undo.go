package narration

import (
	"fmt"

	"forestdeep/rules"
)

func renderActionUndone(e rules.ActionUndone) []Line {
	if e.Kind == rules.UndoneSecret {
		return newLine("⏪", "The GM takes back something done behind the screen.").withBold().toSlice()
	}
	lines := []Line{
		newLine("⏪", "The GM takes back the last action.").withCalculation("any dice are rolled anew").withBold(),
		newLine("", "Undone: %s", describeUndoneAction(e)),
	}
	if e.ToDay != e.FromDay {
		lines = append(lines, newLine("", "It is day %d again.", e.ToDay))
	}
	return lines
}

func describeUndoneAction(e rules.ActionUndone) string {
	switch {
	case e.Kind == rules.UndoneDawn && e.FromDay == e.ToDay+1:
		return fmt.Sprintf("the dawn of day %d.", e.FromDay)
	case e.Kind == rules.UndoneDawn:
		return fmt.Sprintf("the dawns of days %d to %d.", e.ToDay+1, e.FromDay)
	case e.Kind == rules.UndoneReveal:
		return "the showing of a place, which is off the map again."
	case e.Kind == rules.UndoneVisit:
		return "a move to a new place, which is off the map again."
	}
	return e.Summary
}
