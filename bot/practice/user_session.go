package practice

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"forestdeep/bot/fakediscord"
)

// userSession is the client state of one member. All of the member's routes are under Path.
type userSession struct {
	*fakediscord.Member
	Index int
	Path  string

	server      *Server
	autoRunOnce sync.Once

	mu           sync.Mutex
	modals       map[string]*fakediscord.Modal // by the ID of the interaction that opened the modal
	choiceValues map[choiceKey]string          // values of the autocomplete choices received so far
}

func newUserSession(server *Server, index int, member *fakediscord.Member) *userSession {
	return &userSession{
		Member: member, Index: index, Path: fmt.Sprintf("users/%d", index), server: server,
		modals: map[string]*fakediscord.Modal{}, choiceValues: map[choiceKey]string{},
	}
}

func (s *userSession) registerRoutes(mux *http.ServeMux) {
	get, post := "GET /"+s.Path, "POST /"+s.Path
	mux.HandleFunc(get+"/feed", s.serveFeed)
	mux.HandleFunc(get+"/messages/{message}/files/{file}", s.serveFile)
	mux.HandleFunc(post+"/suggestions", s.serveSuggestions)
	mux.HandleFunc(post+"/command", s.newActionHandler(s.runCommand))
	mux.HandleFunc(post+"/modals/{modal}", s.newActionHandler(s.submitModal))
	mux.HandleFunc(post+"/messages/{message}/{action}", s.newActionHandler(s.handleMessageAction))
}

// newActionHandler returns a handler that calls action. It responds with status 204,
// the HTML of the modal that the bot opened, or a plain-text error for the user.
func (s *userSession) newActionHandler(action func(*http.Request) (*fakediscord.Interaction, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := r.ParseMultipartForm(maxRequestBytes); err != nil {
			http.Error(w, formatSentence(errFileTooLarge), http.StatusBadRequest)
			return
		}
		interaction, err := action(r)
		switch {
		case errors.Is(err, fakediscord.ErrSelectionUnchanged): // Discord displays no error either
			w.WriteHeader(http.StatusNoContent)
		case err != nil:
			http.Error(w, formatSentence(err), http.StatusUnprocessableEntity)
		case interaction == nil || interaction.Modal() == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			s.mu.Lock()
			s.modals[interaction.ID] = interaction.Modal()
			s.mu.Unlock()
			serveTemplate(w, "modal", map[string]any{
				"Action": s.Path + "/modals/" + interaction.ID, "Modal": interaction.Modal(),
			})
		}
	}
}

func formatSentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:] + "."
}

var errFileTooLarge = fmt.Errorf("a file may be at most %d MiB", fakediscord.MaxFileBytes>>20)

func (s *userSession) runCommand(r *http.Request) (*fakediscord.Interaction, error) {
	line, err := fakediscord.ParseCommandLine(s.server.discord.Commands(), r.FormValue("line"))
	if err != nil {
		return nil, err
	}
	values, err := s.resolveOptionValues(line)
	if err != nil {
		return nil, err
	}
	for name, text := range values {
		// An empty value may be the last word of the previous value, completed to a label by accident.
		if text == "" {
			return nil, fmt.Errorf("the option %q needs a value", name)
		}
		if line.Command.FindOption(name).Type == discordgo.ApplicationCommandOptionAttachment {
			if values[name], err = s.uploadFile(r, text); err != nil {
				return nil, err
			}
		}
	}
	interaction, err := s.RunCommand(s.server.channel, line.Command.Name, values)
	if err == nil {
		s.clearChoiceValues()
	}
	return interaction, err
}

// autoRunFirstCommand runs Options.AutoRunCommand if it is the first command and the user sees no messages.
func (s *userSession) autoRunFirstCommand() {
	server := s.server
	if server.firstCommand == nil || len(server.channel.ListVisibleMessages(s.Member)) > 0 {
		return
	}
	if line := server.firstCommand(server.channel.ID); line == server.autoRunCommand {
		_, _ = s.RunCommandLine(server.channel, line) // on failure, the page displays the command as a button
	}
}

// uploadFile uploads the request's file called name and returns its attachment ID.
// File names are sent as separate form fields, because browsers escape them in multipart headers.
func (s *userSession) uploadFile(r *http.Request, name string) (id string, err error) {
	files := r.MultipartForm.File["file"]
	i := slices.Index(r.PostForm["name"], name)
	if i < 0 || i >= len(files) {
		return name, nil // RunCommand reports the missing file
	}
	if files[i].Size > fakediscord.MaxFileBytes {
		return "", errFileTooLarge
	}
	file, err := files[i].Open()
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(file)
	if err != nil {
		return "", err
	}
	return s.server.discord.UploadFile(name, content), nil
}

func (s *userSession) handleMessageAction(r *http.Request) (*fakediscord.Interaction, error) {
	message, ok := s.findMessage(r)
	if !ok {
		return nil, errors.New("that message is gone")
	}
	switch r.PathValue("action") {
	case "select":
		return s.SelectOptions(message, r.FormValue("component"), r.PostForm["value"]...)
	case "dismiss":
		s.DismissMessage(message)
		return nil, nil
	default:
		return s.ClickButton(message, r.FormValue("component"))
	}
}

// submitModal submits the form fields "input-<custom ID>". A menu has one field for each selected value.
func (s *userSession) submitModal(r *http.Request) (*fakediscord.Interaction, error) {
	s.mu.Lock()
	modal := s.modals[r.PathValue("modal")]
	s.mu.Unlock()
	if modal == nil {
		return nil, errors.New("that form is no longer open")
	}
	values := map[string]string{}
	for _, input := range modal.Inputs() {
		value := strings.Join(r.PostForm["input-"+input.CustomID], "\n")
		values[input.CustomID] = strings.ReplaceAll(value, "\r\n", "\n")
	}
	return s.SubmitModal(modal, values)
}

// findMessage returns the message in the request's path, if it is visible to the user.
func (s *userSession) findMessage(r *http.Request) (fakediscord.Message, bool) {
	for _, m := range s.server.channel.ListVisibleMessages(s.Member) {
		if m.ID == r.PathValue("message") {
			return m, true
		}
	}
	return fakediscord.Message{}, false
}
