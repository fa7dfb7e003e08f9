package com.example.cqe.example;

import com.example.cqe.CqeClient;
import com.example.cqe.ResponseStream;
import com.example.cqe.v1.ExtractResponse;
import com.example.cqe.v1.Quantity;
import java.util.List;

/** Streams some sentences to a server. Run it with {@code mvn -q compile exec:java}. */
public final class PrintQuantities {
  private PrintQuantities() {}

  /** The one argument, which is optional, is the server's address. */
  public static void main(String[] arguments) {
    String target = arguments.length > 0 ? arguments[0] : "127.0.0.1:50051";
    List<String> texts = List.of("Oil rose 2% to $58.", "The trail is 5 km long.");

    try (CqeClient client = CqeClient.create(target);
        ResponseStream responses = client.stream(texts)) {
      for (ExtractResponse response : responses) {
        if (response.hasError()) {
          System.err.println(response.getError().getMessage());
        }
        for (Quantity quantity : response.getQuantitiesList()) {
          System.out.println(quantity.getValue().getNumber() + " " + quantity.getUnit().getName());
        }
      }
    }
  }
}
