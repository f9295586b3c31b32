package gateway

import (
	"context"
	"time"
)

// ReservedSessionStarts is the number of daily session starts that are never used,
// because Discord resets the token of a bot that exhausts them.
const ReservedSessionStarts = 10

// An identifyLimiter serializes IDENTIFY for the shards of one max_concurrency bucket.
type identifyLimiter struct {
	interval     time.Duration
	lastIdentify chan time.Time // holds the time of the last IDENTIFY while the limiter is unlocked
}

func newIdentifyLimiter(interval time.Duration) *identifyLimiter {
	l := &identifyLimiter{interval: interval, lastIdentify: make(chan time.Time, 1)}
	l.lastIdentify <- time.Time{}
	return l
}

// acquire locks the limiter and waits until interval has elapsed since the last release.
// If it returns nil, the caller must call release.
func (l *identifyLimiter) acquire(ctx context.Context) error {
	select {
	case last := <-l.lastIdentify:
		return sleepContext(ctx, time.Until(last.Add(l.interval)))
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l *identifyLimiter) release() { l.lastIdentify <- time.Now() }

// waitForSessionStart returns the gateway URL once the session start limit allows an IDENTIFY. When half of the limit
// is used, it spreads the remainder over the time until the reset. Discord keeps the count, so this also holds
// across restarts.
func (g *Gateway) waitForSessionStart(ctx context.Context) (gatewayURL string, err error) {
	for {
		info, err := g.config.FetchInfo(ctx)
		if err != nil {
			return "", err
		}
		limit := info.SessionStartLimit
		if limit.Remaining > limit.Total/2 {
			return info.URL, nil
		}
		usableCount := limit.Remaining - ReservedSessionStarts
		delay := time.Duration(limit.ResetAfter/max(usableCount, 1)) * time.Millisecond
		delay = max(delay, g.config.Timing.IdentifyInterval)
		g.config.Log.Warn().Int("remaining", limit.Remaining).Int("total", limit.Total).Stringer("delay", delay).
			Msg("session start limit at least half used; delaying IDENTIFY")
		if err := sleepContext(ctx, delay); err != nil {
			return "", err
		}
		if usableCount > 0 {
			return info.URL, nil
		}
	}
}

func sleepContext(ctx context.Context, duration time.Duration) error {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
	return ctx.Err()
}
