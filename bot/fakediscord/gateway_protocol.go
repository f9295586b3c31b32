package fakediscord

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	closeAuthenticationFailed = 4004
	closeInvalidShard         = 4010
)

// inboundFrame is a gateway frame sent by the bot.
type inboundFrame struct {
	Opcode int            `json:"op"`
	Data   jsontext.Value `json:"d"`
}

// handshakePayload is the data of an IDENTIFY or RESUME frame.
type handshakePayload struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int    `json:"seq"`
	Shard     [2]int `json:"shard"` // index and count
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	header := http.Header{}
	s.setDateHeader(header)
	socket, err := new(websocket.Upgrader).Upgrade(w, r, header)
	if err != nil {
		return // Upgrade has written the error response
	}
	conn := &connection{socket: socket}
	socket.SetPongHandler(func(payload string) error {
		pingNumber, _ := strconv.ParseUint(payload, 10, 64) // an unsolicited pong counts as 0
		s.updateState(func() { conn.lastPong = max(conn.lastPong, pingNumber) })
		return nil
	})
	readerDone := make(chan struct{})
	go func() {
		defer close(readerDone)
		s.readFrames(conn)
	}()
	select {
	case <-readerDone:
	case <-s.closed:
	}
	_ = socket.Close()
	<-readerDone
	s.updateState(func() {
		if conn.session != nil {
			conn.session.detachConnection(conn)
		}
	})
}

// readFrames handles frames until a read fails. A synthetic opHello frame represents the new connection.
func (s *Server) readFrames(conn *connection) {
	frame := inboundFrame{Opcode: opHello}
	for {
		if !s.callGatewayInterceptor(conn, frame.Opcode) {
			s.updateState(func() { s.handleFrame(conn, frame) })
		}
		_, encoded, err := conn.socket.ReadMessage()
		if err != nil || json.Unmarshal(encoded, &frame) != nil {
			return
		}
	}
}

func (s *Server) handleFrame(conn *connection, frame inboundFrame) {
	switch frame.Opcode {
	case opHello:
		data := jsonObject{"heartbeat_interval": s.gateway.HeartbeatInterval.Milliseconds()}
		conn.sendFrame(jsonObject{"op": opHello, "d": data})
	case opHeartbeat:
		conn.sendFrame(jsonObject{"op": opHeartbeatAck})
	case opIdentify, opResume:
		handshake := handshakePayload{Shard: [2]int{0, 1}}
		err := json.Unmarshal(frame.Data, &handshake)
		switch {
		case err != nil || strings.TrimPrefix(handshake.Token, "Bot ") != s.token:
			conn.closeWithCode(closeAuthenticationFailed)
		case frame.Opcode == opIdentify:
			s.handleIdentify(conn, handshake.Shard[0], handshake.Shard[1])
		default:
			s.handleResume(conn, handshake.SessionID, handshake.Sequence)
		}
	}
}

func (s *Server) handleIdentify(conn *connection, shardIndex, shardCount int) {
	if shardCount != s.gateway.ShardCount || shardIndex >= shardCount {
		conn.closeWithCode(closeInvalidShard)
		return
	}
	s.gateway.RemainingIdentifies--
	conn.session = &session{id: s.generateID(), conn: conn}
	s.gateway.sessions[shardIndex] = conn.session

	var guilds []*Guild
	unavailableGuilds := []jsonObject{}
	for _, guild := range s.guilds {
		if !guild.botRemoved && s.gateway.computeShard(guild) == shardIndex {
			guilds = append(guilds, guild)
			unavailableGuilds = append(unavailableGuilds, jsonObject{"id": guild.ID, "unavailable": true})
		}
	}
	conn.session.dispatchEvent("READY", jsonObject{
		"v": 10, "user": botUser, "guilds": unavailableGuilds, "application": jsonObject{"id": applicationID},
		"session_id": conn.session.id, "resume_gateway_url": s.formatGatewayURL(),
	})
	for _, guild := range guilds {
		conn.session.dispatchEvent("GUILD_CREATE", guild.toJSON())
	}
}

// handleResume attaches conn to the session sessionID and replays the events after lastSequence,
// including interactions whose tokens have expired.
func (s *Server) handleResume(conn *connection, sessionID string, lastSequence int) {
	for _, session := range s.gateway.sessions {
		if session.id == sessionID && session.resume(conn, lastSequence) {
			conn.session = session
			session.dispatchEvent("RESUMED", jsonObject{})
			return
		}
	}
	conn.sendFrame(jsonObject{"op": opInvalidSession, "d": false})
}
