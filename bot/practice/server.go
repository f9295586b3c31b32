// Package practice serves the practice table: a local web client for one channel of a fakediscord.Server,
// in which one person acts as several users.
//
// It contains no game logic, and works with whichever bot is connected to that server.
package practice

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"forestdeep/assets"
	"forestdeep/bot/fakediscord"
)

// Options configures a Server.
type Options struct {
	// ListenAddress is a loopback address with a port, which may be 0.
	ListenAddress string
	// UserNames lists the guild members. The first has the Manage Channels permission.
	UserNames []string
	// FirstCommand returns the command line that is displayed as a button while the channel is empty.
	FirstCommand func(channelID string) string
	// AutoRunCommand is a command line that changes nothing. If FirstCommand returns it, it is run
	// without a click when a user's page first connects, to display the state from an earlier run.
	AutoRunCommand string
}

// Server is a running practice table.
type Server struct {
	discord        *fakediscord.Server
	guild          *fakediscord.Guild
	channel        *fakediscord.Channel
	sessions       []*userSession
	markdown       *markdownRenderer
	firstCommand   func(channelID string) string
	autoRunCommand string

	url            string
	httpServer     *http.Server
	cancelRequests context.CancelFunc // ends the WebSocket handlers, which httpServer.Close does not track
}

// Start creates a guild and a channel in discord and starts serving the page that displays them.
func Start(discord *fakediscord.Server, options Options) (*Server, error) {
	if len(options.UserNames) == 0 {
		return nil, errors.New("options.UserNames is empty, expected at least one name")
	}
	static, err := fs.Sub(assets.Practice, "practice/static")
	if err != nil {
		return nil, err
	}
	listener, err := listenOnLoopback(options.ListenAddress)
	if err != nil {
		return nil, err
	}

	guild := discord.EnsureGuild("Practice table")
	channel := guild.EnsureChannel("practice")
	s := &Server{
		discord: discord, guild: guild, channel: channel,
		firstCommand: options.FirstCommand, autoRunCommand: options.AutoRunCommand,
	}
	names := map[string]string{"#" + s.channel.ID: s.channel.Name}
	for i, name := range options.UserNames {
		var permissions int64
		if i == 0 {
			permissions = discordgo.PermissionManageChannels
		}
		member := guild.EnsureMember(name, permissions)
		s.sessions = append(s.sessions, newUserSession(s, i, member))
		names["@"+member.ID] = name
	}
	s.markdown = newMarkdownRenderer(names)

	key := rand.Text()
	s.url = "http://" + listener.Addr().String() + "/" + key + "/"
	baseContext, cancelRequests := context.WithCancel(context.Background())
	s.cancelRequests = cancelRequests
	s.httpServer = &http.Server{
		Handler:           requireAccessKey(key, s.newRouter(static)),
		BaseContext:       func(net.Listener) context.Context { return baseContext },
		ReadHeaderTimeout: 10 * time.Second,
	}
	go func() { _ = s.httpServer.Serve(listener) }() // returns when Close is called
	return s, nil
}

// URL returns the page's address. It contains the access key, which is the only authentication.
func (s *Server) URL() string { return s.url }

// Close stops serving the page. It does not close the fakediscord.Server.
func (s *Server) Close() {
	_ = s.httpServer.Close()
	s.cancelRequests()
}

func (s *Server) newRouter(static fs.FS) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.servePage)
	mux.Handle("GET /", http.FileServerFS(static))
	for _, session := range s.sessions {
		session.registerRoutes(mux)
	}
	return mux
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request) {
	serveTemplate(w, "page", map[string]any{
		"GuildName": s.guild.Name, "ChannelName": s.channel.Name, "BotName": fakediscord.BotName, "Users": s.sessions,
	})
}
