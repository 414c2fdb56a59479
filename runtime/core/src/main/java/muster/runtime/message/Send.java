package muster.runtime.message;

import org.jspecify.annotations.Nullable;

/** A message on its way out, or a frame of the protocol's own. */
final class Send extends Transfer {
  long word0;
  long word1;

  /** Payload that the link has taken, or REFUSED before the frame has begun. */
  long taken;

  /** For a signal. */
  @Nullable Runnable whenSent;

  long payloadBytes() {
    int kind = Header.kind(word0);
    return kind == Header.EAGER || kind == Header.DATA || kind == Header.SIGNAL ? bytes : 0;
  }
}
