package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;
import muster.libc.RawMemory;

/** A posted receive. Its source, tag and length are known once it is done. */
public final class Receive extends Transfer {
  final MatchTable.Entry<Receive> entry = new MatchTable.Entry<>(this);

  /** When it was posted, among this rank's receives. */
  long order;

  /** Where the part that the sender delivers ends. It begins at {@link #moved}. */
  long end;

  private int source;
  private int tag;
  private long length;

  Receive() {}

  /** Takes the next bytes of the message from memory that is not its own. */
  void take(MemorySegment source, long count) {
    if (scattered == null) {
      Copier.copy(source, 0, memory, offset + moved, count);
    } else {
      scattered.unpack(source, 0, offset, type, moved, count);
    }
  }

  void matched(int sender, int messageTag, long messageLength) {
    source = sender;
    tag = messageTag;
    length = messageLength;
    end = bytesReceived();
  }

  /** Copies from the sender's memory all that the sender does not deliver. */
  void takeOwnPart(long address) {
    long from = moved == 0 ? end : 0;
    long count = moved == 0 ? bytesReceived() - end : moved;
    if (scattered == null) {
      Copier.copy(RawMemory.ALL, address + from, memory, offset + from, count);
    } else {
      scattered.unpack(RawMemory.ALL, address + from, offset, type, from, count);
    }
    if (moved == end) complete();
  }

  public int source() {
    return source;
  }

  public int tag() {
    return tag;
  }

  public long length() {
    return length;
  }

  public long capacity() {
    return bytes;
  }

  /** Less than the length when the message did not fit. */
  public long bytesReceived() {
    return Math.min(length, bytes);
  }
}
