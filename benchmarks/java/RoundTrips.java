import static java.nio.charset.StandardCharsets.UTF_8;

import com.example.cqe.CqeClient;
import com.example.cqe.ResponseStream;
import com.example.cqe.v1.ExtractResponse;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/** Times one text at a time on one stream. benchmarks/speed/probe.py describes the protocol. */
public final class RoundTrips {
  private RoundTrips() {}

  /** The one argument is the server's address. */
  public static void main(String[] arguments) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    BlockingQueue<String> outbox = new LinkedBlockingQueue<>();
    Iterable<String> texts = Stream.generate(() -> take(outbox))::iterator;

    try (CqeClient client = CqeClient.create(arguments[0]);
        ResponseStream stream = client.stream(texts)) {
      Iterator<ExtractResponse> responses = stream.iterator();
      for (List<String> block = readBlock(input); !block.isEmpty(); block = readBlock(input)) {
        StringBuilder answers = new StringBuilder();
        for (String text : block) {
          long start = System.nanoTime();
          outbox.add(text);
          ExtractResponse response = responses.next();
          long elapsed = System.nanoTime() - start;
          int found = response.hasError() ? -1 : response.getQuantitiesCount();
          answers.append(elapsed).append(' ').append(found).append('\n');
        }
        System.out.print(answers);
        System.out.flush();
      }
    }
  }

  private static List<String> readBlock(BufferedReader input) throws IOException {
    List<String> block = new ArrayList<>();
    for (String line = input.readLine(); line != null && !line.isEmpty(); line = input.readLine()) {
      block.add(line);
    }
    return block;
  }

  private static String take(BlockingQueue<String> queue) {
    try {
      return queue.take();
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the stream was closed");
    }
  }
}
