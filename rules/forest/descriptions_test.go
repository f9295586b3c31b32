package forest_test

import (
	"slices"
	"strings"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules/forest"
)

func splitSentences(text string) []string { return strings.Split(strings.TrimSuffix(text, "."), ". ") }

func TestGenerate_MediumForestHasNoDuplicateText(t *testing.T) {
	for _, mode := range forest.FactionModes {
		for _, f := range generateForests(t, 200, forest.Options{Factions: mode}) {
			distinctTexts, sentenceCounts := histogram[string]{}, histogram[string]{}
			for _, p := range f.Piths {
				distinctTexts[p.Name]++
				distinctTexts[p.Description]++
				distinctTexts[p.Secret]++
				for _, sentence := range splitSentences(p.Description) {
					sentenceCounts[sentence]++
					if sentenceCounts[sentence] > 3 {
						t.Errorf("%s seed %s: %q occurs %d times, expected at most 3", mode, f.Seed, sentence, sentenceCounts[sentence])
					}
				}
			}
			if len(distinctTexts) != 3*len(f.Piths) {
				t.Errorf("%s seed %s repeats a name, a description or a secret", mode, f.Seed)
			}
		}
	}
}

func TestGenerate_LimitsDescriptionLength(t *testing.T) {
	var all, long int
	for _, f := range generateForests(t, 100, forest.Options{}) {
		for _, p := range f.Piths {
			if count := len(splitSentences(p.Description)); count < 3 || count > 5 || len(p.Description) > 300 {
				t.Errorf("got %d sentences in %d bytes, expected 3 to 5 in at most 300: %s",
					count, len(p.Description), p.Description)
			}
			all++
			if len(p.Description) >= 260 {
				long++
			}
		}
	}
	if long > all/20 {
		t.Errorf("%d of %d descriptions have 260 bytes or more, expected at most 5%%", long, all)
	}
}

func TestGenerate_DescriptionCoversPlaceDensityAndFaction(t *testing.T) {
	tables := tables.LoadBuiltIn()
	for _, f := range generateForests(t, 10, forest.Options{Size: forest.Massive, Factions: forest.Lively}) {
		for _, p := range f.Piths {
			landmark := findBuiltInLandmark(p.Place)
			if landmark.HasTrait(forest.Clearing) {
				landmark.Canopies = tables.Clearings.Canopies
			}
			sentences := splitSentences(p.Description)
			containsLine := func(line string) bool { return slices.Contains(sentences, splitSentences(line)[0]) }
			containsOverrideOrDefault := func(custom string, builtIn forest.DensityText) bool {
				return containsLine(custom) || custom == "" && slices.ContainsFunc(builtIn.Lines, containsLine)
			}
			if !slices.ContainsFunc(landmark.Variants, func(s forest.DescriptionVariant) bool { return containsLine(s.Text) }) ||
				!containsOverrideOrDefault(landmark.Floors[p.Floor-1], tables.Floors[p.Floor-1]) ||
				!containsOverrideOrDefault(landmark.Canopies[p.Canopy-1], tables.Canopies[p.Canopy-1]) ||
				p.Faction != forest.NoFaction && !slices.ContainsFunc(tables.Signs[p.Faction], containsLine) {
				t.Errorf("got %+v, expected variant, floor, canopy and faction lines", p)
			}
		}
	}
}

// findBuiltInLandmark returns the built-in landmark at row, or one with the generic variants if there is none.
func findBuiltInLandmark(row forest.Row) forest.Landmark {
	for _, l := range tables.LoadBuiltIn().Landmarks {
		if l.Row == row {
			return l
		}
	}
	return forest.Landmark{Variants: tables.LoadBuiltIn().GenericVariants}
}

func TestGenerate_FillsObjectivePlaceholders(t *testing.T) {
	tables := tables.LoadBuiltIn()
	byLandmark := histogram[bool]{}
	for _, f := range generateForests(t, 300, forest.Options{Size: forest.Small}) {
		p := f.Pith(f.Rumour.Pith)
		hint := findBuiltInLandmark(p.Place).Hint
		byLandmark[p.Place != 0]++
		if p.Place == 0 {
			hint = tables.Floors[p.Floor-1].Hint + ", and " + tables.Canopies[p.Canopy-1].Hint
		}
		if !strings.Contains(f.Rumour.Text, hint) || strings.Contains(f.Rumour.Text, p.Name) {
			t.Errorf("%s: got rumour %q, expected its hint and not its name", p.Name, f.Rumour.Text)
		}
		if name := f.Pith(f.Want.Pith).Name; !strings.Contains(f.Want.Text, name) {
			t.Errorf("%s: got want %q, expected it to contain the name", name, f.Want.Text)
		}
	}
	if byLandmark[false] == 0 || byLandmark[true] < byLandmark[false] {
		t.Errorf("got landmark hint counts %v, expected both kinds and mostly true", byLandmark)
	}
}

func TestGenerate_AssignsDemandToEachPresentFaction(t *testing.T) {
	for _, f := range generateForests(t, 20, forest.Options{}) {
		present := map[forest.Faction]bool{}
		for _, p := range f.Piths {
			present[p.Faction] = true
		}
		for _, faction := range forest.AllFactions {
			if slices.Contains(tables.LoadBuiltIn().Demands[faction], f.Demands[faction]) != present[faction] {
				t.Errorf("seed %s: %s have demand %q, expected one if and only if present", f.Seed, faction, f.Demands[faction])
			}
		}
	}
}
