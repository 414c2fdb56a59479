package muster.runtime.probe;

import java.io.IOException;
import java.net.BindException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import muster.runtime.agent.Daemons;
import muster.transport.tcp.PortRange;

/** Answers other hosts' calls, on every interface. */
final class Callee {
  private static final int BACKLOG = 1024;
  private static final long RETRY_NANOS = 10_000_000;

  private final ServerSocket server;
  private final Opening opening;

  Callee(Opening opening, PortRange range) throws IOException {
    this.opening = opening;
    server = listen(range);
    Daemons.start("callee", this::accept);
  }

  int port() {
    return server.getLocalPort();
  }

  void close() throws IOException {
    server.close();
  }

  private static ServerSocket listen(PortRange range) throws IOException {
    for (int port = range.first(); ; port++) {
      try {
        return new ServerSocket(port, BACKLOG);
      } catch (BindException taken) {
        if (port >= range.last()) throw taken;
      }
    }
  }

  private void accept() {
    // Loads the digest while the launcher is still collecting cards.
    Line.proofsOf(opening.secret());
    while (!server.isClosed()) {
      try {
        Socket socket = server.accept();
        Daemons.start("call-in", () -> serve(socket));
      } catch (IOException closedOrOutOfFiles) {
        LockSupport.parkNanos(RETRY_NANOS);
      }
    }
  }

  private void serve(Socket socket) {
    try (socket) {
      Line line = new Line(socket, opening.secret());
      if (!line.admit(opening.host())) return;
      socket.setSoTimeout(0);
      byte[] buffer = new byte[Line.LARGEST_ECHO];
      while (true) {
        line.fill(buffer, 0, Integer.BYTES);
        int request = ByteBuffer.wrap(buffer).getInt();
        if (request == Line.STREAM) stream(line, buffer);
        if (request < Integer.BYTES || request > buffer.length) return;
        line.fill(buffer, Integer.BYTES, request);
        line.write(buffer, request);
      }
    } catch (IOException hungUp) {
      // The caller reports what came of it.
    }
  }

  private static void stream(Line line, byte[] buffer) throws IOException {
    while (true) line.write(buffer, buffer.length);
  }
}
