package muster.runtime.probe;

import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.function.BooleanSupplier;
import muster.transport.tcp.Proofs;

/**
 * A connection between two stations. Each proves the job's secret, and then the caller sends
 * requests: a length that counts itself, with bytes to be echoed, or {@link #STREAM}.
 *
 * <pre>
 *   caller:  host wanted, nonce                        proof  request ...
 *   callee:                      own host, nonce, proof               echo ...
 * </pre>
 */
final class Line {
  /** Asks the callee to send until the caller hangs up. */
  static final int STREAM = -1;

  /** More than the largest MTU, which is that of IPoIB in connected mode. */
  static final int LARGEST_ECHO = 66_000;

  private static final int GREETING_BYTES = 20;
  private static final int GLANCE_MILLIS = 200;

  private final Socket socket;
  private final Proofs proofs;

  Line(Socket socket, String secret) throws IOException {
    this.socket = socket;
    proofs = proofsOf(secret);
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(Call.GREETING_MILLIS);
  }

  /** The prefix keeps a station's proofs from being of any use with a rank. */
  static Proofs proofsOf(String secret) {
    return new Proofs("station " + secret);
  }

  /** Whether the callee is that host of this job. */
  boolean greet(int peer, BooleanSupplier worthWaiting) throws IOException {
    byte[] hello = greeting(peer);
    write(hello, hello.length);
    byte[] challenge = awaitChallenge(worthWaiting);
    if (ByteBuffer.wrap(challenge).getInt() != peer) return false;
    if (!MessageDigest.isEqual(read(Proofs.BYTES), proofs.prove(false, hello, challenge))) {
      return false;
    }
    write(proofs.prove(true, hello, challenge), Proofs.BYTES);
    return true;
  }

  /** Whether the caller belongs to this job. */
  boolean admit(int host) throws IOException {
    byte[] hello = read(GREETING_BYTES);
    byte[] challenge = greeting(host);
    ByteBuffer reply = ByteBuffer.allocate(GREETING_BYTES + Proofs.BYTES);
    reply.put(challenge).put(proofs.prove(false, hello, challenge));
    write(reply.array(), reply.capacity());
    return MessageDigest.isEqual(read(Proofs.BYTES), proofs.prove(true, hello, challenge));
  }

  void write(byte[] bytes, int count) throws IOException {
    socket.getOutputStream().write(bytes, 0, count);
  }

  /** Reads at least one byte. */
  int readSome(byte[] into, int from, int to) throws IOException {
    int count = socket.getInputStream().read(into, from, to - from);
    if (count < 0) throw new EOFException();
    return count;
  }

  void fill(byte[] into, int from, int to) throws IOException {
    for (int at = from; at < to; ) at += readSome(into, at, to);
  }

  private byte[] awaitChallenge(BooleanSupplier worthWaiting) throws IOException {
    byte[] challenge = new byte[GREETING_BYTES];
    socket.setSoTimeout(GLANCE_MILLIS);
    for (int at = 0; at < challenge.length; ) {
      try {
        at += readSome(challenge, at, challenge.length);
      } catch (SocketTimeoutException silent) {
        if (!worthWaiting.getAsBoolean()) throw silent;
      }
    }
    socket.setSoTimeout(Call.GREETING_MILLIS);
    return challenge;
  }

  private byte[] read(int count) throws IOException {
    byte[] bytes = new byte[count];
    fill(bytes, 0, count);
    return bytes;
  }

  private static byte[] greeting(int host) {
    return ByteBuffer.wrap(Proofs.randomBytes(GREETING_BYTES)).putInt(host).array();
  }
}
