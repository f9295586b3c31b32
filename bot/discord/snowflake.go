package discord

// IsOlderID reports whether the snowflake id was created before otherID. It returns false if id is empty.
func IsOlderID(id, otherID string) bool {
	if len(id) != len(otherID) {
		return id != "" && len(id) < len(otherID)
	}
	return id < otherID
}
