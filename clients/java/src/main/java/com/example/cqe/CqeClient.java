package com.example.cqe;

import com.example.cqe.v1.BatchExtractRequest;
import com.example.cqe.v1.BatchExtractResponse;
import com.example.cqe.v1.CatalogueEntry;
import com.example.cqe.v1.ExtractOptions;
import com.example.cqe.v1.ExtractRequest;
import com.example.cqe.v1.ExtractResponse;
import com.example.cqe.v1.GetInfoRequest;
import com.example.cqe.v1.GetInfoResponse;
import com.example.cqe.v1.ListUnitsRequest;
import com.example.cqe.v1.ListUnitsResponse;
import com.example.cqe.v1.Quantity;
import com.example.cqe.v1.QuantityServiceGrpc;
import io.grpc.Channel;
import io.grpc.Deadline;
import io.grpc.MethodDescriptor;
import io.grpc.StatusRuntimeException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * A thread-safe client for CQE server, on one long-lived channel. Make one and share it.
 *
 * <p>Offsets count UTF-16 code units, so {@code text.substring(span.getStart(), span.getEnd())} is
 * the span. A call that fails as a whole throws {@link StatusRuntimeException}. While the server is
 * unavailable, calls are tried again with back-off.
 */
public final class CqeClient implements AutoCloseable {
  private final Transport transport;
  private final RequestDefaults defaults;
  private final Duration callTimeout;
  private final Duration streamTimeout; // Null for none.

  CqeClient(
      Transport transport, RequestDefaults defaults, Duration callTimeout, Duration streamTimeout) {
    this.transport = transport;
    this.defaults = defaults;
    this.callTimeout = callTimeout;
    this.streamTimeout = streamTimeout;
  }

  /** Returns a client with default settings for a target such as "127.0.0.1:50051". */
  public static CqeClient create(String target) {
    return builder(target).build();
  }

  /** Starts to configure a client that spreads its calls over all the addresses of a target. */
  public static CqeClientBuilder builder(String target) {
    return new CqeClientBuilder(Objects.requireNonNull(target), null);
  }

  /** Starts to configure a client on a channel of your own, which {@link #close} leaves open. */
  public static CqeClientBuilder builder(Channel channel) {
    return new CqeClientBuilder(null, Objects.requireNonNull(channel));
  }

  /**
   * Returns a view of this client that sends these options with every text that has none of its
   * own. It shares the channel, so closing either closes both.
   */
  public CqeClient withOptions(ExtractOptions options) {
    return new CqeClient(transport, defaults.withOptions(options), callTimeout, streamTimeout);
  }

  /**
   * Returns a view of this client that allows this long for each call or whole stream, retries
   * included. Otherwise a call has 90 seconds and a stream has no deadline. The view shares the
   * channel, so closing either closes both.
   */
  public CqeClient withTimeout(Duration timeout) {
    return new CqeClient(transport, defaults, Objects.requireNonNull(timeout), timeout);
  }

  /**
   * Reads one text, in a call of its own that waits behind no stream.
   *
   * @throws TextException if the server could not read the text
   */
  public List<Quantity> extract(String text) {
    return TextException.quantitiesOf(batch(List.of(text)).get(0));
  }

  /** {@link #extract} without blocking. Cancelling the future cancels the call. */
  public CompletableFuture<List<Quantity>> extractAsync(String text) {
    return callBatch(
        List.of(asRequest(text)), reply -> TextException.quantitiesOf(reply.getResponses(0)));
  }

  /**
   * Reads up to the server's {@code max_batch_size} texts in one call, and answers in order. A text
   * that cannot be read gets a response with an error.
   */
  public List<ExtractResponse> batch(List<String> texts) {
    return UnaryCall.await(batchAsync(texts));
  }

  /** {@link #batch} without blocking. Cancelling the future cancels the call. */
  public CompletableFuture<List<ExtractResponse>> batchAsync(List<String> texts) {
    return batchRequestsAsync(texts.stream().map(CqeClient::asRequest).toList());
  }

  /** {@link #batch} for texts with ids or options of their own. */
  public List<ExtractResponse> batchRequests(List<ExtractRequest> requests) {
    return UnaryCall.await(batchRequestsAsync(requests));
  }

  /** {@link #batchRequests} without blocking. Cancelling the future cancels the call. */
  public CompletableFuture<List<ExtractResponse>> batchRequestsAsync(
      List<ExtractRequest> requests) {
    return callBatch(requests, BatchExtractResponse::getResponsesList);
  }

  /**
   * Streams texts, and gives one response for each, in order, as soon as it arrives.
   *
   * <p>Another thread reads {@code texts}, a bounded way ahead, so they may be endless. What it
   * throws is thrown by the stream, after the responses before it. If the connection breaks, the
   * unanswered texts are sent again.
   */
  public ResponseStream stream(Iterable<String> texts) {
    return openStream(texts, CqeClient::asRequest);
  }

  /** {@link #stream} for texts with ids or options of their own. */
  public ResponseStream streamRequests(Iterable<ExtractRequest> requests) {
    return openStream(requests, Function.identity());
  }

  /** Returns the server's version, models and limits. */
  public GetInfoResponse info() {
    var request = GetInfoRequest.getDefaultInstance();
    return UnaryCall.await(
        call(QuantityServiceGrpc.getGetInfoMethod(), request, Function.identity()));
  }

  /** Returns the units that match every filter of the request, sorted by name. */
  public List<CatalogueEntry> listUnits(ListUnitsRequest request) {
    return UnaryCall.await(
        call(QuantityServiceGrpc.getListUnitsMethod(), request, ListUnitsResponse::getUnitsList));
  }

  /** Closes the channel, if the client opened it, which ends the calls in progress. */
  @Override
  public void close() {
    transport.close();
  }

  private <T> CompletableFuture<T> callBatch(
      List<ExtractRequest> requests, Function<BatchExtractResponse, T> read) {
    var batch = BatchExtractRequest.newBuilder();
    requests.forEach(request -> batch.addRequests(defaults.applyTo(request)));
    return call(QuantityServiceGrpc.getBatchExtractMethod(), batch.build(), read);
  }

  private <In, Out, T> CompletableFuture<T> call(
      MethodDescriptor<In, Out> method, In request, Function<Out, T> read) {
    return new UnaryCall<>(transport, method, request, read, after(callTimeout)).start();
  }

  private <T> ResponseStream openStream(Iterable<T> items, Function<T, ExtractRequest> asRequest) {
    var exchange = new Exchange(transport, streamTimeout == null ? null : after(streamTimeout));
    return ResponseStream.open(exchange, items, asRequest.andThen(defaults::applyTo));
  }

  private static ExtractRequest asRequest(String text) {
    return ExtractRequest.newBuilder().setText(text).build();
  }

  private static Deadline after(Duration timeout) {
    return Deadline.after(TimeUnit.NANOSECONDS.convert(timeout), TimeUnit.NANOSECONDS);
  }
}
