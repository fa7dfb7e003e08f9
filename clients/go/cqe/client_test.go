package cqe_test

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	"example.com/cqe/clients/go/cqe"
	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

func answerWithID(id string) scripted {
	return scripted{batch: func(context.Context, *cqe.Request) (*cqev1.ExtractResponse, error) {
		return &cqev1.ExtractResponse{Id: id}, nil
	}}
}

func TestOptionsReachTheServer(t *testing.T) {
	received := make(chan *cqev1.ExtractOptions, 1)
	server := scripted{batch: func(_ context.Context, request *cqe.Request) (*cqev1.ExtractResponse, error) {
		received <- request.Options
		return &cqev1.ExtractResponse{}, nil
	}}
	want := &cqev1.ExtractOptions{
		OffsetEncoding:   cqev1.OffsetEncoding_OFFSET_ENCODING_UTF16,
		DecimalSeparator: cqev1.DecimalSeparator_DECIMAL_SEPARATOR_COMMA,
		UnitPreferences:  map[string]string{"$": "canadian dollar"},
		Dimensions:       []string{"length"},
		Explain:          true,
		ConvertTo:        []string{"mile"},
		Timeout:          durationpb.New(time.Second),
		MaxResponseBytes: 1000,
	}
	_, err := connect(t, server.serve(t), cqe.WithMaxResponseBytes(1000)).Extract(t.Context(), "a",
		cqe.OffsetEncoding(want.OffsetEncoding), cqe.DecimalSeparator(want.DecimalSeparator),
		cqe.PreferUnit("$", "canadian dollar"), cqe.Dimensions("length"), cqe.Explain(),
		cqe.ConvertTo("mile"), cqe.TextTimeout(time.Second))
	must(t, err)
	if got := <-received; !proto.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCallIsRetriedWhileUnavailable(t *testing.T) {
	var calls atomic.Int64
	server := scripted{batch: func(context.Context, *cqe.Request) (*cqev1.ExtractResponse, error) {
		if calls.Add(1) < 3 {
			return nil, unavailable
		}
		return &cqev1.ExtractResponse{}, nil
	}}
	target := server.serve(t)
	_, err := connect(t, target, cqe.WithReconnectTimeout(0)).Extract(t.Context(), "a")
	expectCallError(t, err, codes.Unavailable)
	_, err = connect(t, target).Extract(t.Context(), "a")
	must(t, err)
}

func TestCallHasADeadline(t *testing.T) {
	server := scripted{batch: func(ctx context.Context, _ *cqe.Request) (*cqev1.ExtractResponse, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	}}
	_, err := connect(t, server.serve(t), cqe.WithTimeout(50*time.Millisecond)).Extract(t.Context(), "a")
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline", err)
	}
}

func TestRefusedCallGivesItsReason(t *testing.T) {
	_, err := connect(t, address).ListUnits(t.Context(), cqe.UnitFilter{Dimension: "no such dimension"})
	if reason := expectCallError(t, err, codes.InvalidArgument).Reason; reason != "UNKNOWN_DIMENSION" {
		t.Errorf("got the reason %q", reason)
	}
}

func TestCallsGoToEveryAddressOfAName(t *testing.T) {
	names := manual.NewBuilderWithScheme("test")
	names.InitialState(resolver.State{Addresses: []resolver.Address{
		{Addr: answerWithID("first").serve(t)},
		{Addr: answerWithID("second").serve(t)},
	}})
	client := connect(t, "test:///cqe", cqe.WithDialOptions(grpc.WithResolvers(names)))
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	for seen := map[string]bool{}; len(seen) < 2; {
		results, err := client.Batch(ctx, []string{"a"})
		must(t, err)
		seen[results[0].ID] = true
	}
}

func TestOwnConnectionTakesLargeResponsesAndStaysOpen(t *testing.T) {
	target := answerWithID(strings.Repeat("a", 5<<20)).serve(t)
	conn, err := grpc.NewClient(target, grpc.WithTransportCredentials(insecure.NewCredentials()))
	must(t, err)
	defer conn.Close()
	for range 2 {
		client, err := cqe.NewFromConn(conn)
		must(t, err)
		_, err = client.Extract(t.Context(), "a")
		must(t, err)
		must(t, client.Close())
	}
	if _, err := cqe.NewFromConn(conn, cqe.WithTLS(nil)); err == nil {
		t.Error("WithTLS was ignored without a word")
	}
}
