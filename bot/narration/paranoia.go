package narration

import (
	"fmt"
	"strings"

	"forestdeep/rules"
)

func renderWalkedInDark(e rules.WalkedInDark) []Line {
	if e.InRootways {
		return renderParanoiaLosses(newLine("🌑", "Down here the dark weighs twice as much."), e.Losses, "")
	}
	return renderParanoiaLosses(newLine("🌘", "The dark walks with you."), e.Losses, "")
}

func renderSleptCold(e rules.SleptCold) []Line {
	line := newLine("🌘", "With no fire, every sound is a footstep.")
	return renderParanoiaLosses(line, e.Losses, fmt.Sprintf("d%d", rules.NightDie))
}

func renderSheltered(e rules.Sheltered) []Line {
	return newLine("✨", "%s sleeps under the stars, and fears nothing.", e.Group).
		withCalculation("a clearing: no paranoia").toSlice()
}

func renderRecovered(e rules.Recovered) []Line {
	return newLine("🛏️", "%s soundly.", joinNamesWithVerb(e.Names, "sleeps", "sleep")).
		withCalculation("paranoia %s", selectIf(e.Fully, "restored", "+1")).toSlice()
}

// renderParanoiaLosses adds losses to line as its calculation, and appends a line for the characters who crossed
// rules.LowParanoiaThreshold. dieName is empty if the loss was not rolled.
func renderParanoiaLosses(line Line, losses []rules.ParanoiaLoss, dieName string) []Line {
	label, diePrefix := "paranoia", ""
	if dieName != "" {
		label, diePrefix = "paranoia, "+dieName, dieName+" "
	}
	terms := make([]string, len(losses))
	var crossedNames []string
	for i, loss := range losses {
		terms[i] = fmt.Sprintf("%s −%d", loss.Name, loss.Base*loss.Multiplier)
		if loss.Multiplier > 1 {
			terms[i] += fmt.Sprintf(" (%s%d × %d)", diePrefix, loss.Base, loss.Multiplier)
		}
		if loss.CrossesThreshold {
			crossedNames = append(crossedNames, loss.Name)
		}
	}
	lines := line.withCalculation("%s: %s", label, strings.Join(terms, ", ")).toSlice()
	if len(crossedNames) > 0 {
		subject := joinNamesWithVerb(crossedNames, "begins", "begin")
		lines = append(lines, newLine("👁️", "%s to see things, not all of them real.", subject).
			withCalculation("below %d: losses double", rules.LowParanoiaThreshold).withBold().asNotable())
	}
	return lines
}

// DescribeRisk returns a sentence that states a character's probability of becoming a boleman.
func DescribeRisk(risk rules.Risk) string {
	subject := fmt.Sprintf("%s, with %d paranoia left,", risk.Name, risk.Paranoia)
	if risk.Faces == risk.Sides {
		return subject + " is certain to become a boleman, and leave play."
	}
	return fmt.Sprintf("%s has a %d in %d chance of becoming a boleman.", subject, risk.Faces, risk.Sides)
}
