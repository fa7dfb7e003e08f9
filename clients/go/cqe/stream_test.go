package cqe_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"example.com/cqe/clients/go/cqe"
	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

var unavailable = status.Error(codes.Unavailable, "shutting down")

func TestStreamResendsWhatIsUnanswered(t *testing.T) {
	reset := status.Error(codes.Internal, "stream terminated by RST_STREAM with error code: INTERNAL_ERROR")
	for _, outage := range []error{unavailable, reset} {
		client := connect(t, scripted{stream: echo(2, outage)}.serve(t))
		texts := strings.Split("abcdefg", "")
		var answered []string
		for _, result := range collect(t, client.Stream(t.Context(), slices.Values(texts))) {
			answered = append(answered, result.ID)
		}
		if !slices.Equal(answered, texts) {
			t.Errorf("after %v, got %v, want %v", outage, answered, texts)
		}
	}
}

func TestStreamYieldsWhileItsInputWaits(t *testing.T) {
	answered := make(chan struct{}, 3)
	texts := func(yield func(string) bool) {
		for i := 0; i < 3 && yield("It weighs 5 kg."); i++ {
			<-answered
		}
	}
	count := 0
	for _, err := range connect(t, address).Stream(t.Context(), texts) {
		must(t, err)
		count++
		answered <- struct{}{}
	}
	if count != 3 {
		t.Errorf("got %d results, want 3", count)
	}
}

func TestStreamReadsABoundedWayAhead(t *testing.T) {
	swallow := func(rpc cqev1.QuantityService_ExtractServer) (err error) {
		for err == nil {
			_, err = rpc.Recv()
		}
		return err
	}
	client := connect(t, scripted{stream: swallow}.serve(t))
	for text, limit := range map[string]int64{"a": 256, strings.Repeat("a", 1<<20): 8} {
		ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
		var taken atomic.Int64
		err := lastError(client.Stream(ctx, endless(text, &taken)))
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || taken.Load() > limit {
			t.Errorf("took %d texts and ended with %v, want at most %d and the deadline", taken.Load(), err, limit)
		}
	}
}

func TestLeavingTheLoopEndsTheCallAndItsInput(t *testing.T) {
	callEnded, inputEnded := make(chan struct{}), make(chan struct{})
	stream := func(rpc cqev1.QuantityService_ExtractServer) error {
		defer close(callEnded)
		err := echo(1, nil)(rpc)
		<-rpc.Context().Done()
		return err
	}
	texts := func(yield func(string) bool) {
		defer close(inputEnded)
		endless("a", nil)(yield)
	}
	for range connect(t, scripted{stream: stream}.serve(t)).Stream(t.Context(), texts) {
		break
	}
	for _, ended := range []chan struct{}{callEnded, inputEnded} {
		select {
		case <-ended:
		case <-time.After(patience):
			t.Fatal("the stream is still running")
		}
	}
}

func TestStreamReportsHowItFailed(t *testing.T) {
	for code, last := range map[codes.Code]error{
		codes.Unavailable:       unavailable,
		codes.ResourceExhausted: status.Error(codes.ResourceExhausted, "too many streams"),
		codes.Internal:          nil, // The server ends with OK, and a text is unanswered.
	} {
		client := connect(t, scripted{stream: echo(0, last)}.serve(t), cqe.WithReconnectTimeout(100*time.Millisecond))
		expectCallError(t, lastError(client.Stream(t.Context(), slices.Values([]string{"a"}))), code)
	}
}

func TestInvalidUTF8FailsOnlyItsOwnText(t *testing.T) {
	texts := slices.Values([]string{"It weighs 5 kg.\xff", "It weighs 5 kg."})
	results := collect(t, connect(t, address).Stream(t.Context(), texts))
	failure, ok := errors.AsType[*cqe.TextError](results[0].Err)
	if !ok || failure.Reason != "INVALID_TEXT" || len(results[1].Quantities) != 1 {
		t.Errorf("got %v", results)
	}
}
