package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Calls into C for one thread.
 *
 * <p>Linking a signature costs a starting JVM tens of milliseconds, so all functions share one. The
 * 64-bit Linux ABIs pass every integer and pointer in a register and ignore spare ones.
 */
@SuppressWarnings("restricted")
public final class Downcalls {
  private static final Linker LINKER = Linker.nativeLinker();
  private static final Linker.Option KEEP_ERRNO = Linker.Option.captureCallState("errno");
  private static final long ERRNO_OFFSET =
      Linker.Option.captureStateLayout().byteOffset(PathElement.groupElement("errno"));
  private static final MethodHandle GENERAL =
      LINKER.downcallHandle(
          FunctionDescriptor.of(
              JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
          KEEP_ERRNO,
          Linker.Option.firstVariadicArg(1));

  private final MemorySegment state = Arena.ofAuto().allocate(Linker.Option.captureStateLayout());

  static MemorySegment function(String name) {
    return LINKER.defaultLookup().findOrThrow(name);
  }

  /** Calls a function that returns an int. A failure gives minus errno. */
  int call(MemorySegment function, long a, long b, long c, long d, long e) {
    // The upper half of the register is rubbish.
    int result = (int) invoke(function, a, b, c, d, e, 0);
    return (int) orErrno(result);
  }

  public int call(MemorySegment function, long a, long b, long c) {
    return call(function, a, b, c, 0, 0);
  }

  /** Calls a function that returns a size or a pointer. A failure gives minus errno. */
  public long callWide(MemorySegment function, long a, long b, long c, long d, long e, long f) {
    return orErrno(invoke(function, a, b, c, d, e, f));
  }

  private long invoke(MemorySegment function, long a, long b, long c, long d, long e, long f) {
    try {
      return (long) GENERAL.invokeExact(function, state, a, b, c, d, e, f);
    } catch (Throwable t) {
      throw unchecked(t);
    }
  }

  private long orErrno(long result) {
    return result == -1 ? lastErrno() : result;
  }

  /** Minus the errno that the last call left. */
  public int lastErrno() {
    return -state.get(JAVA_INT, ERRNO_OFFSET);
  }

  static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) throw error;
    return thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
  }
}
