package fakediscord

import "sync"

// maxReplayEvents is the number of recent events that a session retains for RESUME.
const maxReplayEvents = 1000

// session is the state of one shard from IDENTIFY onward. It outlives its connections.
type session struct {
	id string

	mu       sync.Mutex // when both are held, Server.mu is locked first
	conn     *connection
	stalled  bool         // events are retained but not written to conn
	sequence int          // of the latest event
	events   []jsonObject // the latest dispatch frames, oldest first
}

// dispatchEvent retains an event for replay, and sends it if the bot is reachable.
// It returns the connection that it was sent on, or nil.
func (s *session) dispatchEvent(eventType string, data jsonObject) *connection {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sequence++
	frame := jsonObject{"op": opDispatch, "t": eventType, "s": s.sequence, "d": data}
	s.events = append(s.events[max(len(s.events)+1-maxReplayEvents, 0):], frame)
	if s.conn == nil || s.stalled {
		return nil
	}
	s.conn.sendFrame(frame)
	return s.conn
}

// resume attaches conn and replays the events after lastSequence.
// It returns false and does nothing if any of those events is no longer retained.
func (s *session) resume(conn *connection, lastSequence int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	missedCount := s.sequence - lastSequence
	if missedCount < 0 || missedCount > len(s.events) {
		return false
	}
	s.conn, s.stalled = conn, false
	for _, frame := range s.events[len(s.events)-missedCount:] {
		conn.sendFrame(frame)
	}
	return true
}

// getConnection returns the session's connection, or nil while the bot is disconnected.
func (s *session) getConnection() *connection {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.conn
}

// detachConnection marks the bot as disconnected, unless a connection other than conn has resumed the session.
func (s *session) detachConnection(conn *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.conn == conn {
		s.conn = nil
	}
}

func (s *session) stall() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stalled = true
}
