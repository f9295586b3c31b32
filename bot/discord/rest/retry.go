package rest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

const (
	initialRetryDelay = 40 * time.Millisecond
	maxRetryDelay     = 5 * time.Second
	// uploadTimeoutPerByte extends a request's timeout so that its body can be sent at 400 kbit/s.
	uploadTimeoutPerByte = 20 * time.Microsecond
)

// errUnknownOutcome marks a failed request of which an attempt may still have taken effect.
var errUnknownOutcome = errors.New("the request may have taken effect")

// A retryPolicy determines how one class of requests is authenticated and retried.
type retryPolicy struct {
	usesBotToken bool // such requests count towards the bot's rate limits
	maxAttempts  uint
	maxElapsed   time.Duration // no attempt starts later than this
	timeout      time.Duration // replaces Config.RequestTimeout, if set
}

var (
	// The timeout exceeds the interaction deadline, so it never aborts a callback that could still be accepted.
	callbackPolicy = retryPolicy{maxAttempts: 8, maxElapsed: discordgo.InteractionDeadline, timeout: 4 * time.Second}
	webhookPolicy  = retryPolicy{maxAttempts: 9, maxElapsed: 2 * time.Minute}
	// Command registration must not delay start-up for long.
	registrationPolicy = retryPolicy{usesBotToken: true, maxAttempts: 5, maxElapsed: 10 * time.Second}
	// All attempts of a post end before Discord's nonce cache expires.
	postPolicy         = retryPolicy{usesBotToken: true, maxAttempts: 5, maxElapsed: 30 * time.Second}
	optionalEditPolicy = retryPolicy{usesBotToken: true, maxAttempts: 3, maxElapsed: 5 * time.Second}
	queryPolicy        = retryPolicy{usesBotToken: true, maxAttempts: 9, maxElapsed: 2 * time.Minute}
)

// send makes the request r and returns the response body. It retries after a 429, a 5xx, a connection reset or a
// timeout, and doubles the timeout each time that it expires.
func (c *Client) send(ctx context.Context, r request) ([]byte, error) {
	body, err := r.encodeBody()
	if err != nil {
		return nil, err
	}
	timeout := cmp.Or(r.policy.timeout, c.config.RequestTimeout) + time.Duration(len(body.content))*uploadTimeoutPerByte
	deadline := time.Now().Add(r.policy.maxElapsed)
	outcomeUnknown := false
	wasApplied := func() bool { return outcomeUnknown && r.wasApplied != nil && r.wasApplied() }

	attempt := func() ([]byte, error) {
		if wasApplied() {
			return nil, nil
		}
		if r.policy.usesBotToken {
			if err := c.rateLimiter.wait(ctx, r.route(), deadline); err != nil {
				return nil, backoff.Permanent(err)
			}
		}
		response, err := c.sendOnce(ctx, r, body, timeout)
		if err == nil {
			return response, nil
		}
		outcomeUnknown = outcomeUnknown || extractAPIError(err).isOutcomeUnknown()
		if errors.Is(err, context.DeadlineExceeded) {
			timeout *= 2
		}
		return nil, classifyForRetry(err)
	}
	response, err := backoff.Retry(ctx, attempt, r.policy.buildOptions()...)
	switch {
	case err == nil || wasApplied():
		return response, nil
	case outcomeUnknown:
		return nil, fmt.Errorf("%w; %w", err, errUnknownOutcome)
	}
	return nil, err
}

func (p retryPolicy) buildOptions() []backoff.RetryOption {
	return []backoff.RetryOption{
		backoff.WithMaxTries(p.maxAttempts),
		backoff.WithMaxElapsedTime(p.maxElapsed),
		backoff.WithBackOff(&backoff.ExponentialBackOff{
			InitialInterval: initialRetryDelay, MaxInterval: maxRetryDelay, Multiplier: 2, RandomizationFactor: 0.3,
		}),
	}
}

// classifyForRetry wraps err to tell backoff.Retry to stop, or to wait for the delay that Discord specified.
func classifyForRetry(err error) error {
	switch apiErr := extractAPIError(err); {
	case apiErr.isPermanent():
		return backoff.Permanent(err)
	case apiErr.RetryAfter > 0:
		return fmt.Errorf("%w (%w)", err, &backoff.RetryAfterError{Duration: convertSeconds(apiErr.RetryAfter)})
	}
	return err
}
