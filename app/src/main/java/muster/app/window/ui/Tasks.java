package muster.app.window.ui;

import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Keeps slow work off the UI thread. Results and failures arrive on the UI thread. */
public interface Tasks {
  /** Work under way. After {@code cancel}, on the UI thread, nothing more is heard of it. */
  interface Pending {
    Pending NONE = () -> {};

    void cancel();
  }

  <T> Pending run(Callable<T> work, Consumer<T> onResult, Consumer<Exception> onFailure);

  /** For work that fails only through a fault of ours. */
  default <T> Pending run(Callable<T> work, Consumer<T> onResult) {
    return run(
        work,
        onResult,
        failure -> {
          throw new IllegalStateException(failure);
        });
  }

  /**
   * Returns a trigger that any thread may pull, however often. The action then runs on the UI
   * thread at a bounded rate, and always once after the last pull.
   */
  Runnable coalesced(Runnable action);

  void onUiThread(Runnable action);
}
