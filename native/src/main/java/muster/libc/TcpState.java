package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.MemorySegment;

/**
 * What Linux knows of a connection's other end, from {@code struct tcp_info}.
 *
 * @param retransmits how often in a row data has been sent again
 * @param probes how many keep-alive or window probes in a row are unanswered
 */
public record TcpState(
    boolean established, int retransmits, int probes, long sinceSentMillis, long silentMillis) {
  static final int BYTES = 60;

  private static final int ESTABLISHED = 1;
  private static final long RETRANSMITS = 2;
  private static final long PROBES = 3;
  private static final long LAST_DATA_SENT = 44;
  private static final long LAST_DATA_RECEIVED = 52;
  private static final long LAST_ACK_RECEIVED = 56;

  static TcpState of(MemorySegment info) {
    return new TcpState(
        info.get(JAVA_BYTE, 0) == ESTABLISHED,
        Byte.toUnsignedInt(info.get(JAVA_BYTE, RETRANSMITS)),
        Byte.toUnsignedInt(info.get(JAVA_BYTE, PROBES)),
        millis(info, LAST_DATA_SENT),
        Math.min(millis(info, LAST_DATA_RECEIVED), millis(info, LAST_ACK_RECEIVED)));
  }

  private static long millis(MemorySegment info, long offset) {
    return Integer.toUnsignedLong(info.get(JAVA_INT, offset));
  }
}
