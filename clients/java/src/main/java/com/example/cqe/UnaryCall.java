package com.example.cqe;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.grpc.Context;
import io.grpc.Deadline;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.StreamObserver;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;

/** A unary call that is repeated while the server is unavailable. It holds no thread. */
final class UnaryCall<In, Out, T> implements StreamObserver<Out> {
  private final Context.CancellableContext context = Context.current().withCancellation();
  private final CompletableFuture<T> result = new CompletableFuture<>();
  private final Transport transport;
  private final MethodDescriptor<In, Out> method;
  private final In request;
  private final Function<Out, T> read;
  private final Deadline deadline;
  private final Retries retries;
  private Out reply;

  UnaryCall(
      Transport transport,
      MethodDescriptor<In, Out> method,
      In request,
      Function<Out, T> read,
      Deadline deadline) {
    this.transport = transport;
    this.method = method;
    this.request = request;
    this.read = read;
    this.deadline = deadline;
    retries = transport.newRetries(deadline);
  }

  /** Waits for a call. An interrupt cancels it, and stays set. */
  static <T> T await(CompletableFuture<T> call) {
    try {
      return call.get();
    } catch (InterruptedException interrupted) {
      call.cancel(false);
      Thread.currentThread().interrupt();
      throw Status.CANCELLED.withCause(interrupted).asRuntimeException();
    } catch (ExecutionException failure) {
      // Made anew, so that its stack trace shows the caller.
      throw Status.fromThrowable(failure).asRuntimeException(Status.trailersFromThrowable(failure));
    }
  }

  CompletableFuture<T> start() {
    result.whenComplete((value, failure) -> context.close());
    attempt();
    return result;
  }

  @Override
  public void onNext(Out message) {
    reply = message;
  }

  @Override
  public void onCompleted() {
    try {
      result.complete(read.apply(reply));
    } catch (RuntimeException failure) {
      result.completeExceptionally(failure);
    }
  }

  @Override
  public void onError(Throwable failure) {
    Optional<Deadline> next =
        transport.isOutage(Status.fromThrowable(failure)) ? retries.nextTry() : Optional.empty();
    if (next.isEmpty()) {
      result.completeExceptionally(failure);
      return;
    }
    transport.reconnectNow();
    long delay = next.get().timeRemaining(NANOSECONDS);
    // Starting a call does not block, so it can run on the timer's own thread.
    CompletableFuture.delayedExecutor(delay, NANOSECONDS, Runnable::run).execute(this::attempt);
  }

  private void attempt() {
    try {
      ClientCalls.asyncUnaryCall(transport.newCall(method, context, deadline), request, this);
    } catch (RuntimeException failure) {
      result.completeExceptionally(failure);
    }
  }
}
