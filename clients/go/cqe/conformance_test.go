package cqe_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"example.com/cqe/clients/go/cqe"
	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

type conformance struct {
	About []string
	Cases []struct {
		Name    string
		Request json.RawMessage
		Repeat  int
		Expect  any
	}
	Info      struct{ Expect any }
	ListUnits struct {
		Request cqe.UnitFilter
		Expect  any
	} `json:"list_units"`
	LargeDocument struct {
		About, Text        string
		Repeat, Quantities int
		MinResponseBytes   int `json:"min_response_bytes"`
	} `json:"large_document"`
	Cancel struct {
		About, Text string
		After       int
	}
	Restart struct {
		About, Text    string
		Count          int
		TerminateAfter int `json:"terminate_after"`
		KillAfter      int `json:"kill_after"`
	}
}

func loadConformance(t *testing.T) (suite conformance) {
	t.Helper()
	file, err := os.Open("../../conformance.json")
	must(t, err)
	defer file.Close()
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields() // A section that this runner lacks is a failure, not a skip.
	must(t, decoder.Decode(&suite))
	return suite
}

func TestConformanceCases(t *testing.T) {
	cases := loadConformance(t).Cases
	requests := make([]*cqe.Request, len(cases))
	for i, c := range cases {
		requests[i] = &cqe.Request{}
		must(t, protojson.Unmarshal(c.Request, requests[i]))
		requests[i].Id, requests[i].Text = c.Name, strings.Repeat(requests[i].Text, max(c.Repeat, 1))
	}
	client := connect(t, address)

	results := map[string][]cqe.Result{}
	for _, request := range requests {
		options := func(o *cqev1.ExtractOptions) { proto.Merge(o, request.Options) }
		quantities, err := client.Extract(t.Context(), request.Text, options)
		results["single"] = append(results["single"], cqe.Result{ID: request.Id, Quantities: quantities, Err: err})
	}
	var err error
	results["batch"], err = client.BatchRequests(t.Context(), requests)
	must(t, err)
	results["stream"] = collect(t, client.StreamRequests(t.Context(), slices.Values(requests)))

	for call, results := range results {
		if len(results) != len(cases) {
			t.Fatalf("%s gave %d results, want %d", call, len(results), len(cases))
		}
		for i, c := range cases {
			t.Run(call+"/"+c.Name, func(t *testing.T) {
				response := asResponse(t, results[i])
				expect(t, response, map[string]any{"id": c.Name})
				expect(t, response, c.Expect)
				if requests[i].Options.GetOffsetEncoding() == cqev1.OffsetEncoding_OFFSET_ENCODING_UNSPECIFIED {
					expectNativeOffsets(t, requests[i].Text, response.Quantities)
				}
			})
		}
	}
}

func asResponse(t *testing.T, result cqe.Result) *cqev1.ExtractResponse {
	response := &cqev1.ExtractResponse{Id: result.ID, Quantities: result.Quantities}
	if e, ok := errors.AsType[*cqe.TextError](result.Err); ok {
		response.Error = &cqev1.Error{Code: int32(e.Code), Reason: e.Reason, Message: e.Message}
	} else {
		must(t, result.Err)
	}
	return response
}

func TestConformanceInfo(t *testing.T) {
	info, err := connect(t, address).Info(t.Context())
	must(t, err)
	expect(t, info, loadConformance(t).Info.Expect)
}

func TestConformanceListUnits(t *testing.T) {
	scenario := loadConformance(t).ListUnits
	units, err := connect(t, address).ListUnits(t.Context(), scenario.Request)
	must(t, err)
	expect(t, &cqev1.ListUnitsResponse{Units: units}, scenario.Expect)
}

func TestConformanceLargeDocument(t *testing.T) {
	scenario := loadConformance(t).LargeDocument
	text := strings.Repeat(scenario.Text, scenario.Repeat)
	quantities, err := connect(t, address).Extract(t.Context(), text)
	must(t, err)
	size := proto.Size(&cqev1.ExtractResponse{Quantities: quantities})
	if len(quantities) != scenario.Quantities || size < scenario.MinResponseBytes {
		t.Errorf("got %d quantities in %d bytes, want %+v", len(quantities), size, scenario)
	}
	expectNativeOffsets(t, text, quantities)
}

func TestConformanceCancel(t *testing.T) {
	scenario := loadConformance(t).Cancel
	client := connect(t, address)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var received int
	var last error
	for _, last = range client.Stream(ctx, endless(scenario.Text, nil)) {
		if received++; received == scenario.After {
			cancel()
		}
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("the stream ended with %v, want context.Canceled", last)
	}
	if quantities, err := client.Extract(t.Context(), scenario.Text); len(quantities) != 1 {
		t.Errorf("after cancelling, got %v, %v", quantities, err)
	}
}

func TestConformanceRestart(t *testing.T) {
	scenario := loadConformance(t).Restart
	requests := make([]*cqe.Request, scenario.Count)
	for i := range requests {
		id := strconv.Itoa(i + 1)
		requests[i] = &cqe.Request{Id: id, Text: strings.ReplaceAll(scenario.Text, "{n}", id)}
	}
	stops := map[int]os.Signal{scenario.TerminateAfter: syscall.SIGTERM, scenario.KillAfter: os.Kill}
	n := 0
	for result, err := range connect(t, address).StreamRequests(t.Context(), slices.Values(requests)) {
		must(t, err)
		n++
		expect(t, asResponse(t, result), map[string]any{
			"id":         strconv.Itoa(n),
			"quantities": []any{map[string]any{"value": map[string]any{"number": float64(n)}}},
		})
		if signal, due := stops[n]; due {
			sharedServer.stop(signal)
			must(t, sharedServer.start())
		}
	}
	if n != scenario.Count {
		t.Errorf("got %d results, want %d", n, scenario.Count)
	}
}
