package muster.app.window;

import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import muster.app.window.ui.Tasks;

/** Tasks that run only when the test says, on its thread. */
final class ManualTasks implements Tasks {
  private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();

  /** Runs tasks until none is left, and says how many ran. */
  int settle() {
    int count = 0;
    for (Runnable next = waiting.poll(); next != null; next = waiting.poll()) {
      next.run();
      count++;
    }
    return count;
  }

  @Override
  public <T> Pending run(Callable<T> work, Consumer<T> onResult, Consumer<Exception> onFailure) {
    Runnable task =
        () -> {
          T result;
          try {
            result = work.call();
          } catch (Exception e) {
            onFailure.accept(e);
            return;
          }
          onResult.accept(result);
        };
    waiting.add(task);
    return () -> waiting.remove(task);
  }

  @Override
  public Runnable coalesced(Runnable action) {
    return action;
  }

  @Override
  public void onUiThread(Runnable action) {
    waiting.add(action);
  }
}
