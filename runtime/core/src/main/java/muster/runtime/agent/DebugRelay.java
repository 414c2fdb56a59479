package muster.runtime.agent;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import muster.runtime.control.Frame;

/**
 * One end of the line between a rank's JVM and its debugger: it takes one connection on loopback,
 * and turns that into frames. The JVM is the caller at its end, so no port on a host leads into it.
 */
public final class DebugRelay implements AutoCloseable {
  private static final int CHUNK_BYTES = 16 << 10;

  private final ServerSocket server;
  private final int rank;
  private final Consumer<Frame> otherEnd;
  private final BlockingQueue<byte[]> arrived = new LinkedBlockingQueue<>();

  /** With port 0, any that is free. */
  public DebugRelay(int port, int rank, Consumer<Frame> otherEnd) throws IOException {
    this.rank = rank;
    this.otherEnd = otherEnd;
    server = new ServerSocket(port, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    Daemons.start("debug-in", this::serve);
  }

  public int port() {
    return server.getLocalPort();
  }

  public void deliver(Frame frame) {
    arrived.add(frame.body());
  }

  private void serve() {
    try (Socket socket = server.accept()) {
      server.close();
      socket.setTcpNoDelay(true);
      Daemons.start("debug-out", () -> write(socket));
      byte[] chunk = new byte[CHUNK_BYTES];
      for (int count; (count = socket.getInputStream().read(chunk)) > 0; ) {
        otherEnd.accept(new Frame(Frame.Kind.DEBUG, rank, Arrays.copyOf(chunk, count)));
      }
    } catch (IOException closed) {
      // The other end is told in any case.
    }
    otherEnd.accept(new Frame(Frame.Kind.DEBUG, rank));
  }

  private void write(Socket socket) {
    try (socket) {
      for (byte[] bytes = arrived.take(); bytes.length > 0; bytes = arrived.take()) {
        socket.getOutputStream().write(bytes);
      }
    } catch (IOException | InterruptedException closed) {
      // The reader sees that too.
    }
  }

  @Override
  public void close() throws IOException {
    arrived.add(new byte[0]);
    server.close();
  }
}
