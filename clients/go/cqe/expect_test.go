package cqe_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"example.com/cqe/clients/go/cqe"
	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

// expect checks a message against an expectation, as the conformance file defines them.
func expect(t *testing.T, message proto.Message, expected any) {
	t.Helper()
	encoded, err := protojson.MarshalOptions{UseProtoNames: true}.Marshal(message)
	must(t, err)
	var actual any
	must(t, json.Unmarshal(encoded, &actual))
	match(t, "", actual, expected)
}

func match(t *testing.T, path string, actual, expected any) {
	t.Helper()
	var matches bool
	switch expected := expected.(type) {
	case map[string]any:
		var fields map[string]any
		fields, matches = actual.(map[string]any)
		for name, value := range expected {
			match(t, path+"."+name, fields[name], value)
		}
	case []any:
		items, _ := actual.([]any)
		if last := len(expected) - 1; expected[last] == "..." {
			expected, items = expected[:last], items[:min(last, len(items))]
		}
		matches = len(items) == len(expected)
		for i := 0; matches && i < len(items); i++ {
			match(t, fmt.Sprintf("%s[%d]", path, i), items[i], expected[i])
		}
	default:
		number, isNumber := actual.(float64)
		matches = actual == expected ||
			expected == "<set>" && actual != nil ||
			expected == "<probability>" && isNumber && 0 <= number && number <= 1
	}
	if !matches {
		t.Errorf("%s is %v, want %v", path, actual, expected)
	}
}

func expectNativeOffsets(t *testing.T, text string, quantities []*cqe.Quantity) {
	t.Helper()
	for _, q := range quantities {
		spans := append([]*cqev1.Span{q.Span, q.Value.Span, q.Unit.GetSpan()}, q.Concept.GetSpans()...)
		for _, span := range spans {
			if slice := text[span.GetStart():span.GetEnd()]; slice != span.GetText() {
				t.Fatalf("the span %v slices %q", span, slice)
			}
		}
		if q.Span.Start < q.Sentence.Start || q.Span.End > q.Sentence.End {
			t.Fatalf("the span %v is outside its sentence, %v", q.Span, q.Sentence)
		}
	}
}
