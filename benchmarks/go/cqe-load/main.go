// Cqe-load streams texts to a CQE server, and reports throughput and latency.
// docs/performance.md describes it.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
)

const (
	exitIncomplete = 1 // A text failed or got no answer.
	exitUnusable   = 2 // The flags, the file or the server cannot be used.
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, arguments []string, stdout, stderr io.Writer) int {
	settings, err := parseSettings(arguments, stdout)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	var result report
	if err == nil {
		result, err = measure(ctx, settings)
	}
	if err == nil && settings.asJSON {
		err = json.NewEncoder(stdout).Encode(result)
	} else if err == nil {
		_, err = fmt.Fprint(stdout, result)
	}
	if err != nil {
		fmt.Fprintln(stderr, "cqe-load:", err)
		return exitUnusable
	}
	if !result.isComplete() {
		return exitIncomplete
	}
	return 0
}
