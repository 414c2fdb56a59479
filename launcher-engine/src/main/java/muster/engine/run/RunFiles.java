package muster.engine.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import muster.engine.Installation;
import muster.engine.check.Finding;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import org.jspecify.annotations.Nullable;

/** A run's record on disk. Trouble with it is a warning: the job matters more than its record. */
final class RunFiles {
  private final Path runs;
  private final Consumer<Finding> warnings;
  private volatile @Nullable Path folder;
  private volatile @Nullable EventLog events;
  private volatile @Nullable OutputWriter output;
  private volatile boolean broken;
  private boolean overflowed;
  private @Nullable Path scratch;
  private int scratchCount;

  private interface Write {
    void run() throws IOException;
  }

  RunFiles(Path runs, Consumer<Finding> warnings) {
    this.runs = runs;
    this.warnings = warnings;
  }

  synchronized void open(Plan plan, Instant started) {
    if (folder != null || broken) return;
    attempt(
        () -> {
          Path made = RunFolders.create(runs, started);
          folder = made;
          events = new EventLog(made);
          output = new OutputWriter(made, OutputWriter.MAX_BYTES);
        });
    Job job = plan.job();
    Map<String, Object> settings = new LinkedHashMap<>();
    settings.put("name", job.name());
    settings.put("command", job.command());
    settings.put("baseFolder", plan.baseFolder());
    if (job.workingFolder() != null) settings.put("workingFolder", job.workingFolder());
    settings.put("mapping", job.mapping());
    settings.put("binding", job.binding());
    settings.put("oversubscribe", job.oversubscribe());
    settings.put("tagOutput", job.tagOutput());
    if (job.timeout() != null) settings.put("timeoutMillis", job.timeout().toMillis());
    settings.put("target", job.target());
    settings.put("parameters", job.parameters());
    settings.put("variables", new TreeSet<>(plan.environment().keySet()));
    Map<String, List<Integer>> hosts = new LinkedHashMap<>();
    for (PlacedHost host : plan.hosts()) hosts.put(host.name(), host.ranks());
    String muster = Installation.version();
    event("run", "version", EventLog.VERSION, "muster", muster, "job", settings, "hosts", hosts);
  }

  @Nullable Path folder() {
    return folder;
  }

  /** A new, empty folder that is deleted when the run ends. */
  synchronized Path newScratchFolder() throws IOException {
    Path record = folder;
    if (scratch == null) {
      scratch =
          record == null || broken
              ? Files.createTempDirectory("muster-")
              : record.resolve(RunFolders.SCRATCH);
    }
    // Always the same last name, which is part of what staging knows a folder by.
    return Files.createDirectories(scratch.resolve(++scratchCount + "/classes")).toRealPath();
  }

  void event(String event, @Nullable Object... fields) {
    EventLog log = events;
    if (log != null) attempt(() -> log.write(event, fields));
  }

  void append(OutputBlock block) {
    OutputWriter writer = output;
    if (writer == null) return;
    attempt(
        () -> {
          if (writer.append(block) || overflowed) return;
          overflowed = true;
          String message = "the run's record is full at 1 GiB; of the rest it keeps the last lines";
          warnings.accept(Finding.warning("record-full", message, null));
        });
  }

  void flush() {
    OutputWriter writer = output;
    if (writer != null) attempt(writer::flush);
  }

  long lineCount() {
    OutputWriter writer = output;
    return writer == null ? 0 : writer.reader().lineCount();
  }

  List<OutputLine> lines(long from, int count) {
    OutputWriter writer = output;
    try {
      return writer == null ? List.of() : writer.reader().lines(from, count);
    } catch (IOException recordDeleted) {
      return List.of();
    }
  }

  void prune() {
    RunFolders.prune(runs, RunFolders.MAX_RUNS, RunFolders.MAX_BYTES);
  }

  synchronized void close() {
    try (var _ = events;
        var _ = output) {
      if (scratch != null) RunFolders.delete(scratch.toFile());
      Path record = folder;
      if (record != null) RunFolders.delete(record.resolve(RunFolders.SCRATCH).toFile());
      events = null;
    } catch (IOException e) {
      giveUp(e);
    }
  }

  private void attempt(Write write) {
    try {
      if (!broken) write.run();
    } catch (IOException e) {
      giveUp(e);
    }
  }

  private void giveUp(IOException e) {
    if (broken) return;
    broken = true;
    String message = "the run cannot be recorded in " + runs + ": " + e.getMessage();
    String fix = "make room there, or set XDG_STATE_HOME to a folder that can be written";
    warnings.accept(Finding.warning("no-record", message, fix));
  }
}
