package cqe_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"example.com/cqe/clients/go/cqe"
)

// Only a failing test waits this long.
const patience = 5 * time.Minute

// address is where the server that the tests and examples share listens.
var address string

var sharedServer *server

func TestMain(m *testing.M) {
	var err error
	if sharedServer, err = startServer(); err != nil {
		log.Fatal(err)
	}
	defer sharedServer.stop(syscall.SIGTERM)
	address = sharedServer.address()
	if err := sharedServer.awaitReady(); err != nil {
		log.Panic(err)
	}
	m.Run()
}

// server is a real `cqe serve`, found on PATH.
type server struct {
	port    int
	flags   []string
	process *os.Process
	running context.Context
}

func startServer(flags ...string) (*server, error) {
	port, err := freePort()
	if err != nil {
		return nil, err
	}
	s := &server{port: port, flags: flags}
	return s, s.start()
}

func (s *server) address() string {
	return fmt.Sprintf("127.0.0.1:%d", s.port)
}

func (s *server) start() error {
	command := exec.Command("cqe", "serve", "--port", fmt.Sprint(s.port), "--workers", "1",
		"--max-timeout", fmt.Sprint(patience.Seconds()), "--log-level", "warning")
	command.Args = append(command.Args, s.flags...)
	command.Stderr = os.Stderr
	if err := command.Start(); err != nil {
		return fmt.Errorf("these tests need the cqe command on PATH: %w", err)
	}
	running, exited := context.WithCancelCause(context.Background())
	go func() { exited(fmt.Errorf("cqe serve exited: %v", command.Wait())) }()
	s.process, s.running = command.Process, running
	return nil
}

func (s *server) awaitReady(options ...cqe.ClientOption) error {
	options = append(options, cqe.WithTimeout(patience), cqe.WithReconnectTimeout(patience))
	client, err := cqe.New(s.address(), options...)
	if err != nil {
		return err
	}
	defer client.Close()
	if _, err := client.Info(s.running); err != nil {
		return errors.Join(err, context.Cause(s.running))
	}
	return nil
}

func (s *server) stop(signal os.Signal) {
	_ = s.process.Signal(signal) // It fails only if the process has already ended.
	<-s.running.Done()
}

func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil
}

// connect returns a patient client that closes with the test.
func connect(t *testing.T, target string, options ...cqe.ClientOption) *cqe.Client {
	t.Helper()
	patient := []cqe.ClientOption{cqe.WithTimeout(patience), cqe.WithReconnectTimeout(patience)}
	client, err := cqe.New(target, append(patient, options...)...)
	must(t, err)
	t.Cleanup(func() { client.Close() })
	return client
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
