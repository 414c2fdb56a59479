package muster.runtime.agent;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import muster.runtime.control.Frame;

/** Sends what a rank writes to one of its streams, stamped with this host's time. */
final class OutputPump {
  /** More than a pipe holds. Only a process that escaped its job's end could write beyond it. */
  private static final int MAX_DRAINED_BYTES = 2 << 20;

  private final Thread thread;
  private volatile boolean sending;

  OutputPump(InputStream pipe, Frame.Kind stream, int rank, Uplink uplink) {
    thread = Daemons.start("output-" + rank, () -> pump(pipe, stream, rank, uplink));
  }

  private void pump(InputStream pipe, Frame.Kind stream, int rank, Uplink uplink) {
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

  /** Waits for the pipe's end; past the deadline, only while a slow channel is the reason. */
  void awaitEnd(long deadlineNanos) throws InterruptedException {
    boolean ended = thread.join(Duration.ofNanos(deadlineNanos - System.nanoTime()));
    while (!ended && sending) ended = thread.join(Duration.ofMillis(100));
  }
}
