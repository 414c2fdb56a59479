package muster.runtime.message;

import org.jspecify.annotations.Nullable;

/** A posted receive. Its source, tag and length are known once it is done. */
public final class Receive extends Transfer {
  final MatchTable.Entry<Receive> entry = new MatchTable.Entry<>(this);

  /** When it was posted, among this rank's receives. */
  long order;

  private int source;
  private int tag;
  private long length;

  private @Nullable Runnable whenDone;

  Receive() {}

  /** For a receive that nobody will wait for. */
  void whenDone(Runnable action) {
    whenDone = action;
  }

  void complete() {
    done = true;
    if (whenDone != null) whenDone.run();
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
