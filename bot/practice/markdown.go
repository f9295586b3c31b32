package practice

import (
	"fmt"
	"html"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"
)

// markdownRenderer converts Discord's Markdown to HTML in which all text is escaped.
//
// Discord's blocks end at line boundaries, whereas CommonMark's continue lazily onto the following
// lines. blockPattern therefore splits the blocks, and goldmark parses their contents.
type markdownRenderer struct {
	paragraphParser, listParser goldmark.Markdown
}

// newMarkdownRenderer returns a renderer that resolves mentions with names, whose keys are "@id" and "#id".
func newMarkdownRenderer(names map[string]string) *markdownRenderer {
	list := util.Prioritized(parser.NewListParser(), 1)
	listItem := util.Prioritized(parser.NewListItemParser(), 2)
	paragraph := util.Prioritized(parser.NewParagraphParser(), 3)
	return &markdownRenderer{
		paragraphParser: newMarkdownParser(names, paragraph),
		listParser:      newMarkdownParser(names, list, listItem, paragraph),
	}
}

var (
	blockPattern = regexp.MustCompile(`(?m)^(?:` + strings.Join([]string{
		"```(?:[\\w+-]*\\n)?(?P<code>(?s:.+?))\\n?```",
		`>>> (?P<rest>(?s:.+))`,
		`(?P<quote>> .*(?:\n> .*)*)`,
		`(?P<heading>#{1,3} +\S.*)`,
		`-# +(?P<subtext>\S.*)`,
		`(?P<list> ?(?:[-*]|\d+\.) +\S.*(?:\n(?: *(?:[-*]|\d+\.) +| +)\S.*)*)`,
		`(?P<blank>[ \t]*\n)`,
	}, "|") + `)`)
	quotePrefixPattern = regexp.MustCompile(`(?m)^> `)
)

func (m *markdownRenderer) renderBlocks(text string) template.HTML {
	var out strings.Builder
	for text != "" {
		match := blockPattern.FindStringSubmatchIndex(text)
		if match == nil {
			out.WriteString(convertToHTML(m.paragraphParser, text))
			break
		}
		out.WriteString(convertToHTML(m.paragraphParser, text[:match[0]]))
		for i, blockType := range blockPattern.SubexpNames() {
			if blockType != "" && match[2*i] >= 0 {
				out.WriteString(m.renderBlock(blockType, text[match[2*i]:match[2*i+1]]))
			}
		}
		if matched := text[:match[1]]; strings.HasSuffix(matched, "\n") {
			text = text[match[1]:]
		} else {
			text = strings.TrimPrefix(text[match[1]:], "\n") // the trailing newline belongs to the block
		}
	}
	return template.HTML(out.String()) //nolint:gosec // every fragment is already escaped
}

func (m *markdownRenderer) renderBlock(blockType, text string) string {
	switch blockType {
	case "code":
		return "<pre><code>" + html.EscapeString(text) + "</code></pre>"
	case "quote", "rest":
		return fmt.Sprintf("<blockquote>%s</blockquote>", m.renderBlocks(quotePrefixPattern.ReplaceAllString(text, "")))
	case "heading":
		prefix, title, _ := strings.Cut(text, " ")
		return fmt.Sprintf("<h%d>%s</h%[1]d>", len(prefix)+2, m.renderInline(title)) // the page has h1 and h2
	case "subtext":
		return fmt.Sprintf("<small>%s</small>", m.renderInline(text))
	case "list":
		return convertToHTML(m.listParser, text)
	default:
		return "<br>"
	}
}

// renderInline renders text that cannot contain blocks, such as an embed title or a field name.
func (m *markdownRenderer) renderInline(text string) template.HTML {
	escaped := paragraphTagRemover.Replace(convertToHTML(m.paragraphParser, text))
	return template.HTML(escaped) //nolint:gosec // goldmark escapes the text
}

var paragraphTagRemover = strings.NewReplacer("<p>", "", "</p>", "")

func convertToHTML(md goldmark.Markdown, text string) string {
	var out strings.Builder
	_ = md.Convert([]byte(strings.TrimSpace(text)), &out) // writes to a strings.Builder cannot fail
	return strings.TrimSpace(out.String())
}
