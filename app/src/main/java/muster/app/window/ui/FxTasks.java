package muster.app.window.ui;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Tasks on background threads that report to the JavaFX thread. */
public final class FxTasks implements Tasks {
  private static final long REFRESH_MILLIS = 50;

  private final Executor nextRefresh =
      CompletableFuture.delayedExecutor(REFRESH_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater);

  @Override
  public <T> Pending run(Callable<T> work, Consumer<T> onResult, Consumer<Exception> onFailure) {
    var cancelled = new AtomicBoolean();
    Thread.ofPlatform()
        .daemon()
        .name("window-task")
        .start(() -> {
          Runnable report = attempt(work, onResult, onFailure);
          Platform.runLater(() -> {
            if (!cancelled.get()) report.run();
          });
        });
    // No interrupt: it would close any file channel that the work shares with a running job.
    return () -> cancelled.set(true);
  }

  private static <T> Runnable attempt(
      Callable<T> work, Consumer<T> onResult, Consumer<Exception> onFailure) {
    try {
      T result = work.call();
      return () -> onResult.accept(result);
    } catch (Exception e) {
      return () -> onFailure.accept(e);
    }
  }

  @Override
  public Runnable coalesced(Runnable action) {
    var due = new AtomicBoolean();
    return () -> {
      if (!due.get() && due.compareAndSet(false, true)) {
        nextRefresh.execute(() -> {
          due.set(false);
          action.run();
        });
      }
    };
  }

  @Override
  public void onUiThread(Runnable action) {
    Platform.runLater(action);
  }
}
