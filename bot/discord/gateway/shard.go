package gateway

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"

	"forestdeep/bot/discord"
)

const maxReconnectDelay = 45 * time.Second

// fatalCloseErrors maps the close codes that forbid reconnecting to advice for the operator.
var fatalCloseErrors = map[int]error{
	4004: discord.ErrInvalidToken,
	4010: errors.New("invalid shard: restart the bot to fetch the shard count again"),
	4011: errors.New("more shards are required: restart the bot to fetch the shard count again"),
	4012: errors.New("unsupported gateway version: upgrade forestdeep"),
	4013: errors.New("invalid intents: upgrade forestdeep"),
	4014: errors.New("disallowed intents: check the Bot page of Discord's developer portal"),
}

// nonResumableCloseCodes are the close codes that invalidate the session.
var nonResumableCloseCodes = map[int]bool{4003: true, 4007: true, 4009: true}

// A Shard supervises the session that receives the events of one subset of the bot's guilds.
type Shard struct {
	gateway         *Gateway
	id              int
	identifyLimiter *identifyLimiter
	session         *session // nil if there is none to resume

	online             atomic.Bool
	firstConnected     chan struct{} // closed on the first READY
	firstConnectedOnce sync.Once
}

func newShard(gateway *Gateway, id int, limiter *identifyLimiter) *Shard {
	return &Shard{gateway: gateway, id: id, identifyLimiter: limiter, firstConnected: make(chan struct{})}
}

// IsOnline reports whether the current connection has received READY or RESUMED.
func (s *Shard) IsOnline() bool { return s.online.Load() }

// OwnsGuild reports whether Discord sends the events of guildID to this shard.
func (s *Shard) OwnsGuild(guildID string) bool {
	id, err := strconv.ParseUint(guildID, 10, 64)
	return err == nil && (id>>22)%uint64(len(s.gateway.shards)) == uint64(s.id)
}

// run reconnects with exponential backoff until ctx ends or an error is fatal.
func (s *Shard) run(ctx context.Context) {
	delays := &backoff.ExponentialBackOff{
		InitialInterval:     s.gateway.config.Timing.InitialReconnectDelay,
		MaxInterval:         maxReconnectDelay,
		Multiplier:          2,
		RandomizationFactor: 0.3,
	}
	attempt := func() (struct{}, error) {
		err := s.runConnection(ctx)
		if wasOnline := s.online.Swap(false); wasOnline {
			delays.Reset()
		}
		return struct{}{}, s.handleDisconnect(err)
	}
	_, err := backoff.Retry(ctx, attempt,
		backoff.WithBackOff(delays), backoff.WithMaxElapsedTime(0), backoff.WithNotify(s.logReconnect))
	if ctx.Err() == nil {
		s.gateway.config.OnFatalError(err)
	}
}

// handleDisconnect discards the session unless it is resumable after cause. It marks a fatal cause as permanent.
func (s *Shard) handleDisconnect(cause error) error {
	if errors.Is(cause, discord.ErrInvalidToken) {
		return backoff.Permanent(cause)
	}
	closeCode := 0
	if closeErr, ok := errors.AsType[*websocket.CloseError](cause); ok {
		closeCode = closeErr.Code
	}
	if fatalErr := fatalCloseErrors[closeCode]; fatalErr != nil {
		return backoff.Permanent(fmt.Errorf("%w (gateway close code %d)", fatalErr, closeCode))
	}
	if nonResumableCloseCodes[closeCode] || errors.Is(cause, errInvalidSession) || !s.session.isResumable() {
		s.session = nil
	}
	return cause
}

func (s *Shard) logReconnect(cause error, delay time.Duration) {
	s.gateway.reconnectCounter.Inc()
	s.gateway.config.Log.Warn().Err(cause).Int("shard", s.id).Bool("resuming", s.session != nil).
		Stringer("delay", delay).Msg("gateway disconnected")
}

// runConnection resumes or identifies on a new connection, and returns the error that ends the connection.
func (s *Shard) runConnection(ctx context.Context) error {
	connect := s.identify
	if s.session != nil {
		connect = s.session.resume
	}
	adapter, err := connect(ctx)
	if err != nil {
		return err
	}
	return adapter.waitForClose()
}

func (s *Shard) identify(ctx context.Context) (*websocketAdapter, error) {
	if err := s.identifyLimiter.acquire(ctx); err != nil {
		return nil, err
	}
	defer s.identifyLimiter.release()
	gatewayURL, err := s.gateway.waitForSessionStart(ctx)
	if err != nil {
		return nil, err
	}
	s.session = newSession(s.gateway.config, s.id, len(s.gateway.shards), s.handleEvent)
	return s.session.connect(ctx, gatewayURL)
}

// handleEvent must not block: it runs on the session's goroutine, and during Open under the session's lock.
func (s *Shard) handleEvent(event *discordgo.Event) {
	if isSessionEstablished(event) {
		s.online.Store(true)
		s.firstConnectedOnce.Do(func() { close(s.firstConnected) })
		s.gateway.config.Log.Info().Int("shard", s.id).Str("event", event.Type).Msg("gateway connected")
	}
	s.gateway.config.OnEvent(s, event)
}
