package muster.runtime.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import muster.runtime.control.Frame;

/** Sends what a rank writes to one of its streams, stamped with this host's time. */
final class OutputPump {
  /** More than a pipe holds. Only a process that escaped its job's end could write beyond it. */
  private static final int MAX_DRAINED_BYTES = 2 << 20;

  private final Semaphore gate = new Semaphore(0);
  private final Thread thread;
  private final InputStream pipe;
  private volatile boolean sending;

  OutputPump(InputStream pipe, Frame.Kind stream, int rank, Uplink uplink) {
    this.pipe = pipe;
    thread = Daemons.start("output-" + rank, () -> pump(stream, rank, uplink));
  }

  /** Takes what the pipe holds now. Only for before {@link #open}. */
  String takeText() {
    try {
      return new String(pipe.readNBytes(pipe.available()), UTF_8);
    } catch (IOException pipeClosed) {
      return "";
    }
  }

  /** Until this, the output waits in its pipe. */
  void open() {
    gate.release();
  }

  private void pump(Frame.Kind stream, int rank, Uplink uplink) {
    gate.acquireUninterruptibly();
    // When a process exits, the JDK takes this lock to close its pipe, though a child may still
    // write.
    synchronized (pipe) {
      copy(stream, rank, uplink);
    }
  }

  private void copy(Frame.Kind stream, int rank, Uplink uplink) {
    byte[] chunk = new byte[Agent.MAX_OUTPUT_BYTES];
    int drained = 0;
    try (pipe) {
      for (int count; drained < MAX_DRAINED_BYTES && (count = pipe.read(chunk)) > 0; ) {
        sending = true;
        ByteBuffer body = ByteBuffer.allocate(Long.BYTES + count);
        body.putLong(System.currentTimeMillis()).put(chunk, 0, count);
        uplink.sendOutput(new Frame(stream, rank, body.array()));
        if (uplink.isDraining()) drained += count;
        sending = false;
      }
    } catch (IOException pipeClosed) {
      // There is no more to send.
    }
  }

  /** Waits for the pipe's end until the deadline, and says whether it came. */
  boolean endsBy(long deadlineNanos) throws InterruptedException {
    return thread.join(Duration.ofNanos(deadlineNanos - System.nanoTime()));
  }

  /** Waits for the pipe's end; past the deadline, only while a slow channel is the reason. */
  void awaitEnd(long deadlineNanos) throws InterruptedException {
    boolean ended = endsBy(deadlineNanos);
    while (!ended && sending) ended = thread.join(Duration.ofMillis(100));
  }
}
