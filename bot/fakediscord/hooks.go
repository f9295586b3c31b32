package fakediscord

import (
	"net/http"

	"github.com/go-json-experiment/json/jsontext"
)

// InterceptREST calls interceptor before every REST request. It may delay the request, or write
// a response and return true to replace the server's handling. A nil interceptor removes it.
func (s *Server) InterceptREST(interceptor func(w http.ResponseWriter, r *http.Request) (handled bool)) {
	s.updateState(func() { s.restInterceptor = interceptor })
}

// NewDirectHandler returns a handler that serves requests without calling the REST interceptor.
func (s *Server) NewDirectHandler() http.Handler {
	return s.newRouter(func(next http.Handler) http.Handler { return next })
}

func (s *Server) wrapWithInterceptor(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		interceptor := s.restInterceptor
		s.mu.Unlock()
		s.setDateHeader(w.Header()) // for a response that the interceptor writes
		if interceptor == nil || !interceptor(w, r) {
			next.ServeHTTP(w, r)
		}
	})
}

// InterceptGateway calls interceptor with the opcode of each frame that a bot sends, and with opcode 10
// when a bot connects. A non-empty response is sent as a frame, and handled suppresses the server's
// own handling. A nil interceptor removes it.
func (s *Server) InterceptGateway(interceptor func(opcode int) (response string, handled bool)) {
	s.updateState(func() { s.gateway.interceptor = interceptor })
}

func (s *Server) callGatewayInterceptor(conn *connection, opcode int) (handled bool) {
	s.mu.Lock()
	interceptor := s.gateway.interceptor
	s.mu.Unlock()
	if interceptor == nil {
		return false
	}
	response, handled := interceptor(opcode)
	if response != "" {
		conn.sendFrame(jsontext.Value(response))
	}
	return handled
}

// DisconnectGateway closes the bot's connections with closeCode, or without a close frame if closeCode is 0.
// The sessions remain resumable.
func (s *Server) DisconnectGateway(closeCode int) {
	s.updateState(func() {
		for _, conn := range s.gateway.listConnections() {
			conn.closeWithCode(closeCode)
			conn.session.detachConnection(conn)
		}
	})
}

// StallGateway withholds the events of every session until the bot resumes it, for example after
// DisconnectGateway. Interactions are still accepted: they time out, and RESUME replays them.
func (s *Server) StallGateway() {
	s.updateState(func() {
		for _, session := range s.gateway.sessions {
			session.stall()
		}
	})
}

// BroadcastFrame sends frame, which is JSON such as {"op": 7}, to every shard.
func (s *Server) BroadcastFrame(frame string) {
	s.updateState(func() {
		for _, conn := range s.gateway.listConnections() {
			conn.sendFrame(jsontext.Value(frame))
		}
	})
}
