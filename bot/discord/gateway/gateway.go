// Package gateway keeps a discordgo session connected for each shard. The sessions implement the gateway protocol
// and dispatch its events; this package decides when to resume, when to identify and when to stop.
package gateway

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/rs/zerolog"
)

// Timing holds the gateway's intervals and timeouts.
type Timing struct {
	IdentifyInterval      time.Duration // between two IDENTIFYs of one max_concurrency bucket
	OpenTimeout           time.Duration // from dialing to the first heartbeat ACK
	InitialReconnectDelay time.Duration
}

// defaultTiming adds a margin to Discord's limit of one IDENTIFY per 5 seconds.
var defaultTiming = Timing{
	IdentifyInterval:      5250 * time.Millisecond,
	OpenTimeout:           20 * time.Second,
	InitialReconnectDelay: 400 * time.Millisecond,
}

// Config configures a Gateway.
type Config struct {
	Token   string
	Timing  Timing                // the zero value selects the defaults
	Metrics prometheus.Registerer // may be nil
	Log     zerolog.Logger

	// FetchInfo calls GET /gateway/bot.
	FetchInfo func(context.Context) (discordgo.GatewayBotResponse, error)
	// OnEvent is called for each event of shard, in order. It must not block: it runs on the session's goroutine.
	OnEvent func(shard *Shard, event *discordgo.Event)
	// OnFatalError is called when Discord forbids a shard to reconnect.
	OnFatalError func(error)
}

// A Gateway is the set of a bot's shards.
type Gateway struct {
	config           Config
	reconnectCounter prometheus.Counter
	shards           []*Shard
	shardGoroutines  sync.WaitGroup
}

// New returns a Gateway that is not yet connected.
func New(config Config) *Gateway {
	config.Timing = cmp.Or(config.Timing, defaultTiming)
	return &Gateway{
		config: config,
		reconnectCounter: promauto.With(config.Metrics).NewCounter(prometheus.CounterOpts{
			Name: "forestdeep_gateway_reconnects_total",
			Help: "Gateway connections that were lost or could not be established.",
		}),
	}
}

// Open starts the shards that info recommends, and returns when each has connected once or openCtx ends.
// The shards run until runCtx ends.
func (g *Gateway) Open(openCtx, runCtx context.Context, info discordgo.GatewayBotResponse) error {
	limiters := make([]*identifyLimiter, max(info.SessionStartLimit.MaxConcurrency, 1))
	for i := range limiters {
		limiters[i] = newIdentifyLimiter(g.config.Timing.IdentifyInterval)
	}
	for id := range max(info.Shards, 1) {
		g.shards = append(g.shards, newShard(g, id, limiters[id%len(limiters)]))
	}
	for batch := range slices.Chunk(g.shards, len(limiters)) { // Discord requires the batches to start in order
		for _, shard := range batch {
			g.shardGoroutines.Go(func() { shard.run(runCtx) })
		}
		for _, shard := range batch {
			select {
			case <-shard.firstConnected:
			case <-openCtx.Done():
				return context.Cause(openCtx)
			}
		}
	}
	return nil
}

// CheckHealth returns an error if a shard is offline.
func (g *Gateway) CheckHealth() error {
	for _, shard := range g.shards {
		if !shard.IsOnline() {
			return fmt.Errorf("gateway shard %d is offline", shard.id)
		}
	}
	return nil
}

// Wait blocks until every shard has stopped.
func (g *Gateway) Wait() { g.shardGoroutines.Wait() }
