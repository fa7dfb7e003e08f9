package com.example.cqe;

import com.example.cqe.v1.ExtractOptions;
import com.example.cqe.v1.ExtractRequest;
import com.example.cqe.v1.OffsetEncoding;
import java.util.Objects;

/** What a client adds to each request. */
record RequestDefaults(ExtractOptions options, int maxResponseBytes) {
  RequestDefaults withOptions(ExtractOptions options) {
    return new RequestDefaults(Objects.requireNonNull(options), maxResponseBytes);
  }

  ExtractRequest applyTo(ExtractRequest request) {
    var chosen = (request.hasOptions() ? request.getOptions() : options).toBuilder();
    if (chosen.getOffsetEncoding() == OffsetEncoding.OFFSET_ENCODING_UNSPECIFIED) {
      chosen.setOffsetEncoding(OffsetEncoding.OFFSET_ENCODING_UTF16);
    }
    // A response past the receive limit would end the whole call.
    if (chosen.getMaxResponseBytes() == 0 || chosen.getMaxResponseBytes() > maxResponseBytes) {
      chosen.setMaxResponseBytes(maxResponseBytes);
    }
    return request.toBuilder().setOptions(chosen).build();
  }
}
