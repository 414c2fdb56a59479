package muster.runtime.comm;

import static muster.runtime.message.Messenger.ANY;

import java.lang.foreign.MemorySegment;
import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import muster.runtime.data.Region;
import muster.runtime.message.Awaited;
import muster.runtime.message.Envelope;
import muster.runtime.message.Members;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Receive;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/** A communicator's sends, receives and probes. A receipt is valid until the thread's next call. */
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

  public void send(
      @Nullable Object buffer, int count, ElementType type, int to, int tag, boolean synchronous) {
    long bytes = type.bytes(count);
    finish(startSend(workspace.regionOf(buffer).read(type, bytes), bytes, to, tag, synchronous));
  }

  public Pending sendLater(
      @Nullable Object buffer, int count, ElementType type, int to, int tag, boolean synchronous) {
    long bytes = type.bytes(count);
    Region region = workspace.regionOf(buffer);
    MemorySegment in = region.read(type, bytes);
    return new PendingMessage(
        this, messenger, region, in, startSend(in, bytes, to, tag, synchronous));
  }

  public Receipt receive(@Nullable Object buffer, int count, ElementType type, int from, int tag) {
    long bytes = type.bytes(count);
    Region region = workspace.regionOf(buffer);
    MemorySegment out = region.write(type, bytes);
    return finish(startReceive(out, bytes, from, tag), region, out).checked();
  }

  public Pending receiveLater(
      @Nullable Object buffer, int count, ElementType type, int from, int tag) {
    long bytes = type.bytes(count);
    Region region = workspace.regionOf(buffer);
    MemorySegment out = region.write(type, bytes);
    return new PendingMessage(this, messenger, region, out, startReceive(out, bytes, from, tag));
  }

  /** Sends and receives at once. The two buffers may be the same. */
  public Receipt sendAndReceive(
      @Nullable Object send,
      int sendCount,
      ElementType sendType,
      int to,
      int sendTag,
      @Nullable Object receive,
      int receiveCount,
      ElementType receiveType,
      int from,
      int receiveTag) {
    long sendBytes = sendType.bytes(sendCount);
    long capacity = receiveType.bytes(receiveCount);
    Region target = workspace.regionOf(receive);
    MemorySegment out = target.write(receiveType, capacity);
    MemorySegment in = workspace.regionOf(send).readApart(sendType, sendBytes, target, capacity);
    checkPattern(from, receiveTag);
    Transfer sending = startSend(in, sendBytes, to, sendTag, false);
    Receipt receipt = finish(startReceive(out, capacity, from, receiveTag), target, out);
    finish(sending);
    return receipt.checked();
  }

  public Receipt probe(int from, int tag) {
    checkPattern(from, tag);
    Receipt found = peek(from, tag);
    while (found == null) {
      messenger.await(new Probe(messenger, jobRankOrAny(from), context, tag));
      found = peek(from, tag);
    }
    return found;
  }

  public @Nullable Receipt probeNow(int from, int tag) {
    checkPattern(from, tag);
    Receipt found = peek(from, tag);
    if (found != null) return found;
    messenger.poll();
    return peek(from, tag);
  }

  private record Probe(Messenger messenger, int peer, int context, int tag) implements Awaited {
    @Override
    public boolean isDone() {
      return messenger.peek(peer, context, tag) != null;
    }

    @Override
    public Outstanding subject() {
      return new Outstanding(Outstanding.Kind.RECEIVE, peer, context, tag, 0);
    }
  }

  private @Nullable Receipt peek(int from, int tag) {
    Receipt receipt = workspace.scratch().receipt;
    if (from == PROC_NULL) return fromNobody(receipt);
    Envelope message = messenger.peek(jobRankOrAny(from), context, tag);
    return message == null
        ? null
        : receipt.set(members.rankOf(message.source()), message.tag(), message.length(), null);
  }

  private @Nullable Transfer startSend(
      MemorySegment in, long bytes, int to, int tag, boolean synchronous) {
    if (tag < 0) throw badTag(tag);
    if (to == PROC_NULL) return null;
    if (to < 0 || to >= members.size()) throw badRank("destination", to);
    return messenger.send(members.jobRank(to), context, tag, in, 0, bytes, synchronous);
  }

  private @Nullable Receive startReceive(MemorySegment out, long capacity, int from, int tag) {
    checkPattern(from, tag);
    return from == PROC_NULL
        ? null
        : messenger.receive(jobRankOrAny(from), context, tag, out, 0, capacity);
  }

  private void finish(@Nullable Transfer send) {
    if (send == null) return;
    messenger.await(send);
    messenger.recycle(send);
  }

  private Receipt finish(@Nullable Receive receive, Region region, MemorySegment out) {
    Receipt receipt = workspace.scratch().receipt;
    if (receive == null) return fromNobody(receipt);
    messenger.await(receive);
    conclude(receive, region, out, receipt);
    messenger.recycle(receive);
    return receipt;
  }

  void conclude(Receive receive, Region region, MemorySegment out, Receipt into) {
    int sender = members.rankOf(receive.source());
    long bytes = receive.bytesReceived();
    region.commit(out, bytes);
    MpiError error =
        bytes < receive.length() ? MpiError.truncated(sender, receive.length(), bytes) : null;
    into.set(sender, receive.tag(), bytes, error);
  }

  static Receipt fromNobody(Receipt into) {
    return into.set(PROC_NULL, ANY, 0, null);
  }

  private int jobRankOrAny(int from) {
    return from == ANY ? ANY : members.jobRank(from);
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
