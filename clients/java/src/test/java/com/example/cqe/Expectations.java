package com.example.cqe;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.cqe.v1.Quantity;
import com.example.cqe.v1.Span;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

final class Expectations {
  private Expectations() {}

  static void expectStatus(Status.Code code, Executable call) {
    assertEquals(code, assertThrows(StatusRuntimeException.class, call).getStatus().getCode());
  }

  /** Checks a message against an expectation, as the conformance file defines them. */
  static void expect(Message message, JsonElement expected) throws IOException {
    String json = JsonFormat.printer().preservingProtoFieldNames().print(message);
    match("", JsonParser.parseString(json), expected);
  }

  static void expectNativeOffsets(String text, List<Quantity> quantities) {
    for (Quantity quantity : quantities) {
      List<Span> spans = new ArrayList<>(quantity.getConcept().getSpansList());
      spans.add(quantity.getSpan());
      spans.add(quantity.getValue().getSpan());
      spans.add(quantity.getUnit().getSpan());
      for (Span span : spans) {
        assertEquals(span.getText(), text.substring(span.getStart(), span.getEnd()));
      }
      assertTrue(quantity.getSentence().getStart() <= quantity.getSpan().getStart());
      assertTrue(quantity.getSentence().getEnd() >= quantity.getSpan().getEnd());
    }
  }

  private static void match(String path, JsonElement actual, JsonElement expected) {
    if (expected.isJsonNull()) {
      assertNull(actual, path);
      return;
    }
    assertNotNull(actual, path);
    if (expected.isJsonObject()) {
      for (var field : expected.getAsJsonObject().entrySet()) {
        String name = field.getKey();
        match(path + "." + name, actual.getAsJsonObject().get(name), field.getValue());
      }
    } else if (expected.isJsonArray()) {
      matchList(path, actual.getAsJsonArray(), expected.getAsJsonArray());
    } else if (expected.getAsString().equals("<probability>")) {
      assertTrue(0 <= actual.getAsDouble() && actual.getAsDouble() <= 1, path);
    } else if (!expected.getAsString().equals("<set>")) {
      assertEquals(expected, actual, path);
    }
  }

  private static void matchList(String path, JsonArray actual, JsonArray expected) {
    boolean open = expected.contains(new JsonPrimitive("..."));
    int count = expected.size() - (open ? 1 : 0);
    assertEquals(count, open ? Math.min(count, actual.size()) : actual.size(), path);
    for (int i = 0; i < count; i++) {
      match(path + "[" + i + "]", actual.get(i), expected.get(i));
    }
  }
}
