package outbox

import (
	"context"
	"strconv"
	"strings"
	"unicode"

	"forestdeep/bot/discord"
	"forestdeep/rules"
	"forestdeep/store"
)

// acknowledgeDelivered acknowledges the records whose replies are in the channel's history, and returns the others.
// Such records remain if the process is killed before their acknowledgement is committed.
func (w *worker) acknowledgeDelivered(ctx context.Context, records []store.OutboxRecord) []store.OutboxRecord {
	oldestID := findOldestInteractionID(records)
	if oldestID == "" {
		return records
	}
	responses, err := w.poster.ListResponses(ctx, w.campaignChannelID, oldestID)
	if err != nil {
		w.dispatcher.log.Warn().Err(err).Str("channel", w.campaignChannelID).Msg("reading the channel history failed")
		return records
	}
	var delivered, undelivered []store.OutboxRecord
	for _, record := range records {
		entries, err := w.dispatcher.store.ListEntries(w.campaignChannelID, record.Span)
		if err == nil && containsPublicLines(responses[string(record.ActionID)], entries) {
			delivered = append(delivered, record)
		} else {
			undelivered = append(undelivered, record)
		}
	}
	if len(delivered) > 0 {
		w.dispatcher.Announcer.DiscardCards(w.campaignChannelID) // their replies' message IDs were not saved
	}
	w.dispatcher.Acknowledge(delivered)
	return undelivered
}

// findOldestInteractionID returns the oldest action ID that is a snowflake, or "". A scheduled dawn's ID is not one.
func findOldestInteractionID(records []store.OutboxRecord) (oldestID string) {
	for _, record := range records {
		id := string(record.ActionID)
		if _, err := strconv.ParseUint(id, 10, 64); err == nil && !discord.IsOlderID(oldestID, id) {
			oldestID = id
		}
	}
	return oldestID
}

// containsPublicLines reports whether responses contain every public line of entries, ignoring markup.
// A reply can be interrupted between its messages, so the existence of one does not suffice.
func containsPublicLines(responses []discord.Text, entries []store.Entry) bool {
	announced := keepAlphanumeric(string(discord.Join("", responses...)))
	for _, entry := range entries {
		for _, line := range entry.Lines {
			if entry.Audience == rules.Everyone && !strings.Contains(announced, keepAlphanumeric(line.String())) {
				return false
			}
		}
	}
	return len(responses) > 0
}

func keepAlphanumeric(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}
