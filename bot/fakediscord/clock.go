package fakediscord

import (
	"net/http"
	"time"
)

// Now returns the server's time, which determines snowflakes, Date headers and token expiry.
func (s *Server) Now() time.Time { return time.Now().Add(time.Duration(s.clockOffset.Load())) }

// SetClockOffset sets the server's time to the host's time plus offset.
// To the bot, the host's clock then appears to be wrong by -offset.
func (s *Server) SetClockOffset(offset time.Duration) {
	s.clockOffset.Store(int64(offset))
	s.lastID.Store(0)
}

func (s *Server) setDateHeader(header http.Header) {
	header.Set("Date", s.Now().UTC().Format(http.TimeFormat))
}
