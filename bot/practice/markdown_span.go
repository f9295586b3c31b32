package practice

import (
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// htmlSpan is an inline node that writes escaped HTML before and after its children.
type htmlSpan struct {
	ast.BaseInline
	openTag, closeTag string
}

var htmlSpanKind = ast.NewNodeKind("Span")

func (*htmlSpan) Kind() ast.NodeKind { return htmlSpanKind }

func (s *htmlSpan) Dump(source []byte, level int) { ast.DumpHelper(s, source, level, nil, nil) }

// htmlSpanRenderer renders htmlSpan and link nodes.
type htmlSpanRenderer struct{}

func (htmlSpanRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	for _, kind := range []ast.NodeKind{htmlSpanKind, ast.KindLink, ast.KindAutoLink} {
		r.Register(kind, func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			s := convertToSpan(node, source)
			tag := s.closeTag
			if entering {
				tag = s.openTag
			}
			_, err := w.WriteString(tag)
			return ast.WalkContinue, err
		})
	}
}

func convertToSpan(node ast.Node, source []byte) *htmlSpan {
	switch n := node.(type) {
	case *ast.Link:
		return newLinkSpan(string(n.Destination), "")
	case *ast.AutoLink:
		return newLinkSpan(string(n.Label(source)), string(n.Label(source)))
	default:
		return node.(*htmlSpan)
	}
}

func newLinkSpan(url, label string) *htmlSpan {
	if !isWebLink(url) {
		return &htmlSpan{openTag: html.EscapeString(label)}
	}
	anchor := `<a href="` + html.EscapeString(url) + `" target="_blank" rel="noreferrer">`
	return &htmlSpan{openTag: anchor + html.EscapeString(label), closeTag: "</a>"}
}

func isWebLink(url string) bool {
	return strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://")
}
