package com.example.cqe;

import com.example.cqe.v1.ExtractRequest;
import com.example.cqe.v1.ExtractResponse;
import io.grpc.Status;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/**
 * The responses of a stream, to be iterated once, by one thread. A text that cannot be read gets a
 * response with an error. If the stream fails as a whole, the iterator throws {@link
 * io.grpc.StatusRuntimeException}.
 */
public final class ResponseStream implements Iterable<ExtractResponse>, AutoCloseable {
  private final Exchange exchange;
  private final CompletableFuture<Void> input;
  private final Iterator<ExtractResponse> responses = new Responses();

  private ResponseStream(Exchange exchange, CompletableFuture<Void> input) {
    this.exchange = exchange;
    this.input = input;
  }

  static <T> ResponseStream open(
      Exchange exchange, Iterable<T> items, Function<T, ExtractRequest> asRequest) {
    Runnable read =
        () -> {
          for (T item : items) {
            if (!exchange.send(asRequest.apply(item))) {
              return;
            }
          }
        };
    var input = CompletableFuture.runAsync(read, ResponseStream::startDaemon);
    input.whenComplete((nothing, failure) -> exchange.endInput());
    return new ResponseStream(exchange, input);
  }

  /** A daemon, since the caller's iterator may block for ever. */
  private static void startDaemon(Runnable task) {
    var thread = new Thread(task, "cqe-input");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public Iterator<ExtractResponse> iterator() {
    return responses;
  }

  /** Cancels the stream. Any thread may call it: an unfinished iterator then throws CANCELLED. */
  @Override
  public void close() {
    exchange.cancel();
  }

  private final class Responses implements Iterator<ExtractResponse> {
    private ExtractResponse next;
    private boolean finished;

    @Override
    public boolean hasNext() {
      if (next == null && !finished) {
        try {
          next = receive();
        } finally {
          if (next == null) {
            finished = true;
            close();
          }
        }
      }
      return next != null;
    }

    @Override
    public ExtractResponse next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      ExtractResponse response = next;
      next = null;
      return response;
    }

    private ExtractResponse receive() {
      try {
        ExtractResponse response = exchange.receive();
        if (response == null) {
          input.join();
        }
        return response;
      } catch (CompletionException failure) {
        throw failure.getCause() instanceof RuntimeException thrown ? thrown : failure;
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
        throw Status.CANCELLED.withCause(interrupted).asRuntimeException();
      }
    }
  }
}
