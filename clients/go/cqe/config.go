package cqe

import (
	"crypto/tls"
	"errors"
	"math"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
)

const (
	largestResponseBytes = 64 << 20 // The most that a server with default limits sends.
	stockResponseBytes   = 4 << 20  // What a connection with default settings accepts.
)

// A ClientOption configures a [Client].
type ClientOption func(*config)

// WithTLS turns on TLS. For mutual TLS, set the configuration's Certificates.
func WithTLS(tlsConfig *tls.Config) ClientOption {
	return WithDialOptions(grpc.WithTransportCredentials(credentials.NewTLS(tlsConfig)))
}

// WithDialOptions adds gRPC options, such as interceptors. They override the client's own.
func WithDialOptions(options ...grpc.DialOption) ClientOption {
	return func(c *config) { c.dialOptions = append(c.dialOptions, options...) }
}

// WithTimeout sets the time allowed for a call whose context has no deadline, retries included.
// The default is 90 seconds. Streams have no deadline but their context's.
func WithTimeout(timeout time.Duration) ClientOption {
	return func(c *config) { c.timeout = timeout }
}

// WithReconnectTimeout sets how long to keep trying an unavailable server. The default is 30
// seconds, and zero fails at once.
func WithReconnectTimeout(timeout time.Duration) ClientOption {
	return func(c *config) { c.reconnectTimeout = timeout }
}

// WithMaxResponseBytes sets the largest response to ask for and accept. The default is 64 MiB.
func WithMaxResponseBytes(limit int) ClientOption {
	return func(c *config) { c.maxResponseBytes = limit }
}

type config struct {
	dialOptions      []grpc.DialOption
	timeout          time.Duration
	reconnectTimeout time.Duration
	maxResponseBytes int
}

func newConfig(options []ClientOption) (config, error) {
	c := config{
		timeout:          90 * time.Second,
		reconnectTimeout: 30 * time.Second,
		maxResponseBytes: largestResponseBytes,
	}
	for _, apply := range options {
		apply(&c)
	}
	if c.maxResponseBytes <= 0 || c.maxResponseBytes > math.MaxInt32 {
		return c, errors.New("cqe: WithMaxResponseBytes must be positive and under 2 GiB")
	}
	return c, nil
}

// receiveLimit is set on each call, so that it holds on a caller's own connection too. A low limit
// must still let errors and the unit catalogue through.
func (c config) receiveLimit() grpc.CallOption {
	return grpc.MaxCallRecvMsgSize(max(c.maxResponseBytes, stockResponseBytes))
}

func defaultDialOptions() []grpc.DialOption {
	// gRPC's own back-off grows to minutes, which would hide a server that is back.
	reconnect := backoff.DefaultConfig
	reconnect.BaseDelay, reconnect.MaxDelay = 100*time.Millisecond, 2*time.Second
	return []grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultServiceConfig(`{"loadBalancingConfig": [{"round_robin": {}}]}`),
		grpc.WithDisableServiceConfig(), // Spares a DNS TXT query on each resolution.
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: reconnect, MinConnectTimeout: 20 * time.Second}),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{
			Time:                30 * time.Second,
			Timeout:             20 * time.Second,
			PermitWithoutStream: true,
		}),
	}
}
