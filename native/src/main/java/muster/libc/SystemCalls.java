package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Calls that are made often and seldom fail. Capturing errno allocates, so only a call that has
 * failed is made again to learn why.
 */
@SuppressWarnings("restricted")
final class SystemCalls {
  private static final MethodHandle WITHOUT_ERRNO =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
              Linker.Option.firstVariadicArg(2));

  private SystemCalls() {}

  /** Calls a function whose result fits an int. A failure gives minus errno. */
  static int call(MemorySegment function, long a, long b, long c, long d, long e) {
    int result;
    try {
      result = (int) (long) WITHOUT_ERRNO.invokeExact(function, a, b, c, d, e, 0L);
    } catch (Throwable t) {
      throw Downcalls.unchecked(t);
    }
    return result == -1 ? again(function, a, b, c, d, e) : result;
  }

  private static int again(MemorySegment function, long a, long b, long c, long d, long e) {
    Downcalls libc = new Downcalls();
    int result;
    do {
      result = libc.call(function, a, b, c, d, e);
    } while (result == Errno.EINTR);
    return result;
  }
}
