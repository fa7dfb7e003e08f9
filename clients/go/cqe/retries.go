package cqe

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const (
	firstDelay   = 50 * time.Millisecond
	longestDelay = time.Second
)

// retries is the back-off of one call or stream.
type retries struct {
	reconnectTimeout time.Duration
	giveUpAt         time.Time // Zero outside an outage.
	delay            time.Duration
}

// reset ends an outage, so that the next one gets the whole of reconnectTimeout.
func (r *retries) reset() {
	r.giveUpAt = time.Time{}
}

// waitAfter returns nil when it is time for the next try, or the error to report if there is none.
func (r *retries) waitAfter(ctx context.Context, err error) error {
	if r.giveUpAt.IsZero() {
		r.giveUpAt, r.delay = time.Now().Add(r.reconnectTimeout), firstDelay
	}
	timeLeft := time.Until(r.giveUpAt)
	if !isOutage(err) || timeLeft <= 0 {
		return err
	}
	jittered := r.delay/2 + rand.N(r.delay/2)
	r.delay = min(2*r.delay, longestDelay)
	select {
	case <-time.After(min(jittered, timeLeft)):
		return nil
	case <-ctx.Done():
		return contextError(ctx)
	}
}

// isOutage counts a reset too, which is all that a proxy can send when its server dies.
func isOutage(err error) bool {
	failure := status.Convert(err)
	isReset := failure.Code() == codes.Internal && strings.Contains(failure.Message(), "RST_STREAM")
	return failure.Code() == codes.Unavailable || isReset
}
