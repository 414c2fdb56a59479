package muster.app.window.ui;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps a value fresh from the background. However often it is asked, one task runs at a time. */
public final class Refresher<T> {
  private final Tasks tasks;
  private final Supplier<Callable<T>> nextWork;
  private final Consumer<T> onResult;
  private boolean busy;
  private boolean askedAgain;

  /** {@code nextWork} is called on the UI thread, to capture what the work will need. */
  public Refresher(Tasks tasks, Supplier<Callable<T>> nextWork, Consumer<T> onResult) {
    this.tasks = tasks;
    this.nextWork = nextWork;
    this.onResult = onResult;
  }

  public void request() {
    askedAgain = busy;
    if (busy) return;
    busy = true;
    tasks.run(
        nextWork.get(),
        result -> {
          onResult.accept(result);
          finish();
        },
        failure -> {
          finish();
          throw new IllegalStateException(failure);
        });
  }

  private void finish() {
    busy = false;
    if (askedAgain) request();
  }
}
