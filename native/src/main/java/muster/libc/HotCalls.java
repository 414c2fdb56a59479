package muster.libc;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/**
 * The calls of a polling loop, which never block. They leave errno unread, because the JDK
 * allocates each time that it captures it.
 */
@SuppressWarnings("restricted")
public final class HotCalls {
  private static final MethodHandle ON_ADDRESS =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));

  /** Linked on first use: only a long message in an array needs it. */
  private static final class Critical {
    static final MethodHandle ON_HEAP =
        Linker.nativeLinker()
            .downcallHandle(
                FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, ADDRESS, JAVA_LONG, JAVA_LONG),
                Linker.Option.critical(true));
  }

  private HotCalls() {}

  public static long call(MemorySegment function, long a, long b, long c, long d) {
    try {
      return (long) ON_ADDRESS.invokeExact(function, a, b, c, d);
    } catch (Throwable t) {
      throw Downcalls.unchecked(t);
    }
  }

  /** Where part of a native segment lies, after the checks that the JDK would make on a slice. */
  static long address(MemorySegment data, long offset, long length) {
    Objects.checkFromIndexSize(offset, length, data.byteSize());
    if (!data.scope().isAlive()) throw new IllegalStateException("the buffer's arena is closed");
    return data.address() + offset;
  }

  /** Calls send or recv on any memory, the heap included. */
  static long transfer(
      MemorySegment function, long fd, MemorySegment data, long offset, long length, long flags) {
    if (data.isNative()) return call(function, fd, address(data, offset, length), length, flags);
    try {
      return (long)
          Critical.ON_HEAP.invokeExact(function, fd, data.asSlice(offset, length), length, flags);
    } catch (Throwable t) {
      throw Downcalls.unchecked(t);
    }
  }
}
