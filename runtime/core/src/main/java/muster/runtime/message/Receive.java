package muster.runtime.message;

import org.jspecify.annotations.Nullable;

/** A posted receive. Its envelope is known once it is done. */
public final class Receive extends Transfer implements Envelope {
  final MatchTable.Entry<Receive> entry = new MatchTable.Entry<>(this);

  /** When it was posted, among this rank's receives. */
  long order;

  private int source;
  private int tag;
  private long length;

  private @Nullable Runnable whenDone;

  Receive() {}

  /** For a receive that nobody will wait for. */
  public void whenDone(Runnable action) {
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

  @Override
  public int source() {
    return source;
  }

  @Override
  public int tag() {
    return tag;
  }

  @Override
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
