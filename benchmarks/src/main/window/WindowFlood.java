import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import muster.app.window.frame.Frame;
import muster.app.window.frame.Session;
import muster.app.window.frame.Workspace;
import muster.app.window.runs.output.OutputViewModel;
import muster.app.window.runs.output.OutputViewModel.Page;
import muster.engine.Installation;

/**
 * Runs a job of eight printing ranks in the real window, then scrolls, filters and searches. All
 * the while it posts an event to the UI thread every 5 ms, and notes how long each had to wait.
 */
public final class WindowFlood {
  private static final int RANKS = 8;
  private static final int JUMPS = 100;
  private static final long DEADLINE_NANOS = 300_000_000_000L;
  private static final String PROJECT =
      """
      {"version": 1, "jobs": [{"name": "flood", "ranks": %d, "oversubscribe": true,
        "command": ["seq", "-f", "step %%.0f: residual 1.2345e-06 after relaxation", "%d"]}]}
      """;

  private static final List<Double> waits = new ArrayList<>();
  private static Session session;
  private static OutputViewModel output;
  private static long peakHeap;

  public static void main(String[] args) throws Exception {
    long each = Long.parseLong(args[1]) / RANKS;
    long all = each * RANKS;
    open(Files.writeString(Path.of(args[0], "flood.muster.json"), PROJECT.formatted(RANKS, each)));
    System.out.printf("%-34s %8s %28s%n", "", "took", "UI wait: median, 99%, worst");

    phase(
        "follow %,d lines".formatted(all),
        () -> {
          act(session::launch, page -> page.recorded() == all);
          until(() -> !session.runs.active().getValue());
        });
    var random = new Random(1);
    phase(
        "jump to " + JUMPS + " random lines",
        () -> {
          for (long line : random.longs(JUMPS, 0, all / 100 * 99).toArray()) {
            act(() -> output.scrollTo(line), page -> page.first() == line);
          }
        });
    phase("filter by one rank", () -> act(() -> session.runs.pickRank(3), found(each)));
    act(session.runs::clearPick, found(all));
    Runnable search =
        () -> {
          output.choices().sought().set("STEP " + each + ":");
          output.choices().onlyMatches().set(true);
        };
    phase("search all lines", () -> act(search, found(RANKS)));

    System.gc();
    System.out.printf(
        "heap: %d MB at most, %d MB after a collection%n",
        peakHeap / 1_000_000, heap() / 1_000_000);
    System.exit(0);
  }

  private static void open(Path project) {
    Thread.setDefaultUncaughtExceptionHandler((_, fault) -> {
      fault.printStackTrace();
      System.exit(1);
    });
    Platform.startup(() -> {
      var stage = new Stage();
      session = new Frame(stage, Installation.current()).session();
      output = session.runModels.output;
      session.start(project);
      stage.show();
    });
    until(() -> session.project.job() != null);
    act(
        () -> session.workspace.set(Workspace.RUNS),
        _ -> session.runModels.history.room().getValue() != null);
  }

  private static Predicate<Page> found(long lines) {
    return page -> page.complete() && page.recorded() == lines;
  }

  private static void phase(String name, Runnable work) {
    waits.clear();
    long start = System.nanoTime();
    work.run();
    double seconds = (System.nanoTime() - start) / 1e9;
    Collections.sort(waits);
    System.out.printf(
        "%-34s %6.2f s %9.1f %7.1f %7.1f ms%n",
        name,
        seconds,
        waits.get(waits.size() / 2),
        waits.get(waits.size() * 99 / 100),
        waits.getLast());
  }

  private static void act(Runnable action, Predicate<Page> done) {
    Platform.runLater(action);
    until(() -> done.test(output.page().getValue()));
  }

  private static void until(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!onUiThread(condition::getAsBoolean)) {
      if (System.nanoTime() - start > DEADLINE_NANOS) {
        throw new IllegalStateException("the window never got there");
      }
      peakHeap = Math.max(peakHeap, heap());
      LockSupport.parkNanos(5_000_000);
    }
  }

  private static boolean onUiThread(Supplier<Boolean> question) {
    long posted = System.nanoTime();
    boolean answer = CompletableFuture.supplyAsync(question, Platform::runLater).join();
    waits.add((System.nanoTime() - posted) / 1e6);
    return answer;
  }

  private static long heap() {
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
