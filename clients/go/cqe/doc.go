// Package cqe is a client for CQE server, which finds the quantities in English text.
//
// Make one [Client] and share it: it holds one long-lived connection, and is safe for concurrent
// use. Offsets count UTF-8 bytes, so text[span.Start:span.End] is the span.
//
// A failure that concerns one text is a [*TextError], and never ends a batch or a stream. A call
// that fails as a whole returns a [*CallError].
//
// The schema's other messages and its enums are in [example.com/cqe/clients/go/cqe/v1].
package cqe
