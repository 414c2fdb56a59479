package muster.engine.ssh;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Notices a host that has gone silent, over any link. JSch's own keep-alive needs a socket, and
 * hangs behind a blocked write. Only time spent waiting on the host counts: not a question to the
 * user, a slow reader here, or this process being suspended.
 */
final class Watch {
  private final Runnable onSilence;
  private final Thread clock = Thread.ofVirtual().name("ssh watch").unstarted(this::tick);
  private final AtomicInteger silentSeconds = new AtomicInteger();
  private volatile Patience patience;
  private volatile boolean waiting;
  private volatile boolean expired;

  /** After each {@code nudgeSeconds} of silence {@code nudge} runs, on a thread that may block. */
  record Patience(int limitSeconds, int nudgeSeconds, Runnable nudge) {
    static Patience of(int limitSeconds) {
      return new Patience(limitSeconds, limitSeconds, () -> {});
    }
  }

  Watch(Patience patience, Runnable onSilence) {
    this.patience = patience;
    this.onSilence = onSilence;
  }

  /** Starts watching the reads of this stream. */
  InputStream over(InputStream fromHost) {
    clock.start();
    return new FilterInputStream(fromHost) {
      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        waiting = true;
        try {
          return in.read(bytes, offset, length);
        } finally {
          waiting = false;
          silentSeconds.set(0);
        }
      }
    };
  }

  void allow(Patience next) {
    patience = next;
  }

  /** The limit that the host overran, or 0 if it did not. */
  int overranSeconds() {
    return expired ? patience.limitSeconds() : 0;
  }

  void stop() {
    clock.interrupt();
  }

  private void tick() {
    try {
      while (!expired) {
        Thread.sleep(Duration.ofSeconds(1));
        if (!waiting) continue;
        int silent = silentSeconds.incrementAndGet();
        Patience now = patience;
        if (silent > now.limitSeconds()) {
          expired = true;
          onSilence.run();
        } else if (silent % now.nudgeSeconds() == 0) {
          Thread.ofVirtual().start(now.nudge());
        }
      }
    } catch (InterruptedException stopped) {
      // The connection is closed.
    }
  }
}
