package rest

import (
	"errors"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestRateLimiter_StaysBelowGlobalLimitAfterGlobal429(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const requestCount = 200
		limiter, start := newRateLimiter(0), time.Now()
		requestTimes := make(chan time.Time, requestCount)
		var requests sync.WaitGroup
		for range requestCount {
			requests.Go(func() {
				if limiter.wait(t.Context(), "a", start.Add(time.Hour)) == nil {
					requestTimes <- time.Now()
				}
			})
		}
		time.Sleep(1010 * time.Millisecond)
		limiter.updateFromResponse("b", nil, &apiError{status: 429, RetryAfter: 3, Global: true})
		requests.Wait()

		offsets := make([]time.Duration, requestCount)
		for i := range offsets {
			offsets[i] = (<-requestTimes).Sub(start)
			isDuringBlock := offsets[i] > time.Second && offsets[i] < 4*time.Second
			exceedsLimit := i >= 49 && offsets[i]-offsets[i-49] <= time.Second
			if isDuringBlock || exceedsLimit {
				t.Fatalf("got requests at %v, expected none from 1s to 4s and under 50 per second", offsets[:i+1])
			}
		}
	})
}

func TestRateLimiter_BlocksOnlyExhaustedRoute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter, deadline := newRateLimiter(0), time.Now().Add(time.Second)
		header := http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"2.5"}}
		limiter.updateFromResponse("a", header, &apiError{})
		if err := limiter.wait(t.Context(), "a", deadline); !errors.Is(err, errRateLimited) {
			t.Errorf("exhausted route: got %v, expected %v", err, errRateLimited)
		}
		if err := limiter.wait(t.Context(), "b", deadline); err != nil {
			t.Errorf("other route: got %v, expected nil", err)
		}
	})
}
