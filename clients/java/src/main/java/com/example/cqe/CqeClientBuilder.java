package com.example.cqe;

import com.example.cqe.v1.ExtractOptions;
import io.grpc.Channel;
import io.grpc.ChannelCredentials;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Configures a {@link CqeClient}. Get one from {@link CqeClient#builder}. */
public final class CqeClientBuilder {
  private static final Duration CALL_TIMEOUT = Duration.ofSeconds(90);

  // Exactly one of these two is null.
  private final String target;
  private final Channel channel;

  private ChannelCredentials credentials = InsecureChannelCredentials.create();
  private Duration reconnectTimeout = Duration.ofSeconds(30);
  private int maxResponseBytes = 64 << 20; // The most that a server with default limits sends.

  CqeClientBuilder(String target, Channel channel) {
    this.target = target;
    this.channel = channel;
  }

  /** Turns on TLS or mutual TLS, with credentials from {@link io.grpc.TlsChannelCredentials}. */
  public CqeClientBuilder credentials(ChannelCredentials credentials) {
    if (channel != null) {
      throw new IllegalStateException("credentials need an address: a channel already has its own");
    }
    this.credentials = Objects.requireNonNull(credentials);
    return this;
  }

  /** Sets how long to keep trying an unavailable server: 30 seconds by default. Zero is one try. */
  public CqeClientBuilder reconnectTimeout(Duration reconnectTimeout) {
    this.reconnectTimeout = Objects.requireNonNull(reconnectTimeout);
    return this;
  }

  /** Sets the largest response to ask for and accept: 64 MiB by default. */
  public CqeClientBuilder maxResponseBytes(int maxResponseBytes) {
    if (maxResponseBytes <= 0) {
      throw new IllegalArgumentException("maxResponseBytes must be positive");
    }
    this.maxResponseBytes = maxResponseBytes;
    return this;
  }

  /** Returns the client, which connects on its first call. */
  public CqeClient build() {
    ManagedChannel owned = channel == null ? openChannel() : null;
    var transport =
        new Transport(owned == null ? channel : owned, owned, reconnectTimeout, maxResponseBytes);
    var defaults = new RequestDefaults(ExtractOptions.getDefaultInstance(), maxResponseBytes);
    return new CqeClient(transport, defaults, CALL_TIMEOUT, null);
  }

  private ManagedChannel openChannel() {
    return Grpc.newChannelBuilder(target, credentials)
        .defaultLoadBalancingPolicy("round_robin")
        .keepAliveTime(30, TimeUnit.SECONDS)
        .keepAliveTimeout(20, TimeUnit.SECONDS)
        .keepAliveWithoutCalls(true)
        .build();
  }
}
