package rest

import (
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A serverClock estimates Discord's time from snowflakes and Date headers. It uses the host's clock only to measure
// durations, so the host's time of day is irrelevant. The estimate is a lower bound.
type serverClock struct {
	mu         sync.Mutex
	serverTime time.Time // Discord's time at sampledAt
	sampledAt  time.Time
}

// estimateAge returns the time since Discord created the snowflake id, or 0 if id is invalid.
func (c *serverClock) estimateAge(id string) time.Duration {
	createdAt, err := discordgo.SnowflakeTimestamp(id)
	if err != nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	age := c.estimateNow().Sub(createdAt)
	if age < 0 {
		c.serverTime, c.sampledAt = createdAt, time.Now()
		return 0
	}
	return age
}

// updateFromResponse corrects the estimate if it contradicts the Date header of the response to a request that was
// sent at sentAt.
func (c *serverClock) updateFromResponse(header http.Header, sentAt time.Time) {
	earliest, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.estimateNow()
	latest := earliest.Add(time.Second + time.Since(sentAt)) // Date is truncated to whole seconds
	if now.Before(earliest) || now.After(latest) {
		c.serverTime, c.sampledAt = earliest, time.Now()
	}
}

// estimateNow returns the zero time before the first sample. The caller must hold mu.
func (c *serverClock) estimateNow() time.Time {
	if c.sampledAt.IsZero() {
		return time.Time{}
	}
	return c.serverTime.Add(time.Since(c.sampledAt))
}
