// Package fakediscord implements a subset of Discord's REST API and gateway on a loopback port.
// A real bot connects to it, and Go code acts as the members of its guilds.
//
// It contains no game logic. A request that breaks one of Discord's documented rules gets
// Discord's error response and is recorded as a violation.
package fakediscord

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Server is a running fake Discord. It and all the values that it returns are safe for concurrent use.
type Server struct {
	url        string
	token      string
	httpServer *http.Server
	closed     chan struct{}
	closeOnce  sync.Once

	clockOffset atomic.Int64 // a time.Duration added to the host's time
	lastID      atomic.Int64 // the latest result of generateID

	mu              sync.Mutex    // guards the fields below and every guild, channel, message and interaction
	changed         chan struct{} // closed and replaced by updateState
	restInterceptor func(http.ResponseWriter, *http.Request) bool
	violations      []string
	gateway         *gateway
	interactionsURL string
	declarations    []discordgo.ApplicationCommand // as registered
	commands        []Command                      // the leaves of declarations
	guilds          map[string]*Guild
	channels        map[string]*Channel
	interactions    map[string]*Interaction // by interaction token
	messagesByNonce map[string]*Message     // Discord scopes nonces by author, not by channel
	files           map[string]File
}

// Start starts a server with no guilds on a free loopback port.
func Start() (*Server, error) {
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start fake Discord server: %w", err)
	}
	s := &Server{
		url:             "http://" + listener.Addr().String(),
		token:           rand.Text(),
		closed:          make(chan struct{}),
		changed:         make(chan struct{}),
		gateway:         newGateway(),
		guilds:          map[string]*Guild{},
		channels:        map[string]*Channel{},
		interactions:    map[string]*Interaction{},
		messagesByNonce: map[string]*Message{},
		files:           map[string]File{},
	}
	s.httpServer = &http.Server{Handler: s.newRouter(s.wrapWithInterceptor), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = s.httpServer.Serve(listener) }() // returns when Close is called
	return s, nil
}

// Close closes all connections and releases the port.
func (s *Server) Close() {
	s.closeOnce.Do(func() {
		close(s.closed)
		_ = s.httpServer.Close()
	})
}

// URL returns the origin that replaces https://discord.com.
func (s *Server) URL() string { return s.url }

// Client returns an HTTP client that sends every request to the server, regardless of the request's host.
func (s *Server) Client() *http.Client {
	return &http.Client{Transport: fixedHostTransport(strings.TrimPrefix(s.url, "http://"))}
}

// fixedHostTransport sends every request to one host:port over plain HTTP.
type fixedHostTransport string

func (host fixedHostTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host = "http", string(host)
	return http.DefaultTransport.RoundTrip(r)
}

// Token returns the only bot token that the server accepts, without the "Bot " prefix.
func (s *Server) Token() string { return s.token }

// Violations returns one description for each time the bot broke one of Discord's rules.
func (s *Server) Violations() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.violations)
}

// WaitUntil evaluates condition immediately and after every state change, until it returns true.
// It returns an error if ctx is done or the server is closed first.
func (s *Server) WaitUntil(ctx context.Context, condition func() bool) error {
	for {
		s.mu.Lock()
		changed := s.changed
		s.mu.Unlock()
		if condition() {
			return nil
		}
		select {
		case <-changed:
		case <-s.closed:
			return net.ErrClosed
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// updateState calls update with s.mu held, then wakes every WaitUntil call.
func (s *Server) updateState(update func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	update()
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *Server) recordViolation(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}
