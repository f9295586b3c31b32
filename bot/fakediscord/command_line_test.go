package fakediscord_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forestdeep/bot/fakediscord"
)

var noteCommands = []fakediscord.Command{
	{Name: "note"},
	{Name: "notes add", Options: []*fakediscord.Option{{Name: "text"}, {Name: "day"}}},
}

func TestParseCommandLine_EndsValueAtNextDeclaredOption(t *testing.T) {
	for text, expected := range map[string]map[string]string{
		"/note":                             {},
		" /notes   add day: 3  text:a  b ":  {"text": "a  b", "day": "3"},
		"/notes add text:beware: wolves":    {"text": "beware: wolves"},
		"/notes add text:by noon:day:3":     {"text": "by noon:day:3"},
		"/notes add text:the text:is torn":  {"text": "the text:is torn"},
		"/notes add text: day:3":            {"text": "", "day": "3"},
		"/notes add said in passing day:12": {"text": "said in passing", "day": "12"},
	} {
		line, err := fakediscord.ParseCommandLine(noteCommands, text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		got, err := line.OptionValues()
		if diff := cmp.Diff(expected, got); diff != "" {
			t.Errorf("%s: %v (-expected +got)\n%s", text, err, diff)
		}
	}
}

var secretCommands = []fakediscord.Command{{Name: "gm pith", Options: []*fakediscord.Option{
	{Name: "which"}, {Name: "description"}, {Name: "secret"}, {Name: "dawns"}, {Name: "as"},
}}}

func parseSecretCommand(t *testing.T, text string) (map[string]string, error) {
	t.Helper()
	line, err := fakediscord.ParseCommandLine(secretCommands, text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return line.OptionValues()
}

func TestOptionValues_IgnoresNameCaseAndPreservesProse(t *testing.T) {
	for text, expected := range map[string]map[string]string{
		"/GM Pith description:A glade. Secret:A mimic":      {"description": "A glade.", "secret": "A mimic"},
		`/gm pith description:At dawn\: no secret\: none`:   {"description": "At dawn: no secret: none"},
		`/gm pith At dawn\: wolves`:                         {"which": "At dawn: wolves"},
		"/gm pith dawns:2 secret:At dawn: a secret: wolves": {"dawns": "2", "secret": "At dawn: a secret: wolves"},
		"/gm pith description:Meet at: 12:30 :secret:":      {"description": "Meet at: 12:30 :secret:"},
	} {
		got, err := parseSecretCommand(t, text)
		if diff := cmp.Diff(expected, got); diff != "" {
			t.Errorf("%s: %v (-expected +got)\n%s", text, err, diff)
		}
	}
}

func TestOptionValues_RejectsMistypedLabels(t *testing.T) {
	for text, expected := range map[string]string{
		"description:Run dawn:2":                   `no option called dawn: change it to "dawns", or write "dawn\:"`,
		"description:A glade. secert:A mimic":      `change it to "secret"`,
		"description:A glade. SECRETS: A mimic":    `change it to "secret"`,
		"description:A glade. sec:A mimic":         `change it to "secret"`,
		"3 discriptoin:A glade":                    `change it to "description"`,
		"description:A glade.secret:A mimic":       "needs a space before it",
		"description:A glade. secret :A mimic":     "a colon right after",
		"description:A glade. secret=A mimic":      "a colon right after",
		"description:A glade. secret：A mimic":      "a colon right after",
		"description:A glade.\u00a0secret:A mimic": "needs a space before it",
		"secret:A mimic description:A secret:Gold": `"secret" is there twice`,
	} {
		values, err := parseSecretCommand(t, "/gm pith "+text)
		if err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%s: got %v and error %v, expected an error containing %s", text, values, err, expected)
		}
	}
}

func FuzzParseCommandLine_PreservesText(f *testing.F) {
	f.Add("/notes add loose text:a day: b text:c")
	f.Add(" /note\n")
	normalizeText := func(text string) string {
		return strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(text), "")))
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, err := fakediscord.ParseCommandLine(noteCommands, text)
		if err != nil {
			return
		}
		parts := []string{"/" + line.Command.Name, line.UnnamedValue}
		for _, a := range line.Args {
			parts = append(parts, a.Name+":"+a.Value)
			if !strings.HasSuffix(strings.ToLower(text[:a.ValueOffset]), a.Name+":") {
				t.Errorf("value of option %s does not begin at offset %d", a.Name, a.ValueOffset)
			}
		}
		got := strings.Join(parts, " ")
		if normalizeText(got) != normalizeText(text) {
			t.Errorf("got %q, expected %q", got, text)
		}
	})
}
