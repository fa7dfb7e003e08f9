package cqe_test

import (
	"context"
	"errors"
	"io"
	"iter"
	"net"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"

	"example.com/cqe/clients/go/cqe"
	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

// scripted is a server for what the real one cannot be made to do on cue.
type scripted struct {
	cqev1.UnimplementedQuantityServiceServer
	stream func(cqev1.QuantityService_ExtractServer) error
	batch  func(context.Context, *cqe.Request) (*cqev1.ExtractResponse, error)
}

func (s scripted) Extract(rpc cqev1.QuantityService_ExtractServer) error {
	return s.stream(rpc)
}

func (s scripted) BatchExtract(ctx context.Context, batch *cqev1.BatchExtractRequest) (*cqev1.BatchExtractResponse, error) {
	response, err := s.batch(ctx, batch.Requests[0])
	return &cqev1.BatchExtractResponse{Responses: []*cqev1.ExtractResponse{response}}, err
}

func (s scripted) serve(t *testing.T) (target string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	server := grpc.NewServer()
	cqev1.RegisterQuantityServiceServer(server, s)
	go server.Serve(listener)
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

// echo answers up to limit requests, giving each one's text as the id, and then ends with last.
func echo(limit int, last error) func(cqev1.QuantityService_ExtractServer) error {
	return func(rpc cqev1.QuantityService_ExtractServer) error {
		for range limit {
			request, err := rpc.Recv()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err != nil {
				return err
			}
			if err := rpc.Send(&cqev1.ExtractResponse{Id: request.Text}); err != nil {
				return err
			}
		}
		return last
	}
}

// endless counts the texts that it yields in taken, unless that is nil.
func endless(text string, taken *atomic.Int64) iter.Seq[string] {
	return func(yield func(string) bool) {
		for more := true; more; more = yield(text) {
			if taken != nil {
				taken.Add(1)
			}
		}
	}
}

func collect(t *testing.T, stream iter.Seq2[cqe.Result, error]) (results []cqe.Result) {
	t.Helper()
	for result, err := range stream {
		must(t, err)
		results = append(results, result)
	}
	return results
}

func lastError(stream iter.Seq2[cqe.Result, error]) (last error) {
	for _, last = range stream {
	}
	return last
}

func expectCallError(t *testing.T, err error, code codes.Code) *cqe.CallError {
	t.Helper()
	failure, ok := errors.AsType[*cqe.CallError](err)
	if !ok || failure.Code != code {
		t.Fatalf("got %v, want a CallError with code %v", err, code)
	}
	return failure
}
