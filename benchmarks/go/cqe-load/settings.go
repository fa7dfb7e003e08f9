package main

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"
)

// Every latency is kept, so these bound memory as well as the load.
const (
	maxCount    = 100_000_000
	maxDuration = time.Hour
	maxStreams  = 1024
	maxWindow   = 256 // The client library's own limit.
)

const usage = `Usage: cqe-load [flags] FILE

Streams the texts of FILE to a CQE server, over and over, until -duration or -count is reached.
FILE has one text a line or, if it is named .jsonl, one object with a "text".

`

type settings struct {
	target   string
	file     string
	streams  int
	rate     float64
	window   int
	count    int
	duration time.Duration
	timeout  time.Duration
	tls      *tls.Config
	asJSON   bool
}

func parseSettings(arguments []string, help io.Writer) (settings, error) {
	var s settings
	flags := flag.NewFlagSet("cqe-load", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&s.target, "target", "127.0.0.1:50051", "the server's `address`")
	flags.IntVar(&s.streams, "streams", 1, "streams, each on a connection of its own")
	flags.Float64Var(&s.rate, "rate", 0, "texts a second over all streams (default: as fast as they are answered)")
	flags.IntVar(&s.window, "window", 128, "without -rate, the unanswered texts on each stream")
	flags.IntVar(&s.count, "count", 1_000_000, "the most texts to send")
	flags.DurationVar(&s.duration, "duration", 10*time.Second, "the most time to send for")
	flags.DurationVar(&s.timeout, "timeout", 10*time.Second, "the time allowed to connect, and for the last answers")
	flags.BoolVar(&s.asJSON, "json", false, "print the report as JSON")
	useTLS := flags.Bool("tls", false, "use TLS, as the other -tls flags imply")
	ca := flags.String("tls-ca", "", "trust the authorities in this PEM `file`, not the system's")
	cert := flags.String("tls-cert", "", "for mutual TLS, the client's certificate `file`")
	key := flags.String("tls-key", "", "for mutual TLS, the client's key `file`")

	err := flags.Parse(arguments)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(help, usage)
		flags.SetOutput(help)
		flags.PrintDefaults()
	}
	if err != nil {
		return s, err
	}
	if flags.NArg() != 1 {
		return s, errors.New("name one file of texts, after the flags; -help lists them")
	}
	s.file = flags.Arg(0)
	if *useTLS || *ca+*cert+*key != "" {
		if s.tls, err = loadTLS(*ca, *cert, *key); err != nil {
			return s, err
		}
	}
	return s, s.check()
}

func (s settings) check() error {
	switch {
	case s.streams < 1 || s.streams > maxStreams:
		return fmt.Errorf("-streams must be from 1 to %d", maxStreams)
	case s.window < 1 || s.window > maxWindow:
		return fmt.Errorf("-window must be from 1 to %d", maxWindow)
	case s.count < 1 || s.count > maxCount:
		return fmt.Errorf("-count must be from 1 to %d", maxCount)
	case s.duration <= 0 || s.duration > maxDuration:
		return fmt.Errorf("-duration must be above 0 and at most %v", maxDuration)
	case s.timeout <= 0 || s.timeout > maxDuration:
		return fmt.Errorf("-timeout must be above 0 and at most %v", maxDuration)
	case !(s.rate >= 0 && s.rate <= maxCount):
		return fmt.Errorf("-rate must be from 0 to %d", maxCount)
	}
	return nil
}

func loadTLS(caFile, certFile, keyFile string) (*tls.Config, error) {
	config := &tls.Config{}
	if caFile != "" {
		authorities, err := os.ReadFile(caFile)
		if err != nil {
			return nil, fmt.Errorf("-tls-ca: %w", err)
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM(authorities) {
			return nil, fmt.Errorf("-tls-ca: %s holds no PEM certificate", caFile)
		}
	}
	if (certFile == "") != (keyFile == "") {
		return nil, errors.New("-tls-cert and -tls-key go together")
	}
	if certFile != "" {
		identity, err := tls.LoadX509KeyPair(certFile, keyFile)
		if err != nil {
			return nil, fmt.Errorf("-tls-cert and -tls-key: %w", err)
		}
		config.Certificates = []tls.Certificate{identity}
	}
	return config, nil
}
