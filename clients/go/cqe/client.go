package cqe

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

// Quantity is one quantity in a text.
type Quantity = cqev1.Quantity

// Request is a text with an id, or with options of its own, which replace the call's.
type Request = cqev1.ExtractRequest

// Result is the answer to one text of a batch or stream.
type Result struct {
	// ID is the request's id.
	ID string
	// Quantities are in text order.
	Quantities []*Quantity
	// Err is nil, or a [*TextError] that says why this text was not read.
	Err error
}

// Client calls a CQE server. While the server is unavailable, it tries again with back-off.
type Client struct {
	stub    cqev1.QuantityServiceClient
	config  config
	ownConn *grpc.ClientConn
}

// New returns a client for target, such as "127.0.0.1:50051". It connects on the first call, and
// spreads calls over all the addresses of a DNS name.
func New(target string, options ...ClientOption) (*Client, error) {
	config, err := newConfig(options)
	if err != nil {
		return nil, err
	}
	conn, err := grpc.NewClient(target, slices.Concat(defaultDialOptions(), config.dialOptions)...)
	if err != nil {
		return nil, fmt.Errorf("cqe: %w", err)
	}
	return &Client{stub: cqev1.NewQuantityServiceClient(conn), config: config, ownConn: conn}, nil
}

// NewFromConn returns a client on a connection of your own, which [Client.Close] leaves open.
func NewFromConn(conn grpc.ClientConnInterface, options ...ClientOption) (*Client, error) {
	config, err := newConfig(options)
	if err != nil {
		return nil, err
	}
	if len(config.dialOptions) > 0 {
		return nil, errors.New("cqe: WithTLS and WithDialOptions cannot change an existing connection")
	}
	return &Client{stub: cqev1.NewQuantityServiceClient(conn), config: config}, nil
}

// Close closes the connection, if the client opened it, which ends the calls in progress.
func (c *Client) Close() error {
	if c.ownConn == nil {
		return nil
	}
	return c.ownConn.Close()
}

// Extract reads one text, in a call of its own that waits behind no stream. The error is a
// [*TextError] or a [*CallError].
func (c *Client) Extract(ctx context.Context, text string, options ...Option) ([]*Quantity, error) {
	results, err := c.Batch(ctx, []string{text}, options...)
	if err != nil {
		return nil, err
	}
	return results[0].Quantities, results[0].Err
}

// Batch reads up to the server's max_batch_size texts in one call, and answers in order.
func (c *Client) Batch(ctx context.Context, texts []string, options ...Option) ([]Result, error) {
	return c.BatchRequests(ctx, slices.Collect(asRequests(slices.Values(texts))), options...)
}

// BatchRequests is [Client.Batch] for texts with ids or options of their own.
func (c *Client) BatchRequests(ctx context.Context, requests []*Request, options ...Option) ([]Result, error) {
	shared := newExtractOptions(options)
	batch := make([]prepared, len(requests))
	message := &cqev1.BatchExtractRequest{Requests: make([]*Request, len(requests))}
	for i, request := range requests {
		batch[i] = prepare(request, shared, c.config.maxResponseBytes)
		message.Requests[i] = batch[i].request
	}
	reply, err := call(ctx, c.config, c.stub.BatchExtract, message)
	if err != nil {
		return nil, err
	}
	if len(reply.Responses) != len(batch) {
		return nil, outOfStepError()
	}
	results := make([]Result, len(batch))
	for i, response := range reply.Responses {
		results[i] = batch[i].result(response)
	}
	return results, nil
}

// Info returns the server's version, models and limits.
func (c *Client) Info(ctx context.Context) (*cqev1.GetInfoResponse, error) {
	return call(ctx, c.config, c.stub.GetInfo, &cqev1.GetInfoRequest{})
}

// UnitFilter selects units. An empty field keeps all.
type UnitFilter struct {
	// Dimension is what the unit measures, such as "length".
	Dimension string
	// Spelling is a way to write the unit, such as "lbs".
	Spelling string
}

// ListUnits returns the units that match the filter, sorted by name.
func (c *Client) ListUnits(ctx context.Context, filter UnitFilter) ([]*cqev1.CatalogueEntry, error) {
	request := &cqev1.ListUnitsRequest{Dimension: filter.Dimension, Spelling: filter.Spelling}
	reply, err := call(ctx, c.config, c.stub.ListUnits, request)
	return reply.GetUnits(), err
}

// call makes a unary call, and repeats it while the server is unavailable.
func call[In, Out any](
	ctx context.Context,
	config config,
	method func(context.Context, *In, ...grpc.CallOption) (*Out, error),
	request *In,
) (*Out, error) {
	if _, hasDeadline := ctx.Deadline(); !hasDeadline {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, config.timeout)
		defer cancel()
	}
	retries := retries{reconnectTimeout: config.reconnectTimeout}
	for {
		var trailer metadata.MD
		reply, err := method(ctx, request, config.receiveLimit(), grpc.Trailer(&trailer))
		if err == nil {
			return reply, nil
		}
		if err := retries.waitAfter(ctx, newCallError(err, trailer)); err != nil {
			return nil, err
		}
	}
}
