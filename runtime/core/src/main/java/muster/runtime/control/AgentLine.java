package muster.runtime.control;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.concurrent.locks.LockSupport;

/**
 * A rank's socket to its agent. The process halts when the agent is gone.
 *
 * <p>The socket never blocks, for two reasons: interrupting the program's thread would close a
 * blocking channel, and a JVM delays its exit by 300 ms for a thread that is inside a system call.
 */
final class AgentLine {
  private static final long PULSE_NANOS = 500_000_000;
  private static final long MIN_NAP_NANOS = 100_000;
  private static final long MAX_NAP_NANOS = 20_000_000;
  private static final String AGENT_GONE = "the agent that started this rank is gone";

  private final SocketChannel socket;
  private final ByteBuffer peeked = ByteBuffer.allocateDirect(1);
  private final InputStream in = new Input();

  private AgentLine(SocketChannel socket) {
    this.socket = socket;
  }

  static AgentLine connect(String path) throws IOException {
    boolean interrupted = Thread.interrupted();
    try {
      SocketChannel socket = SocketChannel.open(UnixDomainSocketAddress.of(path));
      socket.configureBlocking(false);
      return new AgentLine(socket);
    } finally {
      if (interrupted) Thread.currentThread().interrupt();
    }
  }

  synchronized void send(Frame frame) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      frame.write(bytes);
      ByteBuffer rest = ByteBuffer.wrap(bytes.toByteArray());
      while (rest.hasRemaining()) {
        if (socket.write(rest) == 0) nap(MIN_NAP_NANOS * 10);
      }
    } catch (IOException e) {
      throw halt(AGENT_GONE);
    }
  }

  Frame receive() {
    try {
      return Frame.read(in);
    } catch (IOException e) {
      throw halt(AGENT_GONE);
    }
  }

  /** Whether a frame has begun to arrive. */
  boolean hasInput() {
    try {
      return !peeked.hasRemaining() || socket.read(peeked) != 0;
    } catch (IOException e) {
      throw halt(AGENT_GONE);
    }
  }

  /** From now on, notices the agent's end whatever the program is doing. */
  void watch() {
    // Not a lambda: linking the first one costs a starting JVM several milliseconds.
    Thread watcher =
        new Thread("muster-agent-watch") {
          @Override
          public void run() {
            pulseForever();
          }
        };
    watcher.setDaemon(true);
    watcher.start();
  }

  void pulseForever() {
    Frame pulse = new Frame(Frame.Kind.PULSE, Frame.HOST);
    while (true) {
      nap(PULSE_NANOS);
      try {
        send(pulse);
      } catch (OutOfMemoryError e) {
        // The program's to report. The next pulse may find room.
      }
    }
  }

  void close() throws IOException {
    socket.close();
  }

  /** Ends this process and its children. Returns a value only so that callers can throw it. */
  static Error halt(String reason) {
    try {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      System.err.println("error[agent-lost]: " + reason);
    } finally {
      Runtime.getRuntime().halt(1);
    }
    return new AssertionError(reason);
  }

  private static void nap(long nanos) {
    boolean interrupted = Thread.interrupted();
    LockSupport.parkNanos(nanos);
    if (interrupted) Thread.currentThread().interrupt();
  }

  private final class Input extends InputStream {
    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (length == 0) return 0;
      if (!peeked.hasRemaining()) {
        bytes[offset] = peeked.clear().get(0);
        return 1;
      }
      ByteBuffer into = ByteBuffer.wrap(bytes, offset, length);
      long start = System.nanoTime();
      int count;
      while ((count = socket.read(into)) == 0) {
        // Napping in proportion adds at most 3% to a wait.
        nap(Math.clamp((System.nanoTime() - start) / 32, MIN_NAP_NANOS, MAX_NAP_NANOS));
      }
      return count;
    }
  }
}
