package cqe

import (
	"iter"
	"unicode/utf8"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	cqev1 "example.com/cqe/clients/go/cqe/v1"
)

// prepared is a request that is ready to send. A text that protobuf cannot carry travels as an
// empty one, which keeps its place in the order, and is answered with rejection.
type prepared struct {
	id        string
	request   *Request
	rejection error
}

// prepare never alters its arguments, and keeps no reference to them.
func prepare(request *Request, shared *cqev1.ExtractOptions, maxResponseBytes int) prepared {
	id, text := request.GetId(), request.GetText()
	if !utf8.ValidString(text) || !utf8.ValidString(id) {
		rejection := &TextError{
			Code:    codes.InvalidArgument,
			Reason:  "INVALID_TEXT",
			Message: "the text or its id is not valid UTF-8",
		}
		return prepared{id: id, request: &Request{}, rejection: rejection}
	}
	options := shared
	if request.GetOptions() != nil {
		options = request.Options
	}
	options = proto.CloneOf(options)
	if options.OffsetEncoding == cqev1.OffsetEncoding_OFFSET_ENCODING_UNSPECIFIED {
		options.OffsetEncoding = cqev1.OffsetEncoding_OFFSET_ENCODING_UTF8
	}
	// A response past the receive limit would end the whole call.
	if options.MaxResponseBytes == 0 || int(options.MaxResponseBytes) > maxResponseBytes {
		options.MaxResponseBytes = int32(maxResponseBytes)
	}
	return prepared{id: id, request: &Request{Id: id, Text: text, Options: options}}
}

func (p prepared) result(response *cqev1.ExtractResponse) Result {
	if p.rejection != nil {
		return Result{ID: p.id, Err: p.rejection}
	}
	result := Result{ID: response.Id, Quantities: response.Quantities}
	if e := response.Error; e != nil {
		result.Err = &TextError{Code: codes.Code(e.Code), Reason: e.Reason, Message: e.Message}
	}
	return result
}

func asRequests(texts iter.Seq[string]) iter.Seq[*Request] {
	return func(yield func(*Request) bool) {
		for text := range texts {
			if !yield(&Request{Text: text}) {
				return
			}
		}
	}
}
