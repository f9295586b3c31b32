package narration

import (
	"strings"

	"forestdeep/rules"
)

func renderVisionSeen(e rules.VisionSeen, selector variantSelector) []Line {
	visions := loadTextVariants().Visions
	variants := visions.Light
	if e.Distant {
		variants = visions.Distant
	} else if e.Dark {
		variants = visions.Dark
	}
	replacer := strings.NewReplacer("{way}", e.Bearing.String(), "{thing}", describeGlimpse(e.Glimpse))
	return newLine("👁️", "%s: %s", e.Name, replacer.Replace(selector.selectOne(variants, e.Name))).toSlice()
}

func describeGlimpse(glimpse rules.Glimpse) string {
	if glimpse.Place == "" {
		return loadTextVariants().Canopies[glimpse.Canopy-1]
	}
	return strings.TrimSuffix(glimpse.Place, ".")
}

func renderVisionJudged(e rules.VisionJudged) []Line {
	return newLine("👁️", "What %s saw is %t.", e.Name, e.IsAccurate).toSlice()
}

func renderWhisperAnnounced(e rules.WhisperAnnounced) []Line {
	return newLine("👂", "Something is whispering to %s.", e.Name).toSlice()
}

func renderWhisperDelivered(e rules.WhisperDelivered) []Line {
	return newLine("👂", "%s hears: %s", e.Name, e.Text).toSlice()
}

func renderWhisperScheduled(e rules.WhisperScheduled) []Line {
	if e.AwaitsPlayer {
		return newLine("👂", "%s has no player. Whoever plays them next will hear: %s", e.Name, e.Text).toSlice()
	}
	return newLine("👂", "At the dawn of day %d, %s will hear: %s", e.Day, e.Name, e.Text).toSlice()
}
