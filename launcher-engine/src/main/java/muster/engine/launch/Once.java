package muster.engine.launch;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first thread to need it works out. Its failure, too, is the same for all. */
final class Once<T> {
  private final Supplier<T> work;
  private @Nullable T value;
  private @Nullable RuntimeException failure;

  Once(Supplier<T> work) {
    this.work = work;
  }

  synchronized T get() {
    if (failure != null) throw failure;
    try {
      if (value == null) value = work.get();
      return value;
    } catch (RuntimeException e) {
      failure = e;
      throw e;
    }
  }
}
