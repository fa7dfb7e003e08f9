package com.example.cqe;

import io.grpc.ChannelCredentials;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A real {@code cqe serve}, found on PATH. */
final class RealServer implements AutoCloseable {
  /** Only a failing test waits this long. */
  static final Duration PATIENCE = Duration.ofMinutes(5);

  private final int port;
  private final List<String> command = new ArrayList<>();
  private Process process;

  RealServer(String... flags) throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = socket.getLocalPort();
    }
    command.addAll(List.of("cqe", "serve", "--port", "" + port, "--workers", "1"));
    command.addAll(List.of("--max-timeout", "" + PATIENCE.toSeconds(), "--log-level", "warning"));
    command.addAll(List.of(flags));
    start();
  }

  String address() {
    return "127.0.0.1:" + port;
  }

  /** Returns a patient client once the server answers. */
  CqeClient connect(ChannelCredentials credentials) {
    var builder = CqeClient.builder(address()).credentials(credentials).reconnectTimeout(PATIENCE);
    CqeClient client = builder.build().withTimeout(PATIENCE);
    CompletableFuture.anyOf(client.extractAsync(""), process.onExit()).join();
    if (!process.isAlive()) {
      client.close();
      throw new IllegalStateException("cqe serve exited with " + process.exitValue());
    }
    return client;
  }

  void start() throws IOException {
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
  }

  void terminate() {
    process.destroy();
    process.onExit().join();
  }

  void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    terminate();
  }
}
