package muster.engine.run;

import java.nio.ByteBuffer;

/**
 * Where one block of output is in a run's record. Numbers are big-endian.
 *
 * <pre>
 *   | firstLine: 8 | offset: 8 | timeMillis: 8 | length: 4 | rank: 4 | channel: 1 | continues: 1 |
 * </pre>
 *
 * @param firstLine how many lines began before this block
 * @param continues whether it starts with more of the previous block's last line
 */
record IndexEntry(
    long firstLine,
    long offset,
    long timeMillis,
    int length,
    int rank,
    Channel channel,
    boolean continues) {
  static final int BYTES = 34;

  static IndexEntry read(ByteBuffer in) {
    return new IndexEntry(
        in.getLong(),
        in.getLong(),
        in.getLong(),
        in.getInt(),
        in.getInt(),
        in.get() == 1 ? Channel.STDOUT : Channel.STDERR,
        in.get() != 0);
  }

  byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(BYTES).putLong(firstLine).putLong(offset);
    out.putLong(timeMillis).putInt(length).putInt(rank);
    return out.put((byte) (channel == Channel.STDOUT ? 1 : 2))
        .put((byte) (continues ? 1 : 0))
        .array();
  }
}
