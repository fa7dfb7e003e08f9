package com.example.cqe;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.example.cqe.v1.ExtractRequest;
import com.example.cqe.v1.ExtractResponse;
import com.example.cqe.v1.QuantityServiceGrpc;
import io.grpc.ClientCall;
import io.grpc.Context;
import io.grpc.Contexts;
import io.grpc.Deadline;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A stream that outlives its connections. One thread sends and another receives. It writes only
 * while gRPC is ready, and asks for responses only as they are taken, so memory stays bounded.
 */
final class Exchange {
  private static final int PREFETCHED_RESPONSES = 4;

  private final Context.CancellableContext context = Context.current().withCancellation();
  private final Transport transport;
  private final Deadline deadline; // Null for none.

  private final Lock lock = new ReentrantLock(); // Guards every field below.
  private final Condition changed = lock.newCondition();
  private final Backlog backlog = new Backlog();
  private final Retries retries;
  private Connection connection; // Null between connections.
  private Deadline nextTry = Deadline.after(0, NANOSECONDS);
  private boolean inputEnded;

  Exchange(Transport transport, Deadline deadline) {
    this.transport = transport;
    this.deadline = deadline;
    retries = transport.newRetries(deadline);
    context.addListener(cancelled -> update(() -> {}), Runnable::run);
  }

  /** Returns when there is room for another request: true, or false if the stream is cancelled. */
  boolean send(ExtractRequest request) {
    update(() -> backlog.add(request));
    lock.lock();
    try {
      while (!backlog.hasRoom() && !context.isCancelled()) {
        changed.awaitUninterruptibly();
      }
      return !context.isCancelled();
    } finally {
      lock.unlock();
    }
  }

  void endInput() {
    update(() -> inputEnded = true);
  }

  void cancel() {
    context.close();
  }

  /** Returns the next response, or null once every request is answered. */
  ExtractResponse receive() throws InterruptedException {
    lock.lockInterruptibly();
    try {
      while (true) {
        if (context.isCancelled()) {
          throw Contexts.statusFromCancelled(context).asRuntimeException();
        } else if (connection == null && backlog.isEmpty() && inputEnded) {
          return null;
        } else if (connection == null) {
          connectWhenDue();
        } else if (!connection.responses.isEmpty()) {
          return takeResponse();
        } else if (connection.ending != null) {
          disconnect();
        } else {
          changed.await();
        }
      }
    } finally {
      lock.unlock();
    }
  }

  private void connectWhenDue() throws InterruptedException {
    // Past the deadline, connecting is what fails the stream.
    Deadline due = backlog.isEmpty() ? deadline : nextTry;
    if (due == null) {
      changed.await();
    } else if (!due.isExpired()) {
      changed.awaitNanos(due.timeRemaining(NANOSECONDS));
    } else {
      connection = new Connection();
      connection.call.start(connection, new Metadata());
      connection.call.request(PREFETCHED_RESPONSES);
      connection.flush();
    }
  }

  private ExtractResponse takeResponse() {
    retries.reset();
    update(backlog::retire);
    connection.call.request(1);
    return connection.responses.removeFirst();
  }

  private void disconnect() {
    StatusRuntimeException ending = connection.ending;
    connection = null;
    backlog.rewind();
    if (ending.getStatus().isOk()) {
      if (!backlog.isEmpty() || !inputEnded) {
        throw Status.INTERNAL
            .withDescription("the server did not answer each text once")
            .asRuntimeException();
      }
    } else if (!transport.isOutage(ending.getStatus())) {
      throw ending;
    } else if (!backlog.isEmpty()) {
      // An outage with nothing unanswered costs nothing: the next text reconnects.
      nextTry = retries.nextTry().orElseThrow(() -> ending);
      transport.reconnectNow();
    }
  }

  private void update(Runnable change) {
    lock.lock();
    try {
      change.run();
      if (connection != null) {
        connection.flush();
      }
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }

  private final class Connection extends ClientCall.Listener<ExtractResponse> {
    final ClientCall<ExtractRequest, ExtractResponse> call =
        transport.newCall(QuantityServiceGrpc.getExtractMethod(), context, deadline);
    final Deque<ExtractResponse> responses = new ArrayDeque<>();
    StatusRuntimeException ending; // Null while the call is open.
    boolean halfClosed;

    void flush() {
      while (ending == null && backlog.hasUnsent() && call.isReady()) {
        call.sendMessage(backlog.nextToSend());
      }
      if (ending == null && inputEnded && !backlog.hasUnsent() && !halfClosed) {
        halfClosed = true;
        call.halfClose();
      }
    }

    @Override
    public void onReady() {
      update(() -> {});
    }

    @Override
    public void onMessage(ExtractResponse response) {
      update(() -> responses.addLast(response));
    }

    @Override
    public void onClose(Status status, Metadata trailers) {
      update(() -> ending = status.asRuntimeException(trailers));
    }
  }
}
