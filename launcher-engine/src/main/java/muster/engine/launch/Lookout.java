package muster.engine.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import muster.engine.check.Finding;
import muster.engine.run.RunRecord;
import muster.engine.watch.Deadlock;
import muster.engine.watch.Watch;
import org.jspecify.annotations.Nullable;

/** Ends a job that is proven to be deadlocked, and keeps its ranks' totals and stacks on disk. */
final class Lookout {
  private static final long STEP_NANOS = Duration.ofMillis(500).toNanos();
  private static final int STEPS_A_SAVE = 10;

  private final RunRecord record;
  private final Consumer<Failure> failures;
  private long lastStepAt = System.nanoTime();
  private long steps;
  private boolean suspected;
  private boolean tookLastLook;
  private @Nullable Future<?> question;

  Lookout(RunRecord record, Consumer<Failure> failures) {
    this.record = record;
    this.failures = failures;
  }

  void step(long now) {
    if (now - lastStepAt < STEP_NANOS) return;
    lastStepAt = now;
    if (++steps % STEPS_A_SAVE == 0) save(record.watch()::save);
    save(this::answerOthers);
    Deadlock deadlock = record.watch().deadlock().orElse(null);
    // A step's delay lets ranks that are about to block behind it be named too.
    if (deadlock != null && suspected) {
      deadlock.details().forEach((rank, text) -> record.addError("blocked", rank, text, "", false));
      failures.accept(Failure.deadlock(deadlock));
    }
    suspected = deadlock != null;
  }

  /** Asks once where everyone is, so that a job that is about to time out can tell. */
  void takeLastLook() {
    if (tookLastLook || record.watch().activity().isEmpty()) return;
    tookLastLook = true;
    var _ = record.watch().ask();
  }

  private void answerOthers(Path folder) throws IOException {
    if (question == null) {
      if (Watch.isAskedThrough(folder)) question = record.watch().ask();
    } else if (question.isDone()) {
      question = null;
      record.watch().answerThrough(folder);
    }
  }

  void finish() {
    record.watch().reachRanksBy(null);
    save(record.watch()::save);
  }

  private interface Saving {
    void into(Path folder) throws IOException;
  }

  private void save(Saving saving) {
    Path folder = record.folder().orElse(null);
    try {
      if (folder != null) saving.into(folder);
    } catch (IOException e) {
      record.add(
          Finding.warning(
              "totals-not-saved", "the ranks' totals cannot be saved: " + e.getMessage(), null));
    }
  }
}
