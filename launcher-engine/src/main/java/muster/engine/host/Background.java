package muster.engine.host;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Work on a thread of its own. Name look-ups, pipes and JSch ignore or swallow interrupts, so a
 * caller that must stay cancellable waits here instead.
 */
public final class Background<T> {
  public static final Duration NO_DEADLINE = Duration.ofDays(36_500);

  private final FutureTask<T> task;

  private Background(Callable<T> work) {
    task = new FutureTask<>(work);
  }

  public static <T> Background<T> start(String name, Callable<T> work) {
    Background<T> background = new Background<>(work);
    Thread.ofPlatform().daemon().name(name).start(background.task);
    return background;
  }

  public T await() throws IOException, InterruptedException {
    return await(NO_DEADLINE);
  }

  /**
   * Returns the work's result or throws what it threw.
   *
   * @throws InterruptedIOException after the deadline, with the work still going on
   */
  public T await(Duration deadline) throws IOException, InterruptedException {
    try {
      return task.get(deadline.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new InterruptedIOException("no answer within " + deadline.toSeconds() + " s");
    } catch (CancellationException e) {
      throw new IOException("cancelled", e);
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case IOException cause -> throw cause;
        case RuntimeException cause -> throw cause;
        case Error cause -> throw cause;
        case null, default -> throw new IOException(e.getMessage(), e);
      }
    }
  }

  /** Interrupts the work. */
  public void cancel() {
    task.cancel(true);
  }
}
