package muster.transport.sm;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;
import muster.libc.Descriptors;
import muster.libc.NativeException;
import muster.transport.Link;
import org.jspecify.annotations.Nullable;

/**
 * The memory behind a program's direct buffers, which its neighbours can map and so copy to and
 * from in one step. A place names some of it to them: a descriptor (24 bits) and an offset (40).
 *
 * <p>A buffer that cannot be shared is an ordinary one, and is only slower.
 */
public final class SharedHeap {

  static final int OFFSET_BITS = 40;
  private static final long LINE_BYTES = 64;
  private static final long FIRST_TRACT_BYTES = 64 << 20;
  private static final long LEAST_GROWTH_BYTES = 256 << 20;

  /** The JDK makes no longer buffer of a segment. */
  private static final int MOST_BYTES = Integer.MAX_VALUE - 8;

  private static volatile Tract[] tracts = {};
  private static volatile boolean open;
  private static long heldBytes;
  private static long leastHeldBytes;

  private SharedHeap() {}

  /** Called once the rank is known to have neighbours. */
  static void open() {
    open = true;
  }

  /** Zeros, in this machine's byte order. They are reclaimed once unreachable. */
  public static ByteBuffer allocate(int bytes) {
    MemorySegment memory = null;
    if (open && bytes > 0 && bytes <= MOST_BYTES) {
      // The collector cannot feel this memory, so it is asked to look whenever that has doubled.
      if (hasDoubled()) System.gc();
      memory = take(bytes);
    }
    ByteBuffer buffer =
        memory == null ? ByteBuffer.allocateDirect(bytes) : memory.fill((byte) 0).asByteBuffer();
    return buffer.order(ByteOrder.nativeOrder());
  }

  private static synchronized boolean hasDoubled() {
    if (heldBytes - leastHeldBytes < Math.max(leastHeldBytes, LEAST_GROWTH_BYTES)) return false;
    leastHeldBytes = heldBytes;
    return true;
  }

  @SuppressWarnings("restricted")
  private static synchronized @Nullable MemorySegment take(int bytes) {
    long length = (bytes + LINE_BYTES - 1) & -LINE_BYTES;
    long room = 0;
    for (int i = 0; i < tracts.length || grow(room, length); i++) {
      Tract tract = tracts[i];
      room += tract.bytes;
      long start = tract.take(length);
      if (start == Tract.FULL) continue;
      heldBytes += length;
      return MemorySegment.ofAddress(tract.address + start)
          .reinterpret(bytes, Arena.ofAuto(), new Loan(tract, start, length));
    }
    return null;
  }

  private static boolean grow(long room, long length) {
    // With this much unused, it is the system that has refused pages.
    if (room > FIRST_TRACT_BYTES && room > 8 * (heldBytes + length)) return false;
    try {
      Tract tract =
          new Tract(new Descriptors(), Math.max(Math.max(room, FIRST_TRACT_BYTES), 2 * length));
      Tract[] more = Arrays.copyOf(tracts, tracts.length + 1);
      more[tracts.length] = tract;
      tracts = more;
      return true;
    } catch (NativeException limited) {
      open = false;
      return false;
    }
  }

  private record Loan(Tract tract, long start, long length) implements Consumer<MemorySegment> {
    @Override
    public void accept(MemorySegment unreachable) {
      giveBack(this);
    }
  }

  private static synchronized void giveBack(Loan loan) {
    loan.tract().giveBack(loan.start(), loan.length());
    heldBytes -= loan.length();
    leastHeldBytes = Math.min(leastHeldBytes, heldBytes);
  }

  public static long placeOf(MemorySegment memory, long offset) {
    if (!memory.isNative()) return Link.NOWHERE;
    for (Tract tract : tracts) {
      long inside = memory.address() + offset - tract.address;
      if (inside >= 0 && inside < tract.bytes) return (long) tract.fd << OFFSET_BITS | inside;
    }
    return Link.NOWHERE;
  }
}
