package muster.libc.verbs;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.util.Optional;
import muster.libc.Downcalls;
import muster.libc.Errno;
import muster.libc.NativeException;
import muster.libc.RawMemory;

/** The system's libibverbs, for one thread. */
public final class VerbsLibrary {
  private final SymbolLookup symbols;
  private final Downcalls calls = new Downcalls();

  private VerbsLibrary(SymbolLookup symbols) {
    this.symbols = symbols;
  }

  @SuppressWarnings("restricted")
  public static Optional<VerbsLibrary> load() {
    try {
      return Optional.of(
          new VerbsLibrary(SymbolLookup.libraryLookup("libibverbs.so.1", Arena.global())));
    } catch (IllegalArgumentException notInstalled) {
      return Optional.empty();
    }
  }

  /**
   * Opens a device. Empty if the library does not list it, as when no provider knows its driver.
   */
  public Optional<Device> open(String name) {
    long list = create("ibv_get_device_list", 0, 0, 0, 0);
    try {
      for (long entry = list; RawMemory.get(entry) != 0; entry += Long.BYTES) {
        long device = RawMemory.get(entry);
        if (RawMemory.text(create("ibv_get_device_name", device, 0, 0, 0)).equals(name)) {
          return Optional.of(new Device(this, create("ibv_open_device", device, 0, 0, 0)));
        }
      }
      return Optional.empty();
    } finally {
      call("ibv_free_device_list", list, 0, 0);
    }
  }

  /** Calls a function that returns a pointer, and NULL with errno on failure. */
  long create(String function, long a, long b, long c, long d) {
    long pointer = calls.callWide(symbols.findOrThrow(function), a, b, c, d, 0, 0);
    if (pointer == 0) throw new NativeException("call " + function, calls.lastErrno());
    return pointer;
  }

  /** Calls a function that returns 0, or on failure either errno or -1. */
  void require(String function, long a, long b, long c) {
    Errno.check(-Math.abs(call(function, a, b, c)), "call " + function);
  }

  int call(String function, long a, long b, long c) {
    return calls.call(symbols.findOrThrow(function), a, b, c);
  }
}
