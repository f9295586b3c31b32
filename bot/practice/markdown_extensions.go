package practice

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	htmlrenderer "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// newMarkdownParser returns a goldmark instance with blockParsers and Discord's inline syntax.
// It has no raw HTML parser, so HTML is escaped as text.
func newMarkdownParser(names map[string]string, blockParsers ...util.PrioritizedValue) goldmark.Markdown {
	inlines := parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 1),
		util.Prioritized(tokenParser{names}, 2),
		util.Prioritized(parser.NewLinkParser(), 3),
		util.Prioritized(delimiterParser{}, 4),
		util.Prioritized(extension.NewLinkifyParser(), 5),
	)
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(parser.WithBlockParsers(blockParsers...), inlines)),
		goldmark.WithRendererOptions(
			htmlrenderer.WithHardWraps(),
			renderer.WithNodeRenderers(util.Prioritized(htmlSpanRenderer{}, 1)),
		),
	)
}

// tokenParser parses mentions and timestamps. It also emits & and ! as literal text,
// because Discord supports neither HTML entities nor Markdown images.
type tokenParser struct{ names map[string]string }

var tokenPattern = regexp.MustCompile(
	`^(?:<([@#])[!&]?(\d+)>|<(/[-_'\pL\pN ]+):\d+>|<t:(-?\d{1,11})(?::([tTdDfFsSR]))?>|[&!])`,
)

func (tokenParser) Trigger() []byte { return []byte("<&!") }

func (t tokenParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	match := tokenPattern.FindStringSubmatch(string(line))
	if match == nil {
		return nil
	}
	block.Advance(len(match[0]))
	sigil, id, command, seconds, style := match[1], match[2], match[3], match[4], match[5]
	switch {
	case id != "":
		name := html.EscapeString(cmp.Or(t.names[sigil+id], "unknown"))
		return &htmlSpan{openTag: `<span class="mention">` + sigil + name + `</span>`}
	case command != "":
		const format = `<button type="button" class="mention" data-command="%s">%[1]s</button>`
		return &htmlSpan{openTag: fmt.Sprintf(format, html.EscapeString(command))}
	case seconds != "":
		unixSeconds, _ := strconv.ParseInt(seconds, 10, 64) // tokenPattern matches at most 11 digits
		datetime := time.Unix(unixSeconds, 0).UTC().Format(time.RFC3339)
		return &htmlSpan{openTag: fmt.Sprintf(`<time datetime="%s" data-style="%s"></time>`, datetime, cmp.Or(style, "f"))}
	default:
		return &htmlSpan{openTag: html.EscapeString(match[0])}
	}
}

// delimiterParser parses the paired delimiters * _ ** __ ~~ and ||.
type delimiterParser struct{}

func (delimiterParser) Trigger() []byte { return []byte("*_~|") }

func (delimiterParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, segment := block.PeekLine()
	d := parser.ScanDelimiter(line, block.PrecendingCharacter(), 1, delimiterProcessor(line[0]))
	if d.OriginalLength > 1 {
		d.CanOpen, d.CanClose = true, true // Discord has no flanking rules for a doubled delimiter
	} else if d.Char == '~' || d.Char == '|' {
		return nil
	}
	d.Segment = segment.WithStop(segment.Start + d.OriginalLength)
	block.Advance(d.OriginalLength)
	pc.PushDelimiter(d)
	return d
}

type delimiterProcessor byte

func (m delimiterProcessor) IsDelimiter(b byte) bool { return b == byte(m) }

func (delimiterProcessor) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (m delimiterProcessor) OnMatch(length int) ast.Node {
	switch delimiter := strings.Repeat(string(m), length); delimiter {
	case "*", "_":
		return &htmlSpan{openTag: "<em>", closeTag: "</em>"}
	case "**":
		return &htmlSpan{openTag: "<strong>", closeTag: "</strong>"}
	case "__":
		return &htmlSpan{openTag: "<u>", closeTag: "</u>"}
	case "~~":
		return &htmlSpan{openTag: "<s>", closeTag: "</s>"}
	case "||":
		return &htmlSpan{
			openTag:  `<span class="spoiler" role="button" tabindex="0" aria-label="Spoiler"><span inert>`,
			closeTag: "</span></span>",
		}
	default:
		return &htmlSpan{openTag: delimiter, closeTag: delimiter}
	}
}
