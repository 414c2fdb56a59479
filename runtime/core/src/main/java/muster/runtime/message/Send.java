package muster.runtime.message;

/** A message on its way out, or a frame of the protocol's own. */
final class Send extends Transfer {
  long word0;
  long word1;

  /** Payload that the link has taken, or REFUSED before the frame has begun. */
  long taken;

  long payloadBytes() {
    int kind = Header.kind(word0);
    return kind == Header.EAGER || kind == Header.DATA ? bytes : 0;
  }
}
