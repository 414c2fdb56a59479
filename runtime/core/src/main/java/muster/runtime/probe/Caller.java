package muster.runtime.probe;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;

/** Makes one call. */
final class Caller {
  /**
   * A full packet at MTU 1500, one at 9000, and more than any MTU. Each goes alone, since virtual
   * links let a burst through whole where they would drop one packet of it.
   */
  private static final int[] ECHO_BYTES = {1448, 8948, Line.LARGEST_ECHO};

  private static final int LAST_CHANCE_MILLIS = 300;
  private static final int MOST_PINGS = 500;
  private static final long PING_NANOS = 50_000_000;
  private static final long STREAM_NANOS = 200_000_000;

  private final Call call;
  private final String secret;
  private final Map<Integer, Long> lastHeard;
  private final byte[] buffer = new byte[Line.LARGEST_ECHO];

  /** What a failure would mean at the point that the call has come to. */
  private Reach failure = Reach.NO_ROUTE;

  /** {@code lastHeard} is shared by a station's calls: when each peer last answered a greeting. */
  Caller(Call call, String secret, Map<Integer, Long> lastHeard) {
    this.lastHeard = lastHeard;
    this.call = call;
    this.secret = secret;
  }

  Answer call() {
    try (Socket socket = new Socket(Proxy.NO_PROXY)) {
      connect(socket);
      failure = Reach.WRONG_PEER;
      Line line = new Line(socket, secret);
      if (!greet(line)) return new Answer(call, Reach.WRONG_PEER);
      failure = Reach.STALLED;
      for (int bytes : ECHO_BYTES) echo(socket, line, bytes);
      if (!call.measure()) return new Answer(call, Reach.CONNECTED);
      return new Answer(call.id(), Reach.CONNECTED, latencyNanos(socket, line), kilobits(line));
    } catch (ConnectException e) {
      return new Answer(call, Reach.REFUSED);
    } catch (SocketTimeoutException e) {
      return new Answer(call, failure == Reach.NO_ROUTE ? Reach.TIMED_OUT : failure);
    } catch (IOException e) {
      return new Answer(call, failure);
    }
  }

  private void connect(Socket socket) throws IOException {
    // With room for a whole request no write blocks, and only reads need a deadline.
    socket.setSendBufferSize(2 * Line.LARGEST_ECHO);
    // Closing resets, so that nothing lingers on a port that a rank is about to need.
    socket.setSoLinger(true, 0);
    socket.bind(new InetSocketAddress(address(call.from()), 0));
    socket.connect(new InetSocketAddress(address(call.to()), call.port()), call.patienceMillis());
  }

  /** A peer that greets on another network has a core, so silence here is somebody else's. */
  private boolean greet(Line line) throws IOException {
    long start = System.nanoTime();
    boolean known =
        line.greet(
            call.peer(),
            () -> {
              Long heard = lastHeard.get(call.peer());
              long now = System.nanoTime();
              if (!isInTime(start)) return false;
              return heard == null
                  || Math.min(now - start, now - heard)
                      < MILLISECONDS.toNanos(call.patienceMillis());
            });
    if (known) lastHeard.put(call.peer(), System.nanoTime());
    return known;
  }

  private static boolean isInTime(long start) {
    return System.nanoTime() - start < MILLISECONDS.toNanos(Call.GREETING_MILLIS);
  }

  private void echo(Socket socket, Line line, int bytes) throws IOException {
    socket.setSoTimeout(call.patienceMillis());
    request(line, bytes, bytes);
    for (int at = 0; at < bytes; ) {
      try {
        at += line.readSome(buffer, at, bytes);
      } catch (SocketTimeoutException silent) {
        awaitPeer();
        socket.setSoTimeout(LAST_CHANCE_MILLIS);
        at += line.readSome(buffer, at, bytes);
        socket.setSoTimeout(call.patienceMillis());
      }
    }
  }

  /** A busy peer is not a hole: once it has answered a new greeting, it has had time to echo. */
  private void awaitPeer() throws IOException {
    try (Socket second = new Socket(Proxy.NO_PROXY)) {
      connect(second);
      long start = System.nanoTime();
      new Line(second, secret).greet(call.peer(), () -> isInTime(start));
    }
  }

  private int latencyNanos(Socket socket, Line line) throws IOException {
    long[] trips = new long[MOST_PINGS];
    int count = 0;
    for (long spent = 0; count < trips.length && spent < PING_NANOS; spent += trips[count++]) {
      long start = System.nanoTime();
      echo(socket, line, Integer.BYTES);
      trips[count] = System.nanoTime() - start;
    }
    Arrays.sort(trips, 0, count);
    return (int) Math.min(trips[count / 2] / 2, Integer.MAX_VALUE);
  }

  private int kilobits(Line line) throws IOException {
    request(line, Line.STREAM, Integer.BYTES);
    line.readSome(buffer, 0, buffer.length);
    long start = System.nanoTime();
    long bytes = 0;
    long nanos = 0;
    while (nanos < STREAM_NANOS) {
      bytes += line.readSome(buffer, 0, buffer.length);
      nanos = System.nanoTime() - start;
    }
    return (int) (bytes * 8e6 / (double) nanos);
  }

  private void request(Line line, int request, int bytes) throws IOException {
    ByteBuffer.wrap(buffer).putInt(request);
    line.write(buffer, bytes);
  }

  private static InetAddress address(int ipv4) throws IOException {
    return InetAddress.getByAddress(ByteBuffer.allocate(Integer.BYTES).putInt(ipv4).array());
  }
}
