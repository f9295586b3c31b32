package practice

import (
	"html/template"
	"io"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"forestdeep/assets"
	"forestdeep/bot/fakediscord"
)

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"getInitial": func(name string) string {
		first, _ := utf8.DecodeRuneInString(name)
		return string(first)
	},
	"isWebLink": isWebLink,
}).ParseFS(assets.Practice, "practice/templates/*.html"))

func renderTemplate(name string, data any) (string, error) {
	var html strings.Builder
	err := templates.ExecuteTemplate(&html, name, data)
	return html.String(), err
}

func serveTemplate(w http.ResponseWriter, name string, data any) {
	html, err := renderTemplate(name, data)
	if err != nil {
		http.Error(w, formatSentence(err), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, html)
}

// messageView is the template data of a message, as displayed to one user.
type messageView struct {
	fakediscord.Message
	session *userSession
}

func (messageView) BotName() string { return fakediscord.BotName }

func (v messageView) Path() string { return v.session.Path + "/messages/" + v.ID }

func (v messageView) NotifiesViewer() bool {
	return slices.Contains(v.NotifiedIDs, v.session.ID) || slices.Contains(v.NotifiedIDs, "everyone")
}

// FindInvoker returns the session of the user who ran the command.
func (v messageView) FindInvoker() *userSession {
	sessions := v.session.server.sessions
	return sessions[slices.IndexFunc(sessions, func(s *userSession) bool { return s.Member == v.CommandUsage.Member })]
}

func (v messageView) RenderMarkdown(text string) template.HTML {
	return v.session.server.markdown.renderBlocks(text)
}

func (v messageView) RenderInline(text string) template.HTML {
	return v.session.server.markdown.renderInline(text)
}

// menuView is the template data of a select menu in a message, as displayed to one user.
type menuView struct {
	fakediscord.Menu
	SelectedValues []string
}

func (v messageView) NewMenuView(menu fakediscord.Menu) menuView {
	return menuView{menu, v.GetSelectedValues(v.session.Member, menu)}
}

func (v menuView) IsSelected(option fakediscord.MenuOption) bool {
	return slices.Contains(v.SelectedValues, option.Value)
}
