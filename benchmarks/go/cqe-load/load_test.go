package main

import (
	"context"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"

	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

// stallingServer reads nothing for a while, and then answers at once, which no real one will do
// on demand. tests/benchmarks runs the load generator against a real server.
type stallingServer struct {
	cqev1.UnimplementedQuantityServiceServer
	stall time.Duration
}

func (stallingServer) GetInfo(context.Context, *cqev1.GetInfoRequest) (*cqev1.GetInfoResponse, error) {
	return &cqev1.GetInfoResponse{}, nil
}

func (s stallingServer) Extract(stream cqev1.QuantityService_ExtractServer) error {
	select {
	case <-time.After(s.stall):
	case <-stream.Context().Done():
	}
	for {
		request, err := stream.Recv()
		if err != nil || stream.Send(&cqev1.ExtractResponse{Id: request.Id}) != nil {
			return nil
		}
	}
}

func writeFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func runAgainstStall(t *testing.T, stall time.Duration, flags string) (r report, status int) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := grpc.NewServer()
	cqev1.RegisterQuantityServiceServer(server, stallingServer{stall: stall})
	go server.Serve(listener)
	defer server.Stop()

	arguments := append(strings.Fields(flags), "-json", "-target", listener.Addr().String(), writeFile(t, "a.txt", "5 kg"))
	var stdout, stderr strings.Builder
	status = run(t.Context(), arguments, &stdout, &stderr)
	if err := json.Unmarshal([]byte(stdout.String()), &r); err != nil {
		t.Fatal(err, stderr.String())
	}
	return r, status
}

func TestAStallIsChargedToTheTextsThatCouldNotBeSent(t *testing.T) {
	// All are due within 100 ms, and the client lets only 256 out before the stall ends.
	r, status := runAgainstStall(t, time.Second, "-rate 20000 -count 2000 -timeout 2m")
	if status != 0 || r.Answered != 2000 || r.LatencyMs.Median < 900 {
		t.Errorf("status %d, and\n%v", status, r)
	}
}

func TestAServerThatNeverAnswersEndsTheRunAndFailsIt(t *testing.T) {
	r, status := runAgainstStall(t, time.Hour, "-rate 10000 -duration 100ms -timeout 3s")
	if status != exitIncomplete || r.Unanswered != 1000 || r.LatencyMs != nil {
		t.Errorf("status %d, and\n%v", status, r)
	}
}

func TestTheScheduleHoldsTextsBack(t *testing.T) {
	r, _ := runAgainstStall(t, 0, "-rate 100 -count 21 -streams 2 -timeout 2m")
	if r.Answered != 21 || r.Seconds < 0.2 {
		t.Error(r)
	}
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var all []time.Duration
	for i := range 200 {
		all = append(all, time.Duration(200-i)*time.Millisecond)
	}
	if got := *describe(all); got != (latencies{Median: 100, Mean: 100.5, P90: 180, P99: 198, Max: 200}) {
		t.Errorf("%+v", got)
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	for name, content := range map[string]string{
		"a.txt":   "\ufeff5 kg\r\n\r\n€6",
		"a.JSONL": "\ufeff{\"text\": \"5 kg\"}\r\n\r\n{\"id\": 1, \"text\": \"€6\"}\r\n",
	} {
		texts, err := readTexts(writeFile(t, name, content))
		if !slices.Equal(texts, []string{"5 kg", "€6"}) {
			t.Errorf("%s: %q, %v", name, texts, err)
		}
	}
}

func TestBadFilesNameTheirFault(t *testing.T) {
	for content, want := range map[string]string{
		"\n":                    "holds no text",
		"{\"text\": \"a\"}\n{}": "line 2: not an object",
		"caf\xe9":               "line 1: not UTF-8",
	} {
		if _, err := readTexts(writeFile(t, "a.jsonl", content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", content, err)
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for _, flags := range []string{
		"-count 0", "-duration 0", "-duration 2h", "-rate -1", "-rate NaN", "-streams 0", "-window 257",
		"-timeout 0", "-tls-cert a.pem", "-tls-ca missing.pem",
	} {
		arguments := strings.Fields(flags)
		if _, err := parseSettings(append(arguments, "a.txt"), t.Output()); err == nil || !strings.Contains(err.Error(), arguments[0]) {
			t.Errorf("%s: %v", flags, err)
		}
	}
}
