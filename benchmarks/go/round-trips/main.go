// Round-trips times one text at a time on one stream to the server that its argument names.
// benchmarks/speed/probe.py describes the protocol.
package main

import (
	"bufio"
	"context"
	"fmt"
	"iter"
	"log"
	"math"
	"os"
	"strings"
	"time"

	"example.com/cqe/clients/go/cqe"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: round-trips HOST:PORT")
	}
	client, err := cqe.New(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	outbox := make(chan string, 1)
	receive, stop := iter.Pull2(client.Stream(context.Background(), func(yield func(string) bool) {
		for yield(<-outbox) {
		}
	}))
	defer stop()

	input := bufio.NewScanner(os.Stdin)
	input.Buffer(nil, math.MaxInt32)
	for block := readBlock(input); len(block) > 0; block = readBlock(input) {
		var answers strings.Builder
		for _, text := range block {
			start := time.Now()
			outbox <- text
			result, err, _ := receive()
			elapsed := time.Since(start)
			if err != nil {
				log.Fatal(err)
			}
			found := len(result.Quantities)
			if result.Err != nil {
				found = -1
			}
			fmt.Fprintln(&answers, elapsed.Nanoseconds(), found)
		}
		fmt.Print(answers.String())
	}
}

func readBlock(input *bufio.Scanner) (block []string) {
	for input.Scan() && input.Text() != "" {
		block = append(block, input.Text())
	}
	return block
}
