package tables_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forestdeep/bot/tables"
	"forestdeep/rules/forest"
)

func TestLoadBuiltIn_PlacesMatchGameTable(t *testing.T) {
	const wolves, ants, ettercaps, sidhe, moot, court, bolemen, elves = 1, 2, 3, 4, 5, 6, 7, 8
	expected := map[forest.Row][]forest.Faction{
		1: nil, 2: {elves}, 3: {wolves, ettercaps}, 4: {ants, moot}, 5: {moot}, 6: nil,
		11: {wolves}, 12: nil, 13: {court}, 14: {bolemen}, 15: {moot, court}, 16: {ants},
		21: {court}, 22: {ettercaps}, 23: nil, 24: nil, 25: {bolemen}, 26: {sidhe},
		31: nil, 32: nil, 33: nil, 34: {elves}, 35: nil, 36: nil,
		41: {sidhe}, 42: {moot}, 43: {ants}, 44: {ettercaps}, 45: nil, 46: nil,
		51: nil, 52: {elves}, 53: {bolemen}, 54: nil, 55: {ants}, 56: nil,
		61: nil, 62: {wolves, court, elves}, 63: {bolemen}, 64: {wolves, ants, ettercaps, elves}, 65: {court, elves},
		66: {wolves},
	}
	got := map[forest.Row][]forest.Faction{}
	for _, l := range tables.LoadBuiltIn().Landmarks {
		got[l.Row] = l.Factions
		if l.HasTrait(forest.Clearing) != (l.Row == 31) || l.HasTrait(forest.Library) != (l.Row == 66) {
			t.Errorf("place %d has unexpected traits %v", l.Row, l.Traits)
		}
	}
	if diff := cmp.Diff(expected, got); diff != "" || len(tables.LoadBuiltIn().Landmarks) != 42 {
		t.Errorf("got %d places, expected 42 (-expected +got):\n%s", len(tables.LoadBuiltIn().Landmarks), diff)
	}
}

func TestLoadBuiltIn_PlacesHaveTextAndUniqueIcons(t *testing.T) {
	icons := map[string]bool{"": true}
	for _, l := range tables.LoadBuiltIn().Landmarks {
		if len(l.Variants) < 3 || l.Glimpse == "" || icons[l.Icon] || l.Hint == "" && !l.HasTrait(forest.Library) {
			t.Errorf("got %+v, expected three variants, a glimpse, a unique icon and a hint", l)
		}
		icons[l.Icon] = true
	}
}

func TestLoadBuiltIn_VariantsHaveShortSecrets(t *testing.T) {
	for _, s := range listVariants() {
		if !strings.HasSuffix(s.Secret, ".") || len(s.Secret) > 200 {
			t.Errorf("%s: got secret %q, expected a sentence of at most 200 bytes", s.Names[0], s.Secret)
		}
	}
}

func listVariants() []forest.DescriptionVariant {
	all := slices.Clone(tables.LoadBuiltIn().GenericVariants)
	for _, l := range tables.LoadBuiltIn().Landmarks {
		all = append(all, l.Variants...)
	}
	return all
}

// listSurroundingLines returns every floor, canopy and faction line that can follow a variant's text.
func listSurroundingLines() []string {
	tables := tables.LoadBuiltIn()
	all := append(slices.Concat(slices.Collect(maps.Values(tables.Signs))...), tables.Clearings.Canopies[:]...)
	for i := range tables.Floors {
		all = slices.Concat(all, tables.Floors[i].Lines, tables.Canopies[i].Lines)
	}
	for _, l := range tables.Landmarks {
		all = slices.Concat(all, l.Floors[:], l.Canopies[:])
	}
	return slices.DeleteFunc(all, func(line string) bool { return line == "" })
}

func TestLoadBuiltIn_TextMatchesSentencePattern(t *testing.T) {
	const sentence = `[A-Z][A-Za-z ,;'-]+\.`
	one, oneOrTwo := regexp.MustCompile("^"+sentence+"$"), regexp.MustCompile("^"+sentence+"( "+sentence+")?$")
	for _, line := range listSurroundingLines() {
		if !one.MatchString(line) {
			t.Errorf("got %q, expected one plain sentence", line)
		}
	}
	for _, s := range listVariants() {
		if !oneOrTwo.MatchString(s.Text) {
			t.Errorf("got %q, expected one or two plain sentences", s.Text)
		}
	}
}

func TestLoadBuiltIn_VariantsOmitSkyAndTimeOfDay(t *testing.T) {
	light := regexp.MustCompile(
		`(?i)\b((sun|moon)(beams?|light|lit)?|stars?|sky|daylight|tonight|today|horizon|distan\w+)\b`)
	for _, s := range listVariants() {
		if word := light.FindString(s.Text); word != "" {
			t.Errorf("unexpected word %q in %q", word, s.Text)
		}
	}
}

func TestLoadBuiltIn_NamesAreShortAndAbsentFromPublicText(t *testing.T) {
	tables := tables.LoadBuiltIn()
	public := slices.Concat(listSurroundingLines(), tables.ForestNames.Prefixes)
	for _, l := range slices.Concat(tables.Rumours, tables.Wants) {
		public = append(public, l.Found)
	}
	for _, l := range tables.Rumours {
		public = append(public, l.Text)
	}
	for _, l := range tables.Landmarks {
		public = append(public, l.Hint, l.Glimpse)
	}
	for _, d := range slices.Concat(tables.Floors[:], tables.Canopies[:]) {
		public = append(public, d.Hint)
	}
	all := listVariants()
	for i, s := range all {
		otherTexts := slices.Clone(public)
		for _, other := range slices.Concat(all[:i], all[i+1:]) {
			if !slices.Equal(other.Names, s.Names) { // the Library's variants share one name
				otherTexts = append(append(otherTexts, other.Text), other.Names...)
			}
		}
		otherText := padWords(strings.Join(otherTexts, " | "))
		for _, name := range s.Names {
			if len(name) > 16 || strings.Contains(otherText, padWords(name)) {
				t.Errorf("name %q exceeds 16 bytes or occurs in other text", name)
			}
		}
	}
}

func padWords(text string) string {
	return " " + strings.NewReplacer(".", " .", ",", " ,", ";", " ;").Replace(strings.ToLower(text)) + " "
}

func TestLoadBuiltIn_ObjectivesHaveOnePlaceholder(t *testing.T) {
	builtIn := tables.LoadBuiltIn()
	objectivesByPlaceholder := map[string][]forest.Objective{"{hint}": builtIn.Rumours, "{pith}": builtIn.Wants}
	for placeholder, objectives := range objectivesByPlaceholder {
		for _, l := range objectives {
			if !strings.Contains(l.Text, placeholder) || strings.Count(l.Text+l.Found, "{") != 1 || l.Found == "" {
				t.Errorf("expected one %s placeholder and a Found text in %+v", placeholder, l)
			}
		}
	}
}

func TestLoadBuiltIn_DemandsAndWantsHaveExpectedPrefix(t *testing.T) {
	for _, demand := range slices.Concat(slices.Collect(maps.Values(tables.LoadBuiltIn().Demands))...) {
		if !strings.HasPrefix(demand, "They want ") {
			t.Errorf("got demand %q, expected the prefix \"They want\"", demand)
		}
	}
	for _, want := range tables.LoadBuiltIn().Wants {
		if !strings.HasPrefix(want.Text, "The Forest wants ") {
			t.Errorf("got want %q, expected the prefix \"The Forest wants\"", want.Text)
		}
	}
}

func TestLoadBuiltIn_HintsCompleteRumourSentences(t *testing.T) {
	for _, rumour := range tables.LoadBuiltIn().Rumours {
		if !strings.Contains(rumour.Text, " {hint}.") {
			t.Errorf("got %q, expected {hint} to end its sentence", rumour.Text)
		}
	}
	locationPattern := regexp.MustCompile(
		`^(just )?(at|in|inside|within|on|under|beneath|behind|beside|between|among|where) [^.]+$`)
	for _, l := range tables.LoadBuiltIn().Landmarks {
		if !l.HasTrait(forest.Library) && !locationPattern.MatchString(l.Hint) {
			t.Errorf("got hint %q, expected a location phrase", l.Hint)
		}
	}
}
