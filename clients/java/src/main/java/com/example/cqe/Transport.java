package com.example.cqe;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.Context;
import io.grpc.Deadline;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A channel, and the settings of every call on it. */
final class Transport {
  private static final int STOCK_RESPONSE_BYTES = 4 << 20;

  private final Channel channel;
  private final ManagedChannel owned; // Null if the channel is the caller's.
  private final Duration reconnectTimeout;
  private final CallOptions callOptions;

  Transport(
      Channel channel, ManagedChannel owned, Duration reconnectTimeout, int maxResponseBytes) {
    this.channel = channel;
    this.owned = owned;
    this.reconnectTimeout = reconnectTimeout;
    // Set on each call, so that it holds on the caller's channel too. A low limit must still let
    // errors and the unit catalogue through.
    callOptions =
        CallOptions.DEFAULT.withMaxInboundMessageSize(
            Math.max(maxResponseBytes, STOCK_RESPONSE_BYTES));
  }

  /** The call ends with {@code context}, whichever thread starts it. */
  <In, Out> ClientCall<In, Out> newCall(
      MethodDescriptor<In, Out> method, Context context, Deadline deadline) {
    Context previous = context.attach();
    try {
      return channel.newCall(method, callOptions.withDeadline(deadline));
    } finally {
      context.detach(previous);
    }
  }

  Retries newRetries(Deadline deadline) {
    return new Retries(reconnectTimeout, deadline);
  }

  /** A channel that is shut down reports UNAVAILABLE too, but it will never come back. */
  boolean isOutage(Status status) {
    boolean shutDown = channel instanceof ManagedChannel managed && managed.isShutdown();
    return (status.getCode() == Status.Code.UNAVAILABLE || isReset(status)) && !shutDown;
  }

  /** A reset is all that a proxy can send when its server dies. */
  private static boolean isReset(Status status) {
    String description = status.getDescription();
    return status.getCode() == Status.Code.INTERNAL
        && description != null
        && description.contains("RST_STREAM");
  }

  /** gRPC's own back-off grows to minutes, which would hide a server that is back. */
  void reconnectNow() {
    if (owned != null) {
      owned.resetConnectBackoff();
    }
  }

  void close() {
    if (owned == null) {
      return;
    }
    try {
      owned.shutdownNow().awaitTermination(5, TimeUnit.SECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
