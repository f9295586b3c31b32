package fakediscord

import (
	"maps"
	"slices"
	"time"
)

// PruneBefore deletes the interactions and messages created before cutoff, to bound memory use in a long run.
func (s *Server) PruneBefore(cutoff time.Time) {
	s.updateState(func() {
		maps.DeleteFunc(s.interactions, func(_ string, i *Interaction) bool { return i.createdAt.Before(cutoff) })
		maps.DeleteFunc(s.messagesByNonce, func(_ string, m *Message) bool { return m.CreatedAt.Before(cutoff) })
		for _, channel := range s.channels {
			channel.messages = slices.DeleteFunc(channel.messages, func(m *Message) bool { return m.CreatedAt.Before(cutoff) })
		}
	})
}
