package muster.transport.tcp;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import muster.libc.Errno;
import muster.libc.PollSet;
import muster.libc.Sockets;

/**
 * One end of the exchange that opens a connection. Each end proves the secret on the other's fresh
 * random bytes, so a recording is of no use.
 *
 * <pre>
 *   dialer   -> hello: magic, its id, the id it wants, random bytes
 *   listener -> challenge: random bytes; its proof
 *   dialer   -> its proof
 *   the lower id -> one byte: whether this is the connection to keep
 * </pre>
 *
 * <p>The last step settles the case of two ranks that dial each other at once.
 */
final class Handshake {
  private static final int MAGIC = 0x4d555354;
  private static final int RANDOM_BYTES = 16;
  private static final int HELLO_BYTES = Integer.BYTES + 2 * Long.BYTES + RANDOM_BYTES;

  enum State {
    CONNECTING,
    AWAITING_HELLO,
    AWAITING_CHALLENGE,
    AWAITING_PROOF,
    AWAITING_CHOICE,
    /** The peer is who it claims to be, and this end, the lower rank, must choose. */
    PROVEN,
    CHOSEN,
    /** The pair has another connection. */
    DECLINED,
    FAILED
  }

  private final Credentials credentials;
  private final Sockets sockets;
  private final int fd;
  private int peer;
  private State state;
  private String failure = "";
  private byte[] hello = {};
  private byte[] challenge = {};
  private MemorySegment incoming = MemorySegment.NULL;
  private int received;

  /** For an accepted socket, whose peer is not yet known, the peer is -1. */
  Handshake(Credentials credentials, Sockets sockets, int fd, int peer) {
    this.credentials = credentials;
    this.sockets = sockets;
    this.fd = fd;
    this.peer = peer;
    state = State.CONNECTING;
    if (peer < 0) expect(State.AWAITING_HELLO, HELLO_BYTES);
  }

  int fd() {
    return fd;
  }

  int peer() {
    return peer;
  }

  State state() {
    return state;
  }

  String failure() {
    return failure;
  }

  int awaitedEvent() {
    return state == State.CONNECTING ? PollSet.WRITABLE : PollSet.READABLE;
  }

  /** Takes the next step, now that the socket is ready. */
  void advance() {
    if (state == State.CONNECTING) {
      greet();
      return;
    }
    long count = sockets.receive(fd, incoming, received, incoming.byteSize() - received);
    if (count == Sockets.CLOSED) {
      fail("it hung up during the handshake");
      return;
    }
    received += (int) count;
    if (received < incoming.byteSize()) return;
    byte[] message = incoming.toArray(JAVA_BYTE);
    switch (state) {
      case AWAITING_HELLO -> answerHello(message);
      case AWAITING_CHALLENGE -> answerChallenge(message);
      case AWAITING_PROOF -> verify(true, message);
      default -> state = message[0] == 1 ? State.CHOSEN : State.DECLINED;
    }
  }

  /** Tells the higher rank whether this is the connection to keep. */
  void choose(boolean keep) {
    state = keep ? State.CHOSEN : State.DECLINED;
    send(new byte[] {(byte) (keep ? 1 : 0)});
  }

  void fail(String why) {
    state = State.FAILED;
    failure = why;
  }

  private void greet() {
    int result = sockets.connectResult(fd);
    if (result < 0) {
      fail(Errno.describe(result));
      return;
    }
    ByteBuffer greeting = ByteBuffer.allocate(HELLO_BYTES).putInt(MAGIC);
    hello =
        greeting
            .putLong(credentials.ownId())
            .putLong(credentials.idOf(peer))
            .put(Proofs.randomBytes(RANDOM_BYTES))
            .array();
    expect(State.AWAITING_CHALLENGE, RANDOM_BYTES + Proofs.BYTES);
    send(hello);
  }

  private void answerHello(byte[] message) {
    hello = message;
    ByteBuffer greeting = ByteBuffer.wrap(hello);
    int magic = greeting.getInt();
    int claimed = credentials.peerWith(greeting.getLong());
    if (magic != MAGIC || claimed < 0 || greeting.getLong() != credentials.ownId()) {
      fail("it is not looking for this rank");
      return;
    }
    peer = claimed;
    challenge = Proofs.randomBytes(RANDOM_BYTES);
    expect(State.AWAITING_PROOF, Proofs.BYTES);
    ByteBuffer answer = ByteBuffer.allocate(RANDOM_BYTES + Proofs.BYTES).put(challenge);
    send(answer.put(prove(false)).array());
  }

  private void answerChallenge(byte[] message) {
    challenge = Arrays.copyOf(message, RANDOM_BYTES);
    verify(false, Arrays.copyOfRange(message, RANDOM_BYTES, message.length));
    if (state != State.FAILED) send(prove(true));
  }

  private void verify(boolean ofDialer, byte[] proof) {
    if (!MessageDigest.isEqual(proof, prove(ofDialer))) {
      fail("what answered is not a rank of this job");
    } else if (credentials.ownId() < credentials.idOf(peer)) {
      state = State.PROVEN;
    } else {
      expect(State.AWAITING_CHOICE, 1);
    }
  }

  private byte[] prove(boolean asDialer) {
    return new Proofs(credentials.secretWith(peer)).prove(asDialer, hello, challenge);
  }

  private void expect(State next, int bytes) {
    state = next;
    incoming = Arena.ofAuto().allocate(bytes);
    received = 0;
  }

  /** A new socket's buffer always has room for these few bytes. */
  private void send(byte[] bytes) {
    if (sockets.send(fd, Arena.ofAuto().allocateFrom(JAVA_BYTE, bytes), 0, bytes.length)
        < bytes.length) {
      fail("it hung up during the handshake");
    }
  }
}
