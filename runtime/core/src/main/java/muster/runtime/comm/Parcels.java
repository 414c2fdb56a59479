package muster.runtime.comm;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import muster.runtime.MpiError;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.message.SendMode;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * Messages whose length the receiver cannot know, such as serialized objects. A head is matched as
 * any message is, so MPI's order holds, and what does not fit in it follows in a context of its
 * own. The head is padded by a byte for each item, which lets a probe count them.
 *
 * <pre>
 *   mark (4) | length (4) | tag of the rest (4) | the first bytes | padding
 * </pre>
 */
public final class Parcels {
  private static final int MARK = 0x4F424A53;
  private static final int FIELD_BYTES = 12;
  private static final int HEAD_BYTES = 1024;
  private static final int INLINE_BYTES = HEAD_BYTES - FIELD_BYTES;
  private static final AtomicInteger LAST_TAG = new AtomicInteger();

  private final Messenger messenger;
  private final PointToPoint heads;
  private final PointToPoint rests;

  Parcels(Messenger messenger, PointToPoint heads, PointToPoint rests) {
    this.messenger = messenger;
    this.heads = heads;
    this.rests = rests;
  }

  /** How many items a parcel holds, by the length that a probe or a receive reports. */
  public static long itemsIn(long bytes) {
    return bytes == 0 ? 0 : bytes < HEAD_BYTES ? -1 : bytes - HEAD_BYTES;
  }

  /** The content must never change again: it may be read after the send is done. */
  public Pending send(byte[] content, int items, int to, int tag, SendMode mode) {
    int length = content.length;
    int restTag = LAST_TAG.incrementAndGet() & Integer.MAX_VALUE;
    int inline = Math.min(length, INLINE_BYTES);
    byte[] head = new byte[HEAD_BYTES + items];
    ByteBuffer.wrap(head).putInt(MARK).putInt(length).putInt(restTag).put(content, 0, inline);
    if (mode == SendMode.BUFFERED && inline < length && to != PointToPoint.PROC_NULL) {
      return sendBuffered(head, content, to, tag, restTag);
    }
    Pending first = heads.sendLater(head, 0, head.length, TypeMap.BYTE, to, tag, mode);
    if (inline == length) return first;
    Pending rest =
        rests.sendLater(content, inline, length - inline, TypeMap.BYTE, to, restTag, mode);
    return new Both(messenger, first, rest);
  }

  /** The rest gets its room first, or its refusal would leave the receiver with only a head. */
  private Pending sendBuffered(byte[] head, byte[] content, int to, int tag, int restTag) {
    BufferedSends buffer = heads.bufferedSends();
    int restBytes = content.length - INLINE_BYTES;
    buffer.reserve(restBytes);
    Pending first;
    try {
      first = heads.sendLater(head, 0, head.length, TypeMap.BYTE, to, tag, SendMode.BUFFERED);
    } catch (MpiError refused) {
      buffer.unreserve(restBytes);
      throw refused;
    }
    Transfer rest =
        rests.startSend(
            Region.of(content),
            INLINE_BYTES,
            restBytes,
            TypeMap.BYTE,
            to,
            restTag,
            SendMode.STANDARD);
    buffer.watch(Objects.requireNonNull(rest));
    return first;
  }

  public Incoming receive(int mostItems, int from, int tag) {
    Incoming incoming = new Incoming(mostItems, from, tag);
    incoming.start();
    return incoming;
  }

  private static final class Both extends Pending {
    private final Pending first;
    private final Pending second;

    /** Once cancelled it must not wait for a receive, so the rest goes on unwatched. */
    private volatile boolean cancelled;

    Both(Messenger messenger, Pending first, Pending second) {
      super(messenger);
      this.first = first;
      this.second = second;
    }

    @Override
    public boolean isDone() {
      return first.isDone() && (cancelled || second.isDone());
    }

    /** Only the head has the program's tag. */
    @Override
    public Outstanding subject() {
      return (first.isDone() ? second : first).subject();
    }

    @Override
    protected void conclude() {
      if (first.await().isCancelled()) {
        second.cancel();
        receipt.cancel();
      }
      if (second.isDone()) second.await();
    }

    @Override
    public void cancel() {
      cancelled = true;
      first.cancel();
      messenger.wake();
    }
  }

  /** It fetches the rest by itself, since the sender may be waiting for that. */
  public final class Incoming extends PendingTask {
    private final int mostItems;
    private final byte[] head;
    private final Pending first;
    private @Nullable Pending rest;
    private byte[] content = {};

    private Incoming(int mostItems, int from, int tag) {
      super(Parcels.this.messenger);
      this.mostItems = mostItems;
      head = new byte[HEAD_BYTES + mostItems];
      first = heads.receiveLater(head, 0, head.length, TypeMap.BYTE, from, tag);
    }

    /** Empty if nothing was received. */
    public byte[] content() {
      return content;
    }

    @Override
    protected boolean step() {
      if (!current().isDone()) return false;
      if (rest == null) {
        open(first.await());
        if (rest != null) return true;
      } else {
        rest.await();
      }
      finish();
      return true;
    }

    private void open(Receipt got) {
      receipt.set(got.source(), got.tag(), got.bytes(), null);
      if (got.isCancelled()) receipt.cancel();
      if (got.isCancelled() || got.source() == PointToPoint.PROC_NULL) return;
      ByteBuffer fields = ByteBuffer.wrap(head);
      if (got.bytes() < HEAD_BYTES || fields.getInt() != MARK) {
        throw new MpiError(
            MpiError.Kind.TYPE, "rank " + got.source() + " sent something other than objects");
      }
      content = new byte[fields.getInt()];
      int restTag = fields.getInt();
      int inline = Math.min(content.length, INLINE_BYTES);
      fields.get(content, 0, inline);
      if (inline < content.length) {
        rest =
            rests.receiveLater(
                content, inline, content.length - inline, TypeMap.BYTE, got.source(), restTag);
      }
      if (got.hasFailed()) {
        receipt.fail(
            new MpiError(
                MpiError.Kind.TRUNCATE,
                "rank " + got.source() + " sent more objects than the count here, " + mostItems));
      }
    }

    private Pending current() {
      return rest == null ? first : rest;
    }

    @Override
    public Outstanding subject() {
      return current().subject();
    }

    @Override
    public void cancel() {
      first.cancel();
    }
  }
}
