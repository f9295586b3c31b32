package bot_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forestdeep/bot/narration"
	"forestdeep/rules"
)

var update = flag.Bool("update", false, "rewrite the pages that are made from the bot")

func matchesPage(t *testing.T, path, page string) {
	if *update {
		must(0, os.WriteFile(path, []byte(page), 0o600))
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(must(os.ReadFile(path))), "\r\n", "\n"), page); diff != "" {
		t.Errorf("%s is out of date; run this test with -update:\n%s", path, diff)
	}
}

// extractHelpText returns the Markdown of a help topic without its heading, house rules and embed hint.
func extractHelpText(topic response) string {
	var pages []string
	for _, m := range topic.Messages() {
		pages = append(pages, m.Content)
	}
	_, text, _ := strings.Cut(strings.Join(pages, "\n"), "\n")
	text, _, _ = strings.Cut(text[:strings.LastIndex(text, "\n")], "\n\n⚖️")
	return text
}

func TestTheReferenceOfRulesMatchesTheHelp(t *testing.T) {
	page := "# The rules as played\n\nThese are the pages of `/help`, copied by `go test ./bot -run Reference -update`. " +
		"A † marks a ruling of ours, where the two texts are silent or we depart from them. " +
		"[forest.md](forest.md) says how a forest is made.\n"
	reader := newEmptyFixture(t).User("Ash")
	for _, topic := range reader.RunCommand("/help").Labels() {
		if topic != "How to play" && topic != "Privacy" && !strings.HasSuffix(topic, "commands") {
			text := extractHelpText(reader.ClickButton(topic))
			page += "\n## " + topic + "\n\n" + strings.ReplaceAll(
				commandMentionPattern.ReplaceAllString(text, "`$1`"),
				"\n**",
				"\n- **",
			) + "\n"
		}
	}
	page += "\n## House rules\n\nThe GM sets these with `/forest house-rules`. Each is ours, and the " +
		"defaults are in bold.\n\n| Rule | Means |\n|---|---|\n"
	for _, rule := range rules.HouseRules {
		name := "`" + string(rule) + "`"
		if new(rules.Campaign).HasHouseRule(rule) {
			name = "**" + name + "**"
		}
		page += "| " + name + " | " + narration.HouseRules[rule] + " |\n"
	}
	matchesPage(t, "../docs/rules.md", page)
}

func TestTheReferenceMatchesTheDeclarations(t *testing.T) {
	var page strings.Builder
	page.WriteString(
		"# Commands\n\nMade from the declarations by `go test ./bot -run Reference -update`. Options in bold are required.\n",
	)
	for _, command := range newEmptyFixture(t).discord.Commands() {
		fmt.Fprintf(&page, "\n### /%s\n\n%s\n", command.Name, command.Description)
		for i, o := range command.Options {
			if i == 0 {
				page.WriteString("\n")
			}
			name, values := "`"+o.Name+"`", []string{}
			if o.Required {
				name = "**" + name + "**"
			}
			for _, choice := range o.Choices {
				values = append(values, choice.Name)
			}
			if o.MinValue != nil {
				values = append(values, fmt.Sprintf("%.0f to %.0f", *o.MinValue, o.MaxValue))
			}
			if len(values) > 0 {
				name += " (" + strings.Join(values, ", ") + ")"
			}
			fmt.Fprintf(&page, "- %s: %s\n", name, o.Description)
		}
	}
	matchesPage(t, "../docs/commands.md", page.String())
}
