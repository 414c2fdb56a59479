package muster.libc;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Copies message data. On Intel's processors long runs go through libc, whose string instructions
 * overwrite a cache line without first fetching it. The JVM's vector stores do fetch it, which is
 * several times slower when another core has just read the line, as in a ring. On AMD's it is the
 * string instructions that are slow, at some alignments.
 */
public final class Copier {
  /** glibc turns to string instructions at about this length. */
  private static final long LIBC_FROM_BYTES = Platform.isIntel() ? 4096 : Long.MAX_VALUE;

  private Copier() {}

  /** Linked on first use. */
  private static final class Libc {
    static final MemorySegment MEMMOVE = Downcalls.function("memmove");
  }

  private static final class Critical {
    @SuppressWarnings("restricted")
    static final MethodHandle MEMMOVE =
        Linker.nativeLinker()
            .downcallHandle(
                Libc.MEMMOVE,
                FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, JAVA_LONG),
                Linker.Option.critical(true));
  }

  public static void copy(
      MemorySegment from, long fromAt, MemorySegment to, long toAt, long bytes) {
    if (bytes < LIBC_FROM_BYTES) {
      MemorySegment.copy(from, fromAt, to, toAt, bytes);
    } else {
      copyLong(from, fromAt, to, toAt, bytes);
    }
  }

  private static void copyLong(
      MemorySegment from, long fromAt, MemorySegment to, long toAt, long bytes) {
    if (from.isNative() && to.isNative()) {
      HotCalls.call(
          Libc.MEMMOVE,
          HotCalls.address(to, toAt, bytes),
          HotCalls.address(from, fromAt, bytes),
          bytes,
          0);
      return;
    }
    try {
      Critical.MEMMOVE.invokeExact(to.asSlice(toAt, bytes), from.asSlice(fromAt, bytes), bytes);
    } catch (Throwable t) {
      throw Downcalls.unchecked(t);
    }
  }
}
