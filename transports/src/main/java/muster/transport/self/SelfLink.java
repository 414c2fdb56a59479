package muster.transport.self;

import java.lang.foreign.MemorySegment;
import muster.transport.FrameReader;
import muster.transport.Link;
import muster.transport.TransportKind;

/** A rank's link to itself: each frame is delivered as it is sent. */
public final class SelfLink implements Link {
  private final FrameReader reader;

  public SelfLink(FrameReader reader) {
    this.reader = reader;
  }

  @Override
  public long begin(long word0, long word1, MemorySegment payload, long offset, long length) {
    reader.begin(word0, word1, length);
    return resume(payload, offset, length);
  }

  @Override
  public long resume(MemorySegment payload, long offset, long length) {
    reader.copyFrom(payload, offset, length);
    return length;
  }

  @Override
  public Way way() {
    return new Way(TransportKind.SELF, "");
  }

  @Override
  public long eagerLimit() {
    // A blocking send to oneself could never meet its receive.
    return 1L << 30;
  }
}
