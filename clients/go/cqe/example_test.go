package cqe_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"example.com/cqe/clients/go/cqe"
)

func Example() {
	client, err := cqe.New(address) // Such as "127.0.0.1:50051".
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	text := "Café sales rose 2% to $58."
	quantities, err := client.Extract(context.Background(), text)
	if err != nil {
		log.Fatal(err)
	}
	for _, q := range quantities {
		fmt.Println(text[q.Span.Start:q.Span.End], q.Value.GetNumber(), q.Unit.GetName(), q.Role)
	}
	// Output:
	// 2% 2 percentage ROLE_DELTA
	// $58 58 dollar ROLE_LEVEL
}

func ExampleClient_Stream() {
	client, err := cqe.New(address)
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	lines := strings.Lines("The trail is 5 km long.\nThe pool is 250 cm deep.\n")
	for result, err := range client.Stream(context.Background(), lines, cqe.ConvertTo("metre")) {
		if err != nil {
			log.Fatal(err) // The stream has ended.
		}
		if result.Err != nil {
			log.Print(result.Err) // Only this text has failed.
		}
		for _, q := range result.Quantities {
			fmt.Println(q.Span.Text, "=", q.Converted.GetValue().GetNumber(), "m")
		}
	}
	// Output:
	// 5 km = 5000 m
	// 250 cm = 2.5 m
}

func ExampleTextError() {
	client, err := cqe.New(address)
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	_, err = client.Extract(context.Background(), "It weighs 5 kg.", cqe.ConvertTo("no such unit"))
	if failure, ok := errors.AsType[*cqe.TextError](err); ok {
		fmt.Println(failure.Code, failure.Reason)
	}
	// Output: InvalidArgument UNKNOWN_UNIT
}
