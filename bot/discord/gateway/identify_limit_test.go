package gateway

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestIdentifyLimiter_BlocksUntilIntervalElapses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const interval = 5 * time.Second
		limiter := newIdentifyLimiter(interval)
		if err := limiter.acquire(t.Context()); err != nil {
			t.Fatalf("first acquire: got %v, expected nil", err)
		}
		limiter.release()
		ctx, cancel := context.WithTimeout(t.Context(), interval/2)
		defer cancel()
		if limiter.acquire(ctx) == nil {
			t.Error("second acquire within the interval: got nil, expected a timeout")
		}
	})
}
