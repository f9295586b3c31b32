package narration

import (
	"fmt"
	"strings"

	"forestdeep/rules"
)

// A ChoiceText holds the icon and label of a choice, and the text that narrates it.
type ChoiceText struct{ Icon, Label, Text string }

// Deeds holds the wording of each deed that a player can choose. Text is a format with the character's name.
var Deeds = map[rules.Deed]ChoiceText{
	rules.HarmTree:   {"🔪", "Harm a tree", "%s cuts living bark."},
	rules.FellTree:   {"🪓", "Fell a tree", "%s fells a tree. It takes a long time to stop falling."},
	rules.BuildStone: {"🧱", "Build in stone", "%s sets stone on stone, to stay."},
	rules.Wildfire:   {"🌋", "Start a wildfire", "%s starts a wildfire. Every leaf for miles screams."},
	rules.KillWolf:   {"🗡️", "Kill a Wolf", "%s kills a Wolf. Far off, the others fall silent."},
	rules.Moss:       {"🌿", "Eat the moss", "%s eats the moss. The whole Forest flinches."},
}

func newDeedLine(deed rules.Deed, name string) Line {
	return newLine(Deeds[deed].Icon, Deeds[deed].Text, name)
}

func renderDeedCommitted(e rules.DeedCommitted) []Line {
	line := newDeedLine(e.Deed, e.Name)
	if e.Outside {
		line = line.withCalculation("outside the Deep: no enmity")
	}
	return line.toSlice()
}

func renderEnmityGained(e rules.EnmityGained, selector variantSelector) []Line {
	line := Line{Calculation: FormatEnmityGain(e.Deed, e.From, e.To)}
	if e.Deed == rules.BearLight { // no preceding event narrates a carried light
		line.Icon = "🌿"
		line.Text = strings.ReplaceAll(selector.selectOne(loadTextVariants().Flames, e.Name), "{bearer}", e.Name)
	}
	return line.toSlice()
}

func renderDeedPardoned(e rules.DeedPardoned) []Line {
	return []Line{{Calculation: "no enmity: pardoned in " + selectIf(e.Kind == rules.Elf, "an elf", "a druid")}}
}

func renderEnmitySet(e rules.EnmitySet) []Line {
	line := newLine("⚖️", "The Forest's mood shifts.")
	if e.Reason != "" {
		line = newLine("⚖️", "The Forest's mood shifts: %s", e.Reason)
	}
	return line.withCalculation("enmity %d → %d", e.From, e.To).toSlice()
}

func renderEnmityDecayed(e rules.EnmityDecayed) []Line {
	return newLine("🍂", "Seeing nobody, the Forest forgets a little.").
		withCalculation("enmity %d − 1 = %d", e.To+1, e.To).toSlice()
}

func renderHiddenChanged(e rules.HiddenChanged) []Line {
	state := selectIf(e.Hidden, "hidden", "no longer hidden")
	return newLine("🍃", "%s is %s from the Forest's eyes.", e.Group, state).toSlice()
}

// FormatEnmityGain returns the calculation by which deed changes enmity between the values from and to.
func FormatEnmityGain(deed rules.Deed, from, to int) string {
	if deed == rules.KillWolf && to == 2*from {
		return fmt.Sprintf("enmity %d × 2 = %d", from, to)
	}
	return fmt.Sprintf("enmity %d + %d = %d", from, to-from, to)
}
