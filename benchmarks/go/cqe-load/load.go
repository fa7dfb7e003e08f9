package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"example.com/cqe/clients/go/cqe"
)

// load is one run. Stream s sends the texts numbered s, s+streams, s+2·streams and so on.
type load struct {
	settings
	texts []string
	start time.Time
	sent  atomic.Int64
}

// tally is what one stream received.
type tally struct {
	latencies  []time.Duration
	quantities int
	failures   map[string]int
	lastAnswer time.Duration
	ending     error // Why the stream ended early, if it did.
}

func measure(ctx context.Context, s settings) (report, error) {
	texts, err := readTexts(s.file)
	if err != nil {
		return report{}, err
	}
	clients := make([]*cqe.Client, s.streams)
	alarms := make([]alarm, s.streams)
	for i := range s.streams {
		if clients[i], err = connect(ctx, s); err != nil {
			return report{}, fmt.Errorf("cannot use %s: %w", s.target, err)
		}
		defer clients[i].Close()
		if alarms[i], err = newAlarm(); err != nil {
			return report{}, err
		}
		defer alarms[i].close()
	}

	l := &load{settings: s, texts: texts, start: time.Now()}
	ctx, cancel := context.WithTimeout(ctx, s.duration+s.timeout)
	defer cancel()
	tallies := make([]tally, s.streams)
	var streams sync.WaitGroup
	for i := range s.streams {
		streams.Go(func() { tallies[i] = l.runStream(ctx, clients[i], alarms[i], i) })
	}
	streams.Wait()
	return summarise(tallies, l.expected()), nil
}

// connect keeps the handshake out of the figures. The client never retries, so an outage shows.
func connect(ctx context.Context, s settings) (*cqe.Client, error) {
	options := []cqe.ClientOption{cqe.WithReconnectTimeout(0), cqe.WithTimeout(s.timeout)}
	if s.tls != nil {
		options = append(options, cqe.WithTLS(s.tls))
	}
	client, err := cqe.New(s.target, options...)
	if err != nil {
		return nil, err
	}
	if _, err := client.Info(ctx); err != nil {
		return nil, errors.Join(err, client.Close())
	}
	return client, nil
}

// expected counts the texts that should have been answered. At a fixed rate that is all that were
// due, even those that a stalled server kept from being sent.
func (l *load) expected() int {
	if l.rate == 0 {
		return int(l.sent.Load())
	}
	return min(l.count, int(math.Ceil(l.rate*l.duration.Seconds())))
}

func (l *load) runStream(ctx context.Context, client *cqe.Client, alarm alarm, first int) tally {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	window := make(chan struct{}, l.window)
	requests := l.asAnswered(ctx, window, first)
	if l.rate > 0 {
		requests = l.onSchedule(alarm, first)
	}

	t := tally{failures: map[string]int{}}
	for result, err := range client.StreamRequests(ctx, requests) {
		if err != nil {
			t.ending = err
			break
		}
		t.lastAnswer = time.Since(l.start)
		if l.rate == 0 {
			<-window
		}
		if failure, failed := errors.AsType[*cqe.TextError](result.Err); failed {
			t.failures[failure.Reason]++
			continue
		}
		due, err := strconv.ParseInt(result.ID, 10, 64)
		if err != nil {
			t.ending = errors.New("the server did not echo a request's id")
			break
		}
		t.latencies = append(t.latencies, t.lastAnswer-time.Duration(due))
		t.quantities += len(result.Quantities)
	}
	return t
}

// onSchedule dates each text by when it was due, not by when it left. A server that stalls is thus
// charged for every text that it held up, and there is no coordinated omission.
func (l *load) onSchedule(alarm alarm, first int) iter.Seq[*cqe.Request] {
	return func(yield func(*cqe.Request) bool) {
		for number := first; number < l.expected(); number += l.streams {
			due := time.Duration(float64(number) / l.rate * float64(time.Second))
			alarm.sleep(due - time.Since(l.start))
			if !yield(l.request(number, due)) {
				return
			}
		}
	}
}

// asAnswered sends a text whenever the window has room, and at least one however short the run.
func (l *load) asAnswered(ctx context.Context, window chan<- struct{}, first int) iter.Seq[*cqe.Request] {
	return func(yield func(*cqe.Request) bool) {
		for number := first; number < l.count; number += l.streams {
			select {
			case window <- struct{}{}:
			case <-ctx.Done():
				return
			}
			now := time.Since(l.start)
			if now >= l.duration && number > first {
				return
			}
			l.sent.Add(1)
			if !yield(l.request(number, now)) {
				return
			}
		}
	}
}

// request carries its due time as its id, which the response echoes.
func (l *load) request(number int, due time.Duration) *cqe.Request {
	return &cqe.Request{Id: strconv.FormatInt(int64(due), 10), Text: l.texts[number%len(l.texts)]}
}
