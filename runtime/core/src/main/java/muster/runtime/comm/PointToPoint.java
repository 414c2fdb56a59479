package muster.runtime.comm;

import static muster.runtime.message.Messenger.ANY;

import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import muster.runtime.data.Packing;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Arrival;
import muster.runtime.message.Envelope;
import muster.runtime.message.Members;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Receive;
import muster.runtime.message.SendMode;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * A communicator's sends, receives and probes. Items begin at a byte offset in their buffer. A
 * receipt is valid until the thread's next call.
 */
public final class PointToPoint {
  /** A rank with which every exchange succeeds at once and moves nothing. */
  public static final int PROC_NULL = -2;

  private final Messenger messenger;
  private final Workspace workspace;
  private final Members members;
  private final int context;

  PointToPoint(Workspace workspace, Members members, int context) {
    messenger = workspace.messenger;
    this.workspace = workspace;
    this.members = members;
    this.context = context;
  }

  /** The rank's, whichever communicator is asked. */
  public BufferedSends bufferedSends() {
    return workspace.bufferedSends;
  }

  public void send(
      @Nullable Object buffer, long at, int count, TypeMap type, int to, int tag, SendMode mode) {
    finish(startSend(workspace.regionOf(buffer), at, count, type, to, tag, mode));
  }

  public Pending sendLater(
      @Nullable Object buffer, long at, int count, TypeMap type, int to, int tag, SendMode mode) {
    Transfer send = startSend(workspace.regionOf(buffer), at, count, type, to, tag, mode);
    return new PendingMessage(this, messenger, send);
  }

  public Receipt receive(
      @Nullable Object buffer, long at, int count, TypeMap type, int from, int tag) {
    return received(startReceive(workspace.regionOf(buffer), at, count, type, from, tag)).checked();
  }

  public Pending receiveLater(
      @Nullable Object buffer, long at, int count, TypeMap type, int from, int tag) {
    Receive receive = startReceive(workspace.regionOf(buffer), at, count, type, from, tag);
    return new PendingMessage(this, messenger, receive);
  }

  /** The short form, for the start of an array. */
  public void send(
      @Nullable Object buffer, int count, ElementType type, int to, int tag, boolean synchronous) {
    send(buffer, 0, count, TypeMap.of(type), to, tag, mode(synchronous));
  }

  public Pending sendLater(
      @Nullable Object buffer, int count, ElementType type, int to, int tag, boolean synchronous) {
    return sendLater(buffer, 0, count, TypeMap.of(type), to, tag, mode(synchronous));
  }

  public Receipt receive(@Nullable Object buffer, int count, ElementType type, int from, int tag) {
    return receive(buffer, 0, count, TypeMap.of(type), from, tag);
  }

  public Pending receiveLater(
      @Nullable Object buffer, int count, ElementType type, int from, int tag) {
    return receiveLater(buffer, 0, count, TypeMap.of(type), from, tag);
  }

  private static SendMode mode(boolean synchronous) {
    return synchronous ? SendMode.SYNCHRONOUS : SendMode.STANDARD;
  }

  /** A send that is inactive until a {@link RequestState} starts it. */
  public Pending sendOften(
      @Nullable Object buffer, long at, int count, TypeMap type, int to, int tag, SendMode mode) {
    Region source = workspace.regionOf(buffer);
    source.checkRead(at, count, type);
    checkEnvelope(to, tag);
    return new PendingMessage.Persistent(
        this,
        messenger,
        new PendingMessage.Persistent.Call(source, at, count, type, to, tag, mode));
  }

  public Pending receiveOften(
      @Nullable Object buffer, long at, int count, TypeMap type, int from, int tag) {
    Region target = workspace.regionOf(buffer);
    target.checkWrite(at, count, type);
    checkPattern(from, tag);
    return new PendingMessage.Persistent(
        this,
        messenger,
        new PendingMessage.Persistent.Call(target, at, count, type, from, tag, null));
  }

  /** Sends and receives at once. The two buffers may be the same. */
  public Receipt sendAndReceive(
      @Nullable Object send,
      long sendAt,
      int sendCount,
      TypeMap sendType,
      int to,
      int sendTag,
      @Nullable Object receive,
      long receiveAt,
      int receiveCount,
      TypeMap receiveType,
      int from,
      int receiveTag) {
    Region source = workspace.regionOf(send);
    Region target = workspace.regionOf(receive);
    checkEnvelope(to, sendTag);
    checkPattern(from, receiveTag);
    long bytes = to == PROC_NULL ? 0 : source.checkRead(sendAt, sendCount, sendType);
    long room = from == PROC_NULL ? 0 : target.checkWrite(receiveAt, receiveCount, receiveType);
    boolean overlaps =
        bytes > 0
            && room > 0
            && source.overlaps(
                sendAt + sendType.lowest(sendCount),
                sendType.span(sendCount),
                target,
                receiveAt + receiveType.lowest(receiveCount),
                receiveType.span(receiveCount));
    SendMode mode = overlaps ? SendMode.BUFFERED : SendMode.STANDARD;
    Transfer sending =
        to == PROC_NULL
            ? null
            : messenger.send(
                members.jobRank(to), context, sendTag, source, sendAt, sendCount, sendType, mode);
    Receipt receipt =
        received(startReceive(target, receiveAt, receiveCount, receiveType, from, receiveTag));
    finish(sending);
    return receipt.checked();
  }

  /** See {@link Packing}. */
  public int pack(
      @Nullable Object buffer,
      long at,
      int count,
      TypeMap type,
      @Nullable Object packed,
      int position) {
    return Packing.pack(
        workspace.regionOf(buffer), at, count, type, workspace.regionOf(packed), position);
  }

  public int unpack(
      @Nullable Object packed,
      int position,
      @Nullable Object buffer,
      long at,
      int count,
      TypeMap type) {
    return Packing.unpack(
        workspace.regionOf(packed), position, workspace.regionOf(buffer), at, count, type);
  }

  /** Waits for a matching message. */
  public Probe probe(int from, int tag, boolean taking) {
    Probe probe = newProbe(from, tag, taking);
    messenger.await(probe);
    return probe;
  }

  /** Null if no matching message has come. */
  public @Nullable Probe probeNow(int from, int tag, boolean taking) {
    Probe probe = newProbe(from, tag, taking);
    if (probe.isDone()) return probe;
    messenger.poll();
    return probe.isDone() ? probe : null;
  }

  public Receipt probe(int from, int tag) {
    return probe(from, tag, false).receipt();
  }

  public @Nullable Receipt probeNow(int from, int tag) {
    Probe probe = probeNow(from, tag, false);
    return probe == null ? null : probe.receipt();
  }

  private Probe newProbe(int from, int tag, boolean taking) {
    checkPattern(from, tag);
    Outstanding pattern = new Outstanding(Outstanding.Kind.RECEIVE, peer(from), context, tag, 0);
    return new Probe(this, messenger, pattern, taking);
  }

  Pending receiveTaken(
      @Nullable Arrival message, @Nullable Object buffer, long at, int count, TypeMap type) {
    if (message == null) return new PendingMessage(this, messenger, null);
    Region target = workspace.regionOf(buffer);
    target.checkWrite(at, count, type);
    return new PendingMessage(this, messenger, messenger.receive(message, target, at, count, type));
  }

  /**
   * Null if the caller has nothing to wait for. With PROC_NULL the buffer is not looked at: at the
   * edge of a grid, programs point past its end.
   */
  @Nullable Transfer startSend(
      Region source, long at, int count, TypeMap type, int to, int tag, SendMode mode) {
    checkEnvelope(to, tag);
    long bytes = to == PROC_NULL ? type.bytes(count) : source.checkRead(at, count, type);
    if (to == PROC_NULL) return null;
    if (mode == SendMode.BUFFERED) workspace.bufferedSends.reserve(bytes);
    Transfer send =
        messenger.send(members.jobRank(to), context, tag, source, at, count, type, mode);
    if (mode != SendMode.BUFFERED) return send;
    workspace.bufferedSends.watch(send);
    return null;
  }

  @Nullable Receive startReceive(
      Region target, long at, int count, TypeMap type, int from, int tag) {
    checkPattern(from, tag);
    if (from == PROC_NULL) {
      type.bytes(count);
      return null;
    }
    target.checkWrite(at, count, type);
    return messenger.receive(peer(from), context, tag, target, at, count, type);
  }

  private void finish(@Nullable Transfer send) {
    if (send == null) return;
    messenger.await(send);
    messenger.recycle(send);
  }

  private Receipt received(@Nullable Receive receive) {
    Receipt receipt = workspace.scratch().receipt;
    if (receive == null) return fromNobody(receipt);
    messenger.await(receive);
    describe(receive, receipt);
    messenger.recycle(receive);
    return receipt;
  }

  void describe(Receive receive, Receipt into) {
    int sender = members.rankOf(receive.source());
    long bytes = receive.bytesReceived();
    MpiError error =
        bytes < receive.length() ? MpiError.truncated(sender, receive.length(), bytes) : null;
    into.set(sender, receive.tag(), bytes, error);
  }

  Receipt describe(Envelope message, Receipt into) {
    return into.set(members.rankOf(message.source()), message.tag(), message.length(), null);
  }

  static Receipt fromNobody(Receipt into) {
    return into.set(PROC_NULL, ANY, 0, null);
  }

  private int peer(int from) {
    return from < 0 ? from : members.jobRank(from);
  }

  private void checkEnvelope(int to, int tag) {
    if (tag < 0) throw badTag(tag);
    if ((to < 0 && to != PROC_NULL) || to >= members.size()) throw badRank("destination", to);
  }

  private void checkPattern(int from, int tag) {
    if (tag < ANY) throw badTag(tag);
    if (from < PROC_NULL || from >= members.size()) throw badRank("source", from);
  }

  private static MpiError badTag(int tag) {
    return new MpiError(MpiError.Kind.TAG, "the tag " + tag + " is negative");
  }

  private MpiError badRank(String role, int rank) {
    return new MpiError(
        MpiError.Kind.RANK,
        "the " + role + " is " + rank + ", but the ranks are 0 to " + (members.size() - 1));
  }
}
