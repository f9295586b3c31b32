package narration

import (
	"fmt"

	"forestdeep/rules"
)

func renderHuntRolled(e rules.HuntRolled) []Line {
	calculation := fmt.Sprintf("d20 %d + enmity %d = %d", e.Roll, e.Enmity, e.Roll+e.Enmity)
	if e.Hunting {
		return newLine("🐺", "The Wolves are hunting.").withCalculation("%s", calculation).withBold().toSlice()
	}
	return newLine("🎲", "The Wolves keep to their dens.").
		withCalculation("%s, under %d", calculation, rules.HuntThreshold).toSlice()
}

func renderHuntSet(e rules.HuntSet) []Line {
	if e.Active {
		return newLine("🐺", "A howl goes up, and is answered. The Wolves are hunting.").withBold().toSlice()
	}
	return newLine("🐺", "The Wolves call off the hunt.").toSlice()
}

func renderTrackingRolled(e rules.TrackingRolled) []Line {
	verb := selectIf(e.Roll <= e.Threshold, "picks up", "misses")
	return newLine("🐾", "The hunt %s the trail of %s.", verb, FormatMidSentence(e.Group)).
		withCalculation("d6 %d, found on %d or less", e.Roll, e.Threshold).toSlice()
}

func renderWolvesFound(e rules.WolvesFound, selector variantSelector) []Line {
	return []Line{
		newLine("🐺", "The Wolves find %s.", FormatMidSentence(e.Group)).withBold(),
		{Text: selector.selectOne(loadTextVariants().Found, FormatGroupName(e.Group))},
	}
}

func renderOpinionRolled(e rules.OpinionRolled) []Line {
	qualifier := selectIf(e.InOwnPith, "who live here ", "")
	line := newLine("🐺", "The Wolves %sare %s. %s", qualifier, e.Opinion, loadTextVariants().Opinions[e.Opinion])
	if e.Roll == 0 {
		return line.withCalculation("on a hunt: no roll").toSlice()
	}
	return line.withCalculation("2d6 %d − enmity %d = %s", e.Roll, e.Enmity, formatInteger(e.Roll-e.Enmity)).toSlice()
}
