package report

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

const scriptMarkup = `<script>alert("x")</script>`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newCampaign(size forest.Size) rules.Campaign {
	options := forest.Options{Size: size, Seed: "elm", Factions: forest.Lively}
	return rules.NewCampaign(must(forest.Generate(options, tables.LoadBuiltIn())), "")
}

var (
	referencePattern = regexp.MustCompile(`(?:href="|src="|url\()([^")]{0,40})`)
	idPattern        = regexp.MustCompile(` id="([^"]+)"`)
)

// validatePage asserts that page has unique ids, refers only to them and to data URLs, and has no script or
// formatting error. It returns page with its HTML entities unescaped.
func validatePage(t *testing.T, page []byte) string {
	t.Helper()
	anchors := map[string]bool{}
	for _, match := range idPattern.FindAllSubmatch(page, -1) {
		anchor := "#" + string(match[1])
		if anchors[anchor] {
			t.Errorf("got duplicate id %q, expected unique ids", match[1])
		}
		anchors[anchor] = true
	}
	for _, match := range referencePattern.FindAllSubmatch(page, -1) {
		if target := string(match[1]); !anchors[target] && !strings.HasPrefix(target, "data:") {
			t.Errorf("got reference %q, expected an anchor in the page or a data URL", target)
		}
	}
	for _, forbidden := range []string{"<script", "ZgotmplZ", "NaN ", "%!"} {
		if strings.Contains(string(page), forbidden) {
			t.Errorf("page contains %q", forbidden)
		}
	}
	return html.UnescapeString(string(page))
}

func assertContains(t *testing.T, text string, substrings ...string) {
	t.Helper()
	for _, expected := range substrings {
		if !strings.Contains(text, expected) {
			t.Errorf("text does not contain %q", expected)
		}
	}
}
