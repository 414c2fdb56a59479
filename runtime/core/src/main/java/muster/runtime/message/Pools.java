package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Keeps used objects for the next message, up to a limit, so that a burst is not held for ever. */
final class Pools {
  private static final int MOST_OBJECTS = 4096;
  private static final long MOST_COPY_BYTES = 8 << 20;
  private static final long SMALLEST_COPY = 64;

  /** What an arrival and its table entries take on the heap, rounded up. */
  private static final long ARRIVAL_BYTES = 384;

  private final ArrayDeque<Send> sends = new ArrayDeque<>();
  private final ArrayDeque<Receive> receives = new ArrayDeque<>();
  private final ArrayDeque<Arrival> arrivals = new ArrayDeque<>();
  private final List<ArrayDeque<MemorySegment>> copiesByPowerOfTwo = new ArrayList<>();
  private long copyBytes;

  /** The memory that an eager message takes if it has to wait for its receive. */
  static long cost(long length) {
    return ARRIVAL_BYTES + copySize(length);
  }

  private static long copySize(long length) {
    return Long.highestOneBit(Math.max(length, SMALLEST_COPY) * 2 - 1);
  }

  Send send() {
    Send send = sends.pollLast();
    return send == null ? new Send() : send;
  }

  Receive receive() {
    Receive receive = receives.pollLast();
    return receive == null ? new Receive() : receive;
  }

  Arrival arrival() {
    Arrival arrival = arrivals.pollLast();
    return arrival == null ? new Arrival() : arrival;
  }

  MemorySegment copy(long length) {
    long size = copySize(length);
    MemorySegment copy = copiesOf(size).pollLast();
    if (copy == null) return MemorySegment.ofArray(new byte[(int) size]);
    copyBytes -= size;
    return copy;
  }

  void recycle(Transfer transfer) {
    transfer.memory = MemorySegment.NULL;
    if (transfer instanceof Receive receive) {
      if (receives.size() < MOST_OBJECTS) receives.add(receive);
    } else if (sends.size() < MOST_OBJECTS) {
      sends.add((Send) transfer);
    }
  }

  void recycle(Arrival arrival) {
    long size = arrival.copy.byteSize();
    if (size > 0 && copyBytes + size <= MOST_COPY_BYTES) {
      copyBytes += size;
      copiesOf(size).add(arrival.copy);
    }
    arrival.copy = MemorySegment.NULL;
    arrival.taker = null;
    if (arrivals.size() < MOST_OBJECTS) arrivals.add(arrival);
  }

  private ArrayDeque<MemorySegment> copiesOf(long size) {
    int power = Long.numberOfTrailingZeros(size);
    while (copiesByPowerOfTwo.size() <= power) copiesByPowerOfTwo.add(new ArrayDeque<>());
    return copiesByPowerOfTwo.get(power);
  }
}
