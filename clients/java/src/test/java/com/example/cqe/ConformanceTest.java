package com.example.cqe;

import static com.example.cqe.Expectations.expect;
import static com.example.cqe.Expectations.expectNativeOffsets;
import static com.example.cqe.Expectations.expectStatus;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.example.cqe.example.PrintQuantities;
import com.example.cqe.v1.ExtractRequest;
import com.example.cqe.v1.ExtractResponse;
import com.example.cqe.v1.ListUnitsRequest;
import com.example.cqe.v1.ListUnitsResponse;
import com.example.cqe.v1.Quantity;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.protobuf.util.JsonFormat;
import io.grpc.InsecureChannelCredentials;
import io.grpc.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the conformance file, which all the clients share, against a real server. */
class ConformanceTest {
  private static JsonObject suite;
  private static RealServer server;
  private static CqeClient client;

  @BeforeAll
  static void start() throws IOException {
    String json = Files.readString(Path.of("../conformance.json"));
    suite = JsonParser.parseString(json).getAsJsonObject();
    server = new RealServer();
    client = server.connect(InsecureChannelCredentials.create());
  }

  @AfterAll
  static void stop() {
    client.close();
    server.close();
  }

  @Test
  void noSectionIsSkipped() {
    assertEquals(
        Set.of("about", "cases", "info", "list_units", "large_document", "cancel", "restart"),
        suite.keySet());
  }

  @TestFactory
  List<DynamicTest> singleCalls() throws IOException {
    return check(
        requests().stream().map(one -> client.batchRequests(List.of(one)).get(0)).toList());
  }

  @TestFactory
  List<DynamicTest> batch() throws IOException {
    return check(client.batchRequestsAsync(requests()).join());
  }

  @TestFactory
  List<DynamicTest> stream() throws IOException {
    List<ExtractResponse> responses = new ArrayList<>();
    client.streamRequests(requests()).forEach(responses::add);
    return check(responses);
  }

  @Test
  void info() throws IOException {
    expect(client.info(), suite.getAsJsonObject("info").get("expect"));
  }

  @Test
  void listUnits() throws IOException {
    JsonObject scenario = suite.getAsJsonObject("list_units");
    var request = ListUnitsRequest.newBuilder();
    JsonFormat.parser().merge(scenario.get("request").toString(), request);
    var units = ListUnitsResponse.newBuilder().addAllUnits(client.listUnits(request.build()));
    expect(units.build(), scenario.get("expect"));
  }

  @Test
  void largeDocument() {
    JsonObject scenario = suite.getAsJsonObject("large_document");
    String text = scenario.get("text").getAsString().repeat(scenario.get("repeat").getAsInt());
    List<Quantity> quantities = client.extract(text);
    assertEquals(scenario.get("quantities").getAsInt(), quantities.size());
    int size = quantities.stream().mapToInt(Quantity::getSerializedSize).sum();
    assertTrue(size >= scenario.get("min_response_bytes").getAsInt());
    expectNativeOffsets(text, quantities);
  }

  @Test
  void cancel() {
    JsonObject scenario = suite.getAsJsonObject("cancel");
    String text = scenario.get("text").getAsString();
    ResponseStream responses = client.stream(Stream.generate(() -> text)::iterator);
    for (int i = 0; i < scenario.get("after").getAsInt(); i++) {
      responses.iterator().next();
    }
    responses.close();
    expectStatus(Status.Code.CANCELLED, responses.iterator()::next);
    assertEquals(1, client.extract(text).size());
  }

  @Test
  void restart() throws IOException {
    JsonObject scenario = suite.getAsJsonObject("restart");
    String text = scenario.get("text").getAsString();
    int count = scenario.get("count").getAsInt();
    Stream<ExtractRequest> requests =
        IntStream.rangeClosed(1, count)
            .mapToObj(Integer::toString)
            .map(id -> ExtractRequest.newBuilder().setId(id).setText(text.replace("{n}", id)))
            .map(ExtractRequest.Builder::build);
    int n = 0;
    for (ExtractResponse response : client.streamRequests(requests::iterator)) {
      n++;
      assertEquals(Integer.toString(n), response.getId());
      assertEquals(n, response.getQuantities(0).getValue().getNumber());
      if (n == scenario.get("terminate_after").getAsInt()) {
        server.terminate();
        server.start();
      } else if (n == scenario.get("kill_after").getAsInt()) {
        server.kill();
        server.start();
      }
    }
    assertEquals(count, n);
  }

  @Test
  void theExampleRuns() {
    var output = new ByteArrayOutputStream();
    PrintStream original = System.out;
    System.setOut(new PrintStream(output, true));
    try {
      PrintQuantities.main(new String[] {server.address()});
    } finally {
      System.setOut(original);
    }
    assertEquals(
        List.of("2.0 percentage", "58.0 dollar", "5.0 kilometre"),
        output.toString().lines().toList());
  }

  private static List<ExtractRequest> requests() throws IOException {
    List<ExtractRequest> requests = new ArrayList<>();
    for (JsonElement element : suite.getAsJsonArray("cases")) {
      JsonObject example = element.getAsJsonObject();
      var request = ExtractRequest.newBuilder().setId(example.get("name").getAsString());
      JsonFormat.parser().merge(example.get("request").toString(), request);
      int repeat = example.has("repeat") ? example.get("repeat").getAsInt() : 1;
      requests.add(request.setText(request.getText().repeat(repeat)).build());
    }
    return requests;
  }

  private static List<DynamicTest> check(List<ExtractResponse> responses) throws IOException {
    List<ExtractRequest> requests = requests();
    assertEquals(requests.size(), responses.size());
    List<DynamicTest> tests = new ArrayList<>();
    for (int i = 0; i < requests.size(); i++) {
      ExtractRequest request = requests.get(i);
      ExtractResponse response = responses.get(i);
      JsonElement expected = suite.getAsJsonArray("cases").get(i).getAsJsonObject().get("expect");
      tests.add(dynamicTest(request.getId(), () -> check(request, response, expected)));
    }
    return tests;
  }

  private static void check(ExtractRequest request, ExtractResponse response, JsonElement expected)
      throws IOException {
    assertEquals(request.getId(), response.getId());
    expect(response, expected);
    if (request.getOptions().getOffsetEncodingValue() == 0) {
      expectNativeOffsets(request.getText(), response.getQuantitiesList());
    }
  }
}
