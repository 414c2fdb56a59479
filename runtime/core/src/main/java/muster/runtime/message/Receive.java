package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;

/** A posted receive. Its source, tag and length are known once it is done. */
public final class Receive extends Transfer {
  final MatchTable.Entry<Receive> entry = new MatchTable.Entry<>(this);

  /** When it was posted, among this rank's receives. */
  long order;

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
