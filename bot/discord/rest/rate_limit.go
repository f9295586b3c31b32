package rest

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The sum of these is below Discord's global limit of 50 requests per second.
const (
	requestsPerSecond = 40
	requestBurst      = 5
)

// globalRoute is the key of a rate limit that applies to all routes.
const globalRoute = ""

var errRateLimited = errors.New("rate limit resets after the retry deadline")

// A rateLimiter keeps the requests that use the bot token within Discord's global and per-route rate limits.
type rateLimiter struct {
	tokenBucket *rate.Limiter

	mu         sync.Mutex
	resetTimes map[string]time.Time // by exhausted route
}

// newRateLimiter returns a rateLimiter whose global limit is requestRate per second, or the default if that is 0.
func newRateLimiter(requestRate rate.Limit) *rateLimiter {
	return &rateLimiter{
		tokenBucket: rate.NewLimiter(cmp.Or(requestRate, requestsPerSecond), requestBurst),
		resetTimes:  map[string]time.Time{},
	}
}

// wait blocks until a request to route is allowed. It returns errRateLimited immediately if that is after deadline.
func (l *rateLimiter) wait(ctx context.Context, route string, deadline time.Time) error {
	for {
		resetTime := l.getResetTime(route)
		if resetTime.After(deadline) {
			return errRateLimited
		}
		select {
		case <-time.After(time.Until(resetTime)):
		case <-ctx.Done():
			return ctx.Err()
		}
		// The token is taken after the reset, so that the blocked requests are not all sent at the same time.
		if err := l.tokenBucket.Wait(ctx); err != nil {
			return err
		}
		if l.getResetTime(route).Before(time.Now()) {
			return nil
		}
	}
}

// waitForSpareCapacity blocks until no other request is waiting for the global limit, and half its burst is unused.
func (l *rateLimiter) waitForSpareCapacity(ctx context.Context) error {
	for l.tokenBucket.Tokens() < requestBurst/2+1 {
		select {
		case <-time.After(time.Second / requestsPerSecond):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (l *rateLimiter) getResetTime(route string) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.resetTimes[globalRoute].After(l.resetTimes[route]) {
		return l.resetTimes[globalRoute]
	}
	return l.resetTimes[route]
}

// updateFromResponse records the rate limits that the header and error of a response from route report.
func (l *rateLimiter) updateFromResponse(route string, header http.Header, apiErr *apiError) {
	if header.Get("X-RateLimit-Remaining") == "0" {
		l.blockRoute(route, convertSeconds(parseFloatHeader(header, "X-RateLimit-Reset-After")))
	}
	if apiErr.Global {
		route = globalRoute
	}
	if apiErr.status == http.StatusTooManyRequests {
		l.blockRoute(route, convertSeconds(apiErr.RetryAfter))
	}
}

func (l *rateLimiter) blockRoute(route string, duration time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(l.resetTimes, func(_ string, resetTime time.Time) bool { return resetTime.Before(now) })
	if resetTime := now.Add(duration); resetTime.After(l.resetTimes[route]) {
		l.resetTimes[route] = resetTime
	}
}

// parseFloatHeader returns 0 if the header is missing or is not a number.
func parseFloatHeader(header http.Header, name string) float64 {
	value, _ := strconv.ParseFloat(header.Get(name), 64)
	return value
}

func convertSeconds(seconds float64) time.Duration {
	return time.Duration(seconds * float64(time.Second))
}
