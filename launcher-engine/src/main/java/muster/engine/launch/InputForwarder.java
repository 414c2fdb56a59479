package muster.engine.launch;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import muster.engine.run.StandardStreams;
import muster.runtime.agent.Daemons;
import muster.runtime.control.Frame;

/** Sends the launcher's input to rank 0, no faster than it is taken. */
final class InputForwarder {
  private static final int CHUNK_BYTES = 64 << 10;
  private static final int CHUNKS_IN_FLIGHT = 4;

  private final Semaphore room = new Semaphore(CHUNKS_IN_FLIGHT);
  private final Thread thread;

  private interface Source {
    int read(byte[] into) throws IOException, InterruptedException;
  }

  InputForwarder(InputStream stdin, Consumer<Frame> agent) {
    thread = Daemons.start("input", () -> forward(sourceOf(stdin), agent));
  }

  void taken() {
    room.release();
  }

  void stop() {
    thread.interrupt();
  }

  /**
   * The process's own input is read as a channel, which an interrupt frees. A thread left in that
   * read would delay the JVM's exit by 300 ms.
   */
  private static Source sourceOf(InputStream stdin) {
    if (!stdin.equals(System.in)) return stdin::read;
    if (StandardStreams.inputWasClosed()) return _ -> -1;
    FileChannel channel = new FileInputStream(FileDescriptor.in).getChannel();
    boolean isTerminal = StandardStreams.isTerminal(0);
    return into -> {
      while (isTerminal && StandardStreams.isInBackground()) Thread.sleep(200);
      return channel.read(ByteBuffer.wrap(into));
    };
  }

  private void forward(Source source, Consumer<Frame> agent) {
    byte[] chunk = new byte[CHUNK_BYTES];
    try {
      for (int count; (count = source.read(chunk)) >= 0; ) {
        if (count == 0) continue;
        agent.accept(new Frame(Frame.Kind.STDIN, 0, Arrays.copyOf(chunk, count)));
        room.acquire();
      }
    } catch (IOException | InterruptedException e) {
      // Input that cannot be read, as under nohup, has ended.
    }
    agent.accept(new Frame(Frame.Kind.STDIN, 0));
  }
}
