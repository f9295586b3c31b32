package practice

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/gorilla/websocket"

	"forestdeep/bot/fakediscord"
)

// feedUpdate is the difference between the messages on a page and those in the channel.
type feedUpdate struct {
	Order []string          `json:"order"` // IDs of all the elements to display
	HTML  map[string]string `json:"html"`  // by ID, for new and modified elements
}

// feed tracks the messages that have been sent to one page.
type feed struct {
	session    *userSession
	order      []string
	renderKeys map[string]string // by message ID; see computeRenderKey
}

// serveFeed sends updates on a WebSocket until the client disconnects or the server closes.
func (s *userSession) serveFeed(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, w.Header())
	if err != nil {
		return // Upgrade has written the error response
	}
	defer socket.Close()
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	go func() {
		defer cancel()
		_, _, _ = socket.NextReader() // the page sends no messages, so this returns when the socket closes
	}()
	s.autoRunOnce.Do(s.autoRunFirstCommand)
	f := feed{session: s, renderKeys: map[string]string{}}
	_ = s.server.discord.WaitUntil(ctx, func() (failed bool) { return f.sendUpdate(socket) != nil })
}

// computeRenderKey returns a string that changes whenever the HTML of message does.
func (f *feed) computeRenderKey(message fakediscord.Message) string {
	key := strconv.Itoa(message.Revision)
	for _, menu := range message.Menus() {
		key += fmt.Sprintf("%q", message.GetSelectedValues(f.session.Member, menu))
	}
	return key
}

func (f *feed) sendUpdate(socket *websocket.Conn) error {
	u, err := f.buildUpdate()
	if err != nil {
		return err
	}
	if f.order != nil && len(u.HTML) == 0 && slices.Equal(u.Order, f.order) {
		return nil
	}
	f.order = u.Order
	return socket.WriteJSON(u)
}

func (f *feed) buildUpdate() (u feedUpdate, err error) {
	u = feedUpdate{Order: []string{}, HTML: map[string]string{}}
	server := f.session.server
	messages := server.channel.ListVisibleMessages(f.session.Member)
	for _, m := range messages {
		u.Order = append(u.Order, m.ID)
		renderKey := f.computeRenderKey(m)
		if f.renderKeys[m.ID] == renderKey {
			continue
		}
		f.renderKeys[m.ID] = renderKey
		if u.HTML[m.ID], err = renderTemplate("message", messageView{m, f.session}); err != nil {
			return u, err
		}
	}
	if len(messages) == 0 && server.firstCommand != nil {
		line := server.firstCommand(server.channel.ID)
		u.Order = append(u.Order, line)
		if !slices.Equal(u.Order, f.order) {
			data := map[string]string{"Action": f.session.Path + "/command", "Line": line}
			u.HTML[line], err = renderTemplate("first-command", data)
		}
	}
	return u, err
}
