package muster.runtime.agent;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import muster.runtime.control.Frame;

/** Writes the launcher's input to rank 0. The launcher sends more only as frames are taken. */
final class InputFeed {
  private final BlockingQueue<Frame> waiting = new LinkedBlockingQueue<>();

  void add(Frame input) {
    waiting.add(input);
  }

  void feed(OutputStream stdin, Uplink uplink) {
    try (stdin) {
      for (byte[] bytes = waiting.take().body(); bytes.length > 0; bytes = waiting.take().body()) {
        stdin.write(bytes);
        stdin.flush();
        uplink.send(new Frame(Frame.Kind.STDIN_TAKEN, 0));
      }
    } catch (IOException | InterruptedException rankGone) {
      // The rest of the input stays unread.
    }
  }
}
