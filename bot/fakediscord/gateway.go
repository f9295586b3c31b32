package fakediscord

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// GatewayConfig holds the values that GET /gateway/bot and HELLO report.
type GatewayConfig struct {
	ShardCount, MaxConcurrency int
	RemainingIdentifies        int // decremented by each IDENTIFY
	ResetAfter                 time.Duration
	HeartbeatInterval          time.Duration
}

type gateway struct {
	GatewayConfig
	sessions    map[int]*session // by shard; IDENTIFY replaces the shard's session
	pingCount   atomic.Uint64
	interceptor func(opcode int) (response string, handled bool)
}

func newGateway() *gateway {
	config := GatewayConfig{
		ShardCount: 1, MaxConcurrency: 1, RemainingIdentifies: 1000,
		ResetAfter: 24 * time.Hour, HeartbeatInterval: 41250 * time.Millisecond,
	}
	return &gateway{GatewayConfig: config, sessions: map[int]*session{}}
}

// ConfigureGateway calls update to modify the configuration for later requests and connections.
func (s *Server) ConfigureGateway(update func(*GatewayConfig)) {
	s.updateState(func() { update(&s.gateway.GatewayConfig) })
}

func (g *gateway) computeShard(guild *Guild) int {
	return int((parseID(guild.ID) >> timestampShift) % uint64(g.ShardCount))
}

// findSession returns the session of the shard of guild, or nil.
func (g *gateway) findSession(guild *Guild) *session { return g.sessions[g.computeShard(guild)] }

func (g *gateway) listConnections() []*connection {
	var connections []*connection
	for _, session := range g.sessions {
		if conn := session.getConnection(); conn != nil {
			connections = append(connections, conn)
		}
	}
	return connections
}

// WaitForBot blocks until commands are registered and every shard has a live connection.
func (s *Server) WaitForBot(ctx context.Context) error {
	// The connection of a bot that just stopped may still be registered, so each must echo a ping.
	pingNumber := s.gateway.pingCount.Add(1)
	pinged := map[*connection]bool{}
	err := s.WaitUntil(ctx, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		liveCount := 0
		for _, conn := range s.gateway.listConnections() {
			if !pinged[conn] {
				pinged[conn] = true
				conn.sendControlFrame(websocket.PingMessage, strconv.AppendUint(nil, pingNumber, 10))
			} else if conn.lastPong >= pingNumber {
				liveCount++
			}
		}
		return liveCount == s.gateway.ShardCount && s.commands != nil
	})
	if err != nil {
		return fmt.Errorf("wait for bot connection: %w", err)
	}
	return nil
}

func (s *Server) formatGatewayURL() string {
	return "ws" + strings.TrimPrefix(s.url, "http") + "/gateway"
}

// handleGetGateway serves GET /gateway and GET /gateway/bot.
func (s *Server) handleGetGateway(*request) (any, *apiError) {
	config := s.gateway.GatewayConfig
	limit := jsonObject{
		"total": 1000, "remaining": config.RemainingIdentifies,
		"reset_after": config.ResetAfter.Milliseconds(), "max_concurrency": config.MaxConcurrency,
	}
	return jsonObject{"url": s.formatGatewayURL(), "shards": config.ShardCount, "session_start_limit": limit}, nil
}
