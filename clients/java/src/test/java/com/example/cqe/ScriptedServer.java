package com.example.cqe;

import com.example.cqe.v1.BatchExtractRequest;
import com.example.cqe.v1.BatchExtractResponse;
import com.example.cqe.v1.ExtractRequest;
import com.example.cqe.v1.ExtractResponse;
import com.example.cqe.v1.QuantityServiceGrpc;
import io.grpc.Context;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A server for what the real one cannot be made to do on cue. */
final class ScriptedServer extends QuantityServiceGrpc.QuantityServiceImplBase
    implements AutoCloseable {
  /** Gives each request's response, or null to stay silent. By default, the text is the id. */
  volatile Function<ExtractRequest, ExtractResponse> answer =
      request -> ExtractResponse.newBuilder().setId(request.getText()).build();

  /** Each stream ends with {@link #ending} at the request after this many. */
  volatile int answersPerStream = Integer.MAX_VALUE;

  volatile Status ending = Status.UNAVAILABLE;
  final AtomicInteger callsToRefuse = new AtomicInteger();
  final BlockingQueue<ExtractRequest> batched = new LinkedBlockingQueue<>();
  final CompletableFuture<Void> callEnded = new CompletableFuture<>();

  private final Server server;

  ScriptedServer() throws IOException {
    var anyPort = new InetSocketAddress("127.0.0.1", 0);
    server = NettyServerBuilder.forAddress(anyPort).addService(this).build().start();
  }

  InetSocketAddress socketAddress() {
    return new InetSocketAddress("127.0.0.1", server.getPort());
  }

  String address() {
    return "127.0.0.1:" + server.getPort();
  }

  @Override
  public void batchExtract(BatchExtractRequest batch, StreamObserver<BatchExtractResponse> out) {
    Context.current().addListener(ended -> callEnded.complete(null), Runnable::run);
    batched.add(batch.getRequests(0));
    ExtractResponse response = answer.apply(batch.getRequests(0));
    if (callsToRefuse.getAndDecrement() > 0) {
      out.onError(ending.asException());
    } else if (response != null) {
      out.onNext(BatchExtractResponse.newBuilder().addResponses(response).build());
      out.onCompleted();
    }
  }

  @Override
  public StreamObserver<ExtractRequest> extract(StreamObserver<ExtractResponse> out) {
    Context.current().addListener(ended -> callEnded.complete(null), Runnable::run);
    return new StreamObserver<>() {
      private int received;

      @Override
      public void onNext(ExtractRequest request) {
        ExtractResponse response = answer.apply(request);
        if (received == answersPerStream) {
          out.onError(ending.asException());
        } else if (received < answersPerStream && response != null) {
          out.onNext(response);
        }
        received++;
      }

      @Override
      public void onCompleted() {
        if (received <= answersPerStream) {
          out.onCompleted();
        }
      }

      @Override
      public void onError(Throwable cancelled) {}
    };
  }

  @Override
  public void close() {
    server.shutdownNow();
  }
}
