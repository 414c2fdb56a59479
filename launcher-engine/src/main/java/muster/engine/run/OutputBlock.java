package muster.engine.run;

import java.nio.ByteBuffer;

/**
 * Whole lines from one stream of one rank. A block ends without a newline only at the end of the
 * stream, or where a very long line goes on in the next block.
 *
 * @param timeMillis since the epoch, by the clock of the rank's host
 * @param bytes backed by an array, which is not to be changed
 */
public record OutputBlock(int rank, Channel channel, long timeMillis, ByteBuffer bytes) {
  public int length() {
    return bytes.remaining();
  }

  public boolean endsLine() {
    return bytes.get(bytes.limit() - 1) == '\n';
  }

  /** A number for this rank's stream that no other stream of the job has. */
  public int source() {
    return rank * 2 + (channel == Channel.STDOUT ? 0 : 1);
  }

  public boolean sameSource(OutputBlock other) {
    return source() == other.source();
  }

  /** The index after the first newline at or past {@code from}, or else the length. */
  public int endOfLine(int from) {
    byte[] array = bytes.array();
    int offset = offset();
    int length = length();
    for (int i = from; i < length; i++) {
      if (array[offset + i] == '\n') return i + 1;
    }
    return length;
  }

  /** How many lines begin at or past {@code from}, which is the start of one. */
  public int linesFrom(int from) {
    int lines = 0;
    for (int at = from; at < length(); at = endOfLine(at)) lines++;
    return lines;
  }

  /** Where the block starts in the array behind {@link #bytes}. */
  public int offset() {
    return bytes.arrayOffset() + bytes.position();
  }

  public OutputBlock slice(int from, int to) {
    return with(bytes.slice(bytes.position() + from, to - from));
  }

  public OutputBlock with(ByteBuffer other) {
    return new OutputBlock(rank, channel, timeMillis, other);
  }
}
