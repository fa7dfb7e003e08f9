package com.example.cqe;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.grpc.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** The back-off of one call or stream. */
final class Retries {
  private static final long FIRST_DELAY_NANOS = 50_000_000;
  private static final long LONGEST_DELAY_NANOS = 1_000_000_000;

  private final Duration reconnectTimeout;
  private final Deadline deadline; // Null for none.
  private Deadline giveUpAt; // Null outside an outage.
  private long delayNanos;

  Retries(Duration reconnectTimeout, Deadline deadline) {
    this.reconnectTimeout = reconnectTimeout;
    this.deadline = deadline;
  }

  /** Ends an outage, so that the next one gets the whole of the reconnect timeout. */
  void reset() {
    giveUpAt = null;
  }

  /** Returns when to try again after an outage, or nothing if it is time to give up. */
  Optional<Deadline> nextTry() {
    if (giveUpAt == null) {
      giveUpAt = Deadline.after(NANOSECONDS.convert(reconnectTimeout), NANOSECONDS);
      delayNanos = FIRST_DELAY_NANOS;
    }
    if (giveUpAt.isExpired()) {
      return Optional.empty();
    }
    long jittered = ThreadLocalRandom.current().nextLong(delayNanos / 2, delayNanos);
    delayNanos = Math.min(2 * delayNanos, LONGEST_DELAY_NANOS);
    Deadline next = Deadline.after(jittered, NANOSECONDS).minimum(giveUpAt);
    return Optional.of(deadline == null ? next : next.minimum(deadline));
  }
}
