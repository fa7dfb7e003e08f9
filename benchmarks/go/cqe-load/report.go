package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// report's rate and latencies cover the texts that were answered without an error.
type report struct {
	Answered       int            `json:"answered"`
	Failed         map[string]int `json:"failed"`         // Texts, by the error's reason.
	BrokenStreams  map[string]int `json:"broken_streams"` // Streams, by what ended them.
	Unanswered     int            `json:"unanswered"`
	Quantities     int            `json:"quantities"`
	Seconds        float64        `json:"seconds"`
	TextsPerSecond float64        `json:"texts_per_second"`
	LatencyMs      *latencies     `json:"latency_ms"`
}

type latencies struct {
	Median float64 `json:"median"`
	Mean   float64 `json:"mean"`
	P90    float64 `json:"p90"`
	P99    float64 `json:"p99"`
	Max    float64 `json:"max"`
}

func summarise(tallies []tally, expected int) report {
	r := report{Failed: map[string]int{}, BrokenStreams: map[string]int{}, Unanswered: expected}
	var all []time.Duration
	for _, t := range tallies {
		all = append(all, t.latencies...)
		r.Quantities += t.quantities
		r.Seconds = max(r.Seconds, t.lastAnswer.Seconds())
		for reason, count := range t.failures {
			r.Failed[reason] += count
			r.Unanswered -= count
		}
		if t.ending != nil {
			r.BrokenStreams[t.ending.Error()]++
		}
	}
	r.Answered = len(all)
	r.Unanswered -= r.Answered
	if r.Answered > 0 {
		r.TextsPerSecond = float64(r.Answered) / r.Seconds
		r.LatencyMs = describe(all)
	}
	return r
}

func describe(all []time.Duration) *latencies {
	slices.Sort(all)
	var total float64
	for _, latency := range all {
		total += milliseconds(latency)
	}
	nearestRank := func(percent int) float64 { return milliseconds(all[(len(all)*percent-1)/100]) }
	return &latencies{
		Median: nearestRank(50),
		Mean:   total / float64(len(all)),
		P90:    nearestRank(90),
		P99:    nearestRank(99),
		Max:    nearestRank(100),
	}
}

func milliseconds(duration time.Duration) float64 {
	return float64(duration) / float64(time.Millisecond)
}

func (r report) isComplete() bool {
	return len(r.Failed) == 0 && len(r.BrokenStreams) == 0 && r.Unanswered == 0
}

func (r report) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "answered    %d texts in %.2f s, %.0f a second, with %d quantities\n",
		r.Answered, r.Seconds, r.TextsPerSecond, r.Quantities)
	if l := r.LatencyMs; l != nil {
		fmt.Fprintf(&b, "latency ms  median %.2f, mean %.2f, p90 %.2f, p99 %.2f, max %.2f\n",
			l.Median, l.Mean, l.P90, l.P99, l.Max)
	}
	for _, reason := range slices.Sorted(maps.Keys(r.Failed)) {
		fmt.Fprintf(&b, "failed      %d with %q\n", r.Failed[reason], reason)
	}
	for _, ending := range slices.Sorted(maps.Keys(r.BrokenStreams)) {
		fmt.Fprintf(&b, "broken      %d of the streams, by %q\n", r.BrokenStreams[ending], ending)
	}
	if r.Unanswered > 0 {
		fmt.Fprintf(&b, "unanswered  %d, which the latencies leave out\n", r.Unanswered)
	}
	return b.String()
}
