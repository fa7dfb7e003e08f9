package cqe

import (
	"context"
	"fmt"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

// TextError says why one text was not read. The other texts of its batch or stream are unharmed.
type TextError struct {
	Code codes.Code
	// Reason is a stable name for programs to test, such as "TEXT_TOO_LARGE".
	Reason string
	// Message gives the cause, for people. Its wording may change.
	Message string
}

func (e *TextError) Error() string {
	return fmt.Sprintf("cqe: %s: %s", e.Reason, e.Message)
}

// GRPCStatus lets [status.Code] read the error.
func (e *TextError) GRPCStatus() *status.Status {
	return status.New(e.Code, e.Message)
}

// CallError says why a whole call or stream failed. [errors.Is] matches it with [context.Canceled]
// and [context.DeadlineExceeded].
type CallError struct {
	Code codes.Code
	// Reason is a stable name, such as "OVERLOADED", if the server refused the call. It is empty
	// if the failure came from the network or the context.
	Reason  string
	Message string
}

func (e *CallError) Error() string {
	return fmt.Sprintf("cqe: %s: %s", e.Code, e.Message)
}

// GRPCStatus lets [status.Code] read the error.
func (e *CallError) GRPCStatus() *status.Status {
	return status.New(e.Code, e.Message)
}

// Is reports whether target is the context error that has the same meaning.
func (e *CallError) Is(target error) bool {
	return e.Code == codes.Canceled && target == context.Canceled ||
		e.Code == codes.DeadlineExceeded && target == context.DeadlineExceeded
}

func newCallError(err error, trailer metadata.MD) *CallError {
	s := status.Convert(err)
	reason := strings.Join(trailer.Get("cqe-error-reason"), "")
	return &CallError{Code: s.Code(), Reason: reason, Message: s.Message()}
}

func contextError(ctx context.Context) *CallError {
	return newCallError(status.FromContextError(ctx.Err()).Err(), nil)
}

func outOfStepError() *CallError {
	return &CallError{Code: codes.Internal, Message: "the server did not answer each text once"}
}
