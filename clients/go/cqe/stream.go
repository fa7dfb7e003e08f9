package cqe

import (
	"context"
	"errors"
	"io"
	"iter"
	"sync"

	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

// Stream yields one [Result] for each text, in order, as soon as it arrives. An error beside the
// result is a [*CallError], and is the last thing yielded.
//
// Another goroutine ranges over texts, a bounded way ahead, so they may be endless. If the
// connection breaks, the unanswered texts are sent again. Leaving the loop, or cancelling ctx,
// cancels the stream, and the goroutine ends when texts next yields or returns.
func (c *Client) Stream(ctx context.Context, texts iter.Seq[string], options ...Option) iter.Seq2[Result, error] {
	return c.StreamRequests(ctx, asRequests(texts), options...)
}

// StreamRequests is [Client.Stream] for texts with ids or options of their own.
func (c *Client) StreamRequests(ctx context.Context, requests iter.Seq[*Request], options ...Option) iter.Seq2[Result, error] {
	shared := newExtractOptions(options)
	return func(yield func(Result, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		s := &stream{client: c, retries: retries{reconnectTimeout: c.config.reconnectTimeout}}
		go s.read(ctx, requests, shared)
		if err := s.run(ctx, func(result Result) bool { return yield(result, nil) }); err != nil {
			yield(Result{}, err)
		}
	}
}

// stream outlives its connections. One goroutine reads the caller's texts, another sends them, and
// the caller's receives.
type stream struct {
	client  *Client
	backlog backlog
	retries retries
}

func (s *stream) read(ctx context.Context, requests iter.Seq[*Request], shared *cqev1.ExtractOptions) {
	for request := range requests {
		if s.backlog.add(ctx, prepare(request, shared, s.client.config.maxResponseBytes)) != nil {
			return
		}
	}
	s.backlog.endInput()
}

func (s *stream) run(ctx context.Context, yield func(Result) bool) error {
	for {
		if s.backlog.awaitWork(ctx) != nil {
			return contextError(ctx)
		}
		if unanswered, _ := s.backlog.state(); unanswered == 0 {
			return nil
		}
		err := s.exchange(ctx, yield)
		if err == nil {
			return nil
		}
		// An outage with nothing unanswered costs nothing: the next text reconnects.
		if unanswered, _ := s.backlog.state(); unanswered > 0 || !isOutage(err) {
			if err := s.retries.waitAfter(ctx, err); err != nil {
				return err
			}
		}
	}
}

// exchange uses one connection. It returns nil if every text is answered or the caller has left.
func (s *stream) exchange(ctx context.Context, yield func(Result) bool) error {
	ctx, cancel := context.WithCancel(ctx)
	var sender sync.WaitGroup
	defer func() {
		cancel()
		sender.Wait()
		s.backlog.rewind()
	}()
	rpc, err := s.client.stub.Extract(ctx, s.client.config.receiveLimit())
	if err != nil {
		return newCallError(err, nil)
	}
	sender.Go(func() { s.send(ctx, rpc) })
	for {
		response, err := rpc.Recv()
		if errors.Is(err, io.EOF) {
			if unanswered, inputEnded := s.backlog.state(); unanswered > 0 || !inputEnded {
				return outOfStepError()
			}
			return nil
		}
		if err != nil {
			return newCallError(err, rpc.Trailer())
		}
		request, found := s.backlog.retire()
		if !found {
			return outOfStepError()
		}
		s.retries.reset()
		if !yield(request.result(response)) {
			return nil
		}
	}
}

// send drops its errors, since the receiver learns of a failed call from its status.
func (s *stream) send(ctx context.Context, rpc cqev1.QuantityService_ExtractClient) {
	for s.backlog.awaitWork(ctx) == nil {
		request := s.backlog.nextToSend()
		if request == nil {
			_ = rpc.CloseSend()
			return
		}
		if rpc.Send(request) != nil {
			return
		}
	}
}
