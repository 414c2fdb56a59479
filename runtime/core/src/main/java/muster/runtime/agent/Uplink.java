package muster.runtime.agent;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import muster.runtime.control.Frame;

/**
 * The agent's way to the launcher. Output needs credit, which the launcher grants as it gets rid of
 * it. So the channel itself never fills, and news of a failure never queues behind a flood.
 */
final class Uplink {
  private final OutputStream out;
  private final Semaphore credit = new Semaphore(0, true);
  private volatile boolean draining;

  Uplink(OutputStream stdout) throws IOException {
    out = new BufferedOutputStream(stdout, Agent.MAX_OUTPUT_BYTES * 2);
    out.write(Agent.GREETING.getBytes(US_ASCII));
  }

  synchronized void send(Frame frame) {
    try {
      frame.write(out);
    } catch (IOException launcherGone) {
      // The agent sees that as the end of its input.
    }
  }

  void sendOutput(Frame frame) {
    if (!draining) credit.acquireUninterruptibly(Agent.creditFor(frame));
    send(frame);
  }

  void grant(int bytes) {
    if (!draining) credit.release(bytes);
  }

  /** The ranks are gone: what little their pipes still hold may go without credit. */
  void drain() {
    if (draining) return;
    draining = true;
    credit.release(Integer.MAX_VALUE / 2);
  }

  boolean isDraining() {
    return draining;
  }
}
