package rules

import "strings"

// An Audience is the set of users who may see an event. The GM may see every event.
type Audience string

// The audiences other than a single player.
const (
	Everyone Audience = ""
	GM       Audience = "gm"
)

// NewPlayerAudience returns the audience that consists of the user with id.
func NewPlayerAudience(id string) Audience { return Audience("@" + id) }

// PlayerID returns the user ID of an audience that is a single player.
func (a Audience) PlayerID() (id string, ok bool) {
	id, ok = strings.CutPrefix(string(a), "@")
	return id, ok && id != ""
}
