package com.example.cqe;

import static com.example.cqe.Expectations.expectStatus;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.grpc.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamTest {
  @AutoClose private final ScriptedServer server;
  @AutoClose private final CqeClient client;

  StreamTest() throws IOException {
    server = new ScriptedServer();
    client = CqeClient.create(server.address());
  }

  @ParameterizedTest
  @CsvSource({"UNAVAILABLE, shutting down", "INTERNAL, RST_STREAM closed stream"})
  void resendsWhatIsUnanswered(Status.Code code, String description) {
    server.ending = code.toStatus().withDescription(description);
    server.answersPerStream = 2;
    List<String> texts = List.of("abcdefg".split(""));
    List<String> answered = new ArrayList<>();
    client.stream(texts).forEach(response -> answered.add(response.getId()));
    assertEquals(texts, answered);
  }

  @Test
  void noTextsGiveNoResponses() {
    assertFalse(client.stream(List.of()).iterator().hasNext());
  }

  @Test
  void answersWhileItsInputWaits() {
    var turns = new Semaphore(1);
    Stream<String> texts = Stream.of("a", "b", "c").peek(text -> turns.acquireUninterruptibly());
    client.stream(texts::iterator).forEach(response -> turns.release());
    assertEquals(1, turns.availablePermits());
  }

  @ParameterizedTest
  @CsvSource({"1, 256", "1048576, 8"})
  void readsABoundedWayAhead(int size, int limit) {
    server.answer = request -> null;
    var taken = new AtomicInteger();
    var texts = Stream.generate(() -> "a".repeat(size)).peek(text -> taken.incrementAndGet());
    ResponseStream responses = client.withTimeout(Duration.ofMillis(500)).stream(texts::iterator);
    expectStatus(Status.Code.DEADLINE_EXCEEDED, responses.iterator()::next);
    assertTrue(taken.get() <= limit, taken + " texts were taken");
  }

  @Test
  void closingEndsTheCall() throws Exception {
    try (ResponseStream responses = client.stream(Stream.generate(() -> "a")::iterator)) {
      responses.iterator().next();
    }
    server.callEnded.get();
  }

  @Test
  void aFailureOfTheInputFollowsTheResponsesBeforeIt() {
    var texts = Stream.of("1", "two").peek(Integer::parseInt);
    var responses = client.stream(texts::iterator).iterator();
    assertEquals("1", responses.next().getId());
    assertThrows(NumberFormatException.class, responses::next);
  }

  @ParameterizedTest
  @CsvSource({"UNAVAILABLE, UNAVAILABLE", "RESOURCE_EXHAUSTED, RESOURCE_EXHAUSTED", "OK, INTERNAL"})
  void reportsHowItFailed(Status.Code ending, Status.Code reported) {
    server.answersPerStream = 0;
    server.ending = ending.toStatus();
    var builder = CqeClient.builder(server.address()).reconnectTimeout(Duration.ofMillis(100));
    try (CqeClient hurried = builder.build()) {
      expectStatus(reported, hurried.stream(List.of("a")).iterator()::next);
    }
  }
}
