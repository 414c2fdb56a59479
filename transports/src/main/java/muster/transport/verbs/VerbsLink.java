package muster.transport.verbs;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import muster.libc.NativeException;
import muster.libc.verbs.QueuePair;
import muster.transport.FrameReader;
import muster.transport.Link;
import muster.transport.Member;
import muster.transport.Rendezvous;
import muster.transport.TransportKind;
import muster.transport.param.Catalog;
import muster.transport.path.Route.PortPair;
import org.jspecify.annotations.Nullable;

/**
 * The link to one peer, and the letters by which it is set up. Both ends do the same, so it does
 * not matter who starts:
 *
 * <pre>
 *   TERMS    my queue pair and what it can do; on getting this, connect
 *   READY    my end is connected; on getting this, send an empty packet
 *   PROVEN   your adapter acknowledged my packet; on getting and sending this, carry frames
 *   FAILED   why not; both ends then turn to the next transport
 * </pre>
 */
final class VerbsLink implements Link {
  private static final byte TERMS = 0;
  private static final byte READY = 1;
  private static final byte PROVEN = 2;
  private static final byte FAILED = 3;

  final PortPair ports;
  final Adapter adapter;

  private final Member member;
  private final int peer;
  private final Rendezvous rendezvous;
  private final FrameReader reader;
  private @Nullable QueuePair queuePair;
  private @Nullable Connection connection;
  private @Nullable FrameSender sender;
  private @Nullable Link replacement;
  private boolean mustProbe;
  private long probeDeadlineNanos;
  private boolean probing;
  private boolean provenHere;
  private boolean provenThere;
  private String failure = "";

  VerbsLink(
      Member member,
      int peer,
      PortPair ports,
      Adapter adapter,
      Rendezvous rendezvous,
      FrameReader reader) {
    this.member = member;
    this.peer = peer;
    this.ports = ports;
    this.adapter = adapter;
    this.rendezvous = rendezvous;
    this.reader = reader;
  }

  static int senderOf(ByteBuffer letter) {
    return letter.getInt();
  }

  void open(int partitionIndex) {
    try {
      queuePair = adapter.newQueuePair(ports.from().number(), partitionIndex);
      post(
          ownTerms(queuePair)
              .writeTo(letter(TERMS, Terms.ENCODED_BYTES + Integer.BYTES))
              .putInt(queuePair.number()));
    } catch (NativeException e) {
      giveUp(member.host() + " " + e.getMessage());
    }
  }

  void onLetter(ByteBuffer letter) {
    if (hasFailed()) return;
    switch (letter.get()) {
      case TERMS -> connect(Terms.readFrom(letter), letter.getInt());
      case READY -> mustProbe = true;
      case PROVEN -> provenThere = true;
      default -> failure = StandardCharsets.UTF_8.decode(letter).toString();
    }
  }

  /** Takes set-up a step on, and returns whether it is over, for better or worse. */
  boolean settle() {
    if (hasFailed()) return true;
    long seconds = member.parameters().number(Catalog.TCP_CONNECT_TIMEOUT);
    if (mustProbe && connection().wire.hasRoom()) {
      mustProbe = false;
      probing = true;
      probeDeadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
      connection().wire.sendEmpty(Packet.EMPTY);
    } else if (provenHere && provenThere) {
      sender = connection().sender;
    }
    return sender != null;
  }

  /** Called only straight after the completions were polled, so that an answer cannot be missed. */
  void failIfLate() {
    if (probing && System.nanoTime() - probeDeadlineNanos > 0) giveUp("packets get no answer");
  }

  /** Returns false if the request failed on a link that had been proved. */
  boolean onCompleted(long id, boolean succeeded) {
    if (hasFailed()) return true;
    if (succeeded) connection().onCompleted(id);
    if (!probing) return succeeded;
    probing = false;
    provenHere = succeeded;
    if (succeeded) {
      post(letter(PROVEN, 0));
    } else {
      giveUp("packets get no answer");
    }
    return true;
  }

  Connection connection() {
    return Objects.requireNonNull(connection);
  }

  int peer() {
    return peer;
  }

  boolean hasFailed() {
    return !failure.isEmpty();
  }

  String failure() {
    return failure;
  }

  void replaceWith(Link other) {
    replacement = other;
  }

  @Override
  public long begin(long word0, long word1, MemorySegment payload, long offset, long length) {
    if (sender != null) return sender.begin(word0, word1, payload, offset, length);
    return replacement == null ? REFUSED : replacement.begin(word0, word1, payload, offset, length);
  }

  @Override
  public long resume(MemorySegment payload, long offset, long length) {
    if (sender != null) return sender.resume(payload, offset, length);
    return Objects.requireNonNull(replacement).resume(payload, offset, length);
  }

  @Override
  public Way way() {
    return replacement == null
        ? new Way(TransportKind.OPENIB, ports.from().name())
        : replacement.way();
  }

  @Override
  public long eagerLimit() {
    return member.parameters().number(Catalog.VERBS_EAGER_LIMIT);
  }

  void close() {
    if (queuePair != null) queuePair.close();
  }

  private void connect(Terms theirs, int theirNumber) {
    QueuePair own = Objects.requireNonNull(queuePair);
    try {
      Terms agreed = ownTerms(own).agreeWith(theirs);
      own.connect(agreed.pathTo(theirNumber, ports, member.parameters()));
      connection = new Connection(adapter, own, agreed, member.rank(), peer, reader);
      post(letter(READY, 0));
    } catch (NativeException e) {
      giveUp(member.host() + " finds no path: " + e.getMessage());
    }
  }

  private Terms ownTerms(QueuePair own) {
    return Terms.of(
        adapter.limits,
        adapter.device.port(ports.from().number()),
        own.inlineBytes(),
        adapter.receiveBuffers,
        member.size() - 1);
  }

  private void giveUp(String why) {
    failure = why;
    probing = false;
    byte[] text = why.getBytes(StandardCharsets.UTF_8);
    post(letter(FAILED, text.length).put(text));
  }

  private ByteBuffer letter(byte kind, int bytes) {
    return ByteBuffer.allocate(Integer.BYTES + 1 + bytes).putInt(member.rank()).put(kind);
  }

  private void post(ByteBuffer letter) {
    byte[] bytes = new byte[letter.position()];
    letter.get(0, bytes);
    rendezvous.post(peer, bytes);
  }
}
