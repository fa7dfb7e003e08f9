package cqe

import (
	"context"
	"sync"

	"google.golang.org/protobuf/proto"
)

// Enough to keep a server's workers busy. Reading from the caller pauses at either limit.
const (
	maxBacklogRequests = 256
	maxBacklogBytes    = 8 << 20
)

// backlog holds the unanswered requests of a stream, oldest first.
type backlog struct {
	mutex      sync.Mutex
	changed    chan struct{} // Closed, and set to nil, at each change.
	requests   []prepared
	sent       int // How many of requests the present connection has taken.
	bytes      int
	inputEnded bool
}

// add returns when there is room for another request.
func (b *backlog) add(ctx context.Context, p prepared) error {
	b.update(func() {
		b.requests = append(b.requests, p)
		b.bytes += proto.Size(p.request)
	})
	return b.await(ctx, func() bool {
		return len(b.requests) < maxBacklogRequests && b.bytes < maxBacklogBytes
	})
}

func (b *backlog) endInput() {
	b.update(func() { b.inputEnded = true })
}

// awaitWork returns when there is a request to send, or there never will be.
func (b *backlog) awaitWork(ctx context.Context) error {
	return b.await(ctx, func() bool { return b.sent < len(b.requests) || b.inputEnded })
}

// nextToSend returns nil if everything is sent.
func (b *backlog) nextToSend() *Request {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.sent == len(b.requests) {
		return nil
	}
	b.sent++
	return b.requests[b.sent-1].request
}

// retire removes the oldest request that was sent, since responses come in order.
func (b *backlog) retire() (oldest prepared, found bool) {
	b.update(func() {
		if found = b.sent > 0; found {
			oldest, b.requests[0] = b.requests[0], prepared{}
			b.requests, b.sent = b.requests[1:], b.sent-1
			b.bytes -= proto.Size(oldest.request)
		}
	})
	return oldest, found
}

// rewind queues what a broken connection left unanswered, to be sent first on the next.
func (b *backlog) rewind() {
	b.update(func() { b.sent = 0 })
}

func (b *backlog) state() (unanswered int, inputEnded bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return len(b.requests), b.inputEnded
}

func (b *backlog) update(change func()) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	change()
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}

// await is sync.Cond's Wait loop, but for a context. It calls ready with the mutex held.
func (b *backlog) await(ctx context.Context, ready func() bool) error {
	for ctx.Err() == nil {
		b.mutex.Lock()
		if ready() {
			b.mutex.Unlock()
			return nil
		}
		if b.changed == nil {
			b.changed = make(chan struct{})
		}
		changed := b.changed
		b.mutex.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
