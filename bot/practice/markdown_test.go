package practice

import (
	"regexp"
	"strings"
	"testing"
)

var testMentionNames = map[string]string{"@1": "<Ash>", "#2": "hall"}

var markdownCases = map[string]string{
	"one\ntwo\n\nthree":             "<p>one<br>two</p><br><p>three</p>",
	`*a* _b_ **c\.**d __e__ ~~f~~`:  "<p><em>a</em> <em>b</em> <strong>c.</strong>d <u>e</u> <s>f</s></p>",
	"snake_case_name ~a~ |b| 2 * 3": "<p>snake_case_name ~a~ |b| 2 * 3</p>",
	"||a||": `<p><span class="spoiler" role="button" tabindex="0" aria-label="Spoiler">` +
		`<span inert>a</span></span></p>`,
	`\*a\* https\:\/\/a.com \<@1>`:  "<p>*a* https://a.com &lt;@1&gt;</p>",
	"\\# a\n\\- b\n1\\. c\n\\> d":   "<p># a<br>- b<br>1. c<br>&gt; d</p>",
	"<b>a</b> &amp; <!-- b -->":     "<p>&lt;b&gt;a&lt;/b&gt; &amp;amp; &lt;!-- b --&gt;</p>",
	"# a\n### b\n#### c\n#d\n---":   "<h3>a</h3><h5>b</h5><p>#### c<br>#d<br>---</p>",
	"a\n-# *b*\nc":                  "<p>a</p><small><em>b</em></small><p>c</p>",
	"> a\n> b\nc\n>d":               "<blockquote><p>a<br>b</p></blockquote><p>c<br>&gt;d</p>",
	">>> a\nb":                      "<blockquote><p>a<br>b</p></blockquote>",
	"- a\n  - b\nc":                 "<ul><li>a<ul><li>b</li></ul></li></ul><p>c</p>",
	"3. a\n4. b":                    `<ol start="3"><li>a</li><li>b</li></ol>`,
	"```go\n<a> **b**\n```\n`<@1>`": "<pre><code>&lt;a&gt; **b**</code></pre><p><code>&lt;@1&gt;</code></p>",
	"<@1> <#2> <@3>": `<p><span class="mention">@&lt;Ash&gt;</span> ` +
		`<span class="mention">#hall</span> <span class="mention">@unknown</span></p>`,
	"</gm dawn:7>":             `<p><button type="button" class="mention" data-command="/gm dawn">/gm dawn</button></p>`,
	"<t:60:R>":                 `<p><time datetime="1970-01-01T00:01:00Z" data-style="R"></time></p>`,
	"https://a.com/b":          `<p><a href="https://a.com/b" target="_blank" rel="noreferrer">https://a.com/b</a></p>`,
	`![a](https://a.com/"b)`:   `<p>!<a href="https://a.com/&#34;b" target="_blank" rel="noreferrer">a</a></p>`,
	"[a](javascript:alert(1))": "<p>a</p>",
}

func TestRenderBlocks_ImplementsDiscordMarkdown(t *testing.T) {
	m := newMarkdownRenderer(testMentionNames)
	for text, expected := range markdownCases {
		if got := strings.ReplaceAll(string(m.renderBlocks(text)), "\n", ""); got != expected {
			t.Errorf("%q: got %s, expected %s", text, got, expected)
		}
	}
}

func FuzzRenderBlocks_EscapesAllText(f *testing.F) {
	for text := range markdownCases {
		f.Add(text)
	}
	m := newMarkdownRenderer(testMentionNames)
	allowedTagPattern := regexp.MustCompile(
		`</?(p|br|em|strong|u|s|span|a|button|time|code|pre|small|h[345]|blockquote|ul|ol|li)` +
			`( inert| href="https?://[^"<>]*"` +
			`| (class|role|tabindex|aria-label|type|data-command|datetime|data-style|target|rel|start)="[^"<>]*")*>`)
	f.Fuzz(func(t *testing.T, text string) {
		html := string(m.renderBlocks(text))
		if strings.ContainsAny(allowedTagPattern.ReplaceAllString(html, ""), "<>") {
			t.Errorf("%q: got %s, expected only allowed tags", text, html)
		}
	})
}
