package com.example.cqe;

import static com.example.cqe.Expectations.expectStatus;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.example.cqe.v1.ExtractOptions;
import com.example.cqe.v1.ExtractResponse;
import com.example.cqe.v1.OffsetEncoding;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.NameResolverRegistry;
import io.grpc.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CallTest {
  @AutoClose private final ScriptedServer server;
  @AutoClose private final CqeClient client;

  CallTest() throws IOException {
    server = new ScriptedServer();
    client = CqeClient.create(server.address());
  }

  @Test
  void optionsReachTheServerWithJavaOffsetsAndTheReceiveLimit() throws InterruptedException {
    var options = ExtractOptions.newBuilder().setExplain(true).setMaxResponseBytes(1 << 30);
    client.withOptions(options.build()).extract("a");
    options.setOffsetEncoding(OffsetEncoding.OFFSET_ENCODING_UTF16).setMaxResponseBytes(64 << 20);
    assertEquals(options.build(), server.batched.take().getOptions());
  }

  @Test
  void aTextErrorIsThrown() {
    var response = ExtractResponse.newBuilder();
    response.getErrorBuilder().setCode(3).setReason("TEXT_TOO_LARGE");
    server.answer = request -> response.build();
    TextException failure = assertThrows(TextException.class, () -> client.extract("a"));
    assertEquals(Status.Code.INVALID_ARGUMENT, failure.getCode());
    assertEquals("TEXT_TOO_LARGE", failure.getReason());
    var wrapped = assertThrows(CompletionException.class, client.extractAsync("a")::join);
    assertInstanceOf(TextException.class, wrapped.getCause());
  }

  @Test
  void onlyAnOutageIsRetried() {
    server.callsToRefuse.set(2);
    client.extract("a");
    assertEquals(3, server.batched.size());

    server.callsToRefuse.set(1);
    server.ending = Status.RESOURCE_EXHAUSTED;
    expectStatus(Status.Code.RESOURCE_EXHAUSTED, () -> client.extract("a"));
  }

  @Test
  void aCallHasADeadline() {
    server.answer = request -> null;
    CqeClient hurried = client.withTimeout(Duration.ofMillis(50));
    expectStatus(Status.Code.DEADLINE_EXCEEDED, () -> hurried.extract("a"));
  }

  @Test
  void cancellingTheFutureEndsTheCall() throws Exception {
    server.answer = request -> null;
    var future = client.withTimeout(Duration.ofDays(1)).extractAsync("a");
    server.batched.take();
    future.cancel(false);
    server.callEnded.get();
  }

  @Test
  void aClosedClientDoesNotRetry() {
    var closed = CqeClient.builder(server.address()).reconnectTimeout(Duration.ofDays(1)).build();
    closed.close();
    expectStatus(Status.Code.UNAVAILABLE, () -> closed.extract("a"));
  }

  @Test
  void threadsShareAClient() {
    List<String> texts = IntStream.range(0, 200).mapToObj(Integer::toString).toList();
    var ids = texts.parallelStream().map(text -> client.batch(List.of(text)).get(0).getId());
    assertEquals(texts, ids.toList());
  }

  @Test
  void callsGoToEveryAddressOfAName() throws IOException {
    try (var second = new ScriptedServer()) {
      second.answer = request -> ExtractResponse.newBuilder().setId("second").build();
      var names = new FixedNames(List.of(server.socketAddress(), second.socketAddress()));
      NameResolverRegistry.getDefaultRegistry().register(names);
      try (CqeClient balanced = CqeClient.create("fixed:///cqe")) {
        Set<String> seen = new HashSet<>();
        while (seen.size() < 2) {
          seen.add(balanced.batch(List.of("first")).get(0).getId());
        }
      } finally {
        NameResolverRegistry.getDefaultRegistry().deregister(names);
      }
    }
  }

  @Test
  void ownChannelTakesLargeResponsesAndStaysOpen() {
    server.answer = request -> ExtractResponse.newBuilder().setId("a".repeat(5 << 20)).build();
    ManagedChannel channel =
        Grpc.newChannelBuilder(server.address(), InsecureChannelCredentials.create()).build();
    for (int i = 0; i < 2; i++) {
      try (CqeClient borrower = CqeClient.builder(channel).build()) {
        assertEquals(5 << 20, borrower.batch(List.of("a")).get(0).getId().length());
      }
    }
    channel.shutdownNow();
  }
}
