package com.example.cqe;

import com.example.cqe.v1.ExtractRequest;
import java.util.ArrayDeque;
import java.util.Deque;

/** The unanswered requests of a stream. It is not thread-safe. */
final class Backlog {
  // Enough to keep a server's workers busy. Reading from the caller pauses at either limit.
  private static final int MAX_REQUESTS = 256;
  private static final int MAX_BYTES = 8 << 20;

  private final Deque<ExtractRequest> unsent = new ArrayDeque<>();
  private final Deque<ExtractRequest> sent = new ArrayDeque<>();
  private long bytes;

  boolean isEmpty() {
    return unsent.isEmpty() && sent.isEmpty();
  }

  boolean hasRoom() {
    return unsent.size() + sent.size() < MAX_REQUESTS && bytes < MAX_BYTES;
  }

  boolean hasUnsent() {
    return !unsent.isEmpty();
  }

  void add(ExtractRequest request) {
    unsent.addLast(request);
    bytes += request.getSerializedSize();
  }

  ExtractRequest nextToSend() {
    sent.addLast(unsent.removeFirst());
    return sent.getLast();
  }

  /** Removes the oldest request that was sent, since responses come in order. */
  void retire() {
    bytes -= sent.removeFirst().getSerializedSize();
  }

  /** Queues what a broken connection left unanswered, to be sent first on the next. */
  void rewind() {
    while (!sent.isEmpty()) {
      unsent.addFirst(sent.removeLast());
    }
  }
}
