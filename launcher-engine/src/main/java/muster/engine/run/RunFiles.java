package muster.engine.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.plan.Plan;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** A run's record on disk. Trouble with it is a warning: the job matters more than its record. */
final class RunFiles {
  /** Given up when the disk fills, so that the record still gets its verdict. */
  private static final String RESERVE = RunFolders.SCRATCH + "/reserve";

  private static final int RESERVE_BYTES = 32 << 10;

  private final Path stateFolder;
  private final Path runs;
  private final Consumer<Finding> warnings;
  private volatile @Nullable Path folder;
  private volatile @Nullable EventLog events;
  private volatile @Nullable OutputWriter output;
  private volatile boolean broken;
  private long maxOutputBytes;
  private boolean overflowed;
  private @Nullable Path scratch;
  private int scratchCount;

  private interface Write {
    void run() throws IOException;
  }

  RunFiles(Path stateFolder, Consumer<Finding> warnings) {
    this.stateFolder = stateFolder;
    runs = RunFolders.in(stateFolder);
    this.warnings = warnings;
  }

  synchronized void open(Plan plan, Instant started) {
    if (folder != null || broken) return;
    // One run must not push all the others out.
    maxOutputBytes = HistoryLimit.shown(stateFolder).bytes() / 2;
    attempt(() -> {
      Path made = RunFolders.create(runs, started);
      folder = made;
      RunLock.take(made);
      EventLog log = new EventLog(made);
      events = log;
      log.write("run", RunHeader.fields(plan));
      output = new OutputWriter(made, maxOutputBytes);
      Files.write(made.resolve(RESERVE), new byte[RESERVE_BYTES]);
    });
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

  /** One that is worth the last of a full disk. */
  void vitalEvent(String event, @Nullable Object... fields) {
    EventLog log = events;
    if (log == null) return;
    for (int tries = 0; tries < 2; tries++) {
      try {
        log.write(event, fields);
        return;
      } catch (IOException e) {
        giveUp(e);
      }
    }
  }

  /** Where the file was put; null if it could not be. */
  @Nullable Path addCrashFile(int rank, byte[] content) {
    Path record = folder;
    if (record == null) return null;
    Path file = RunFolders.crashFile(record, rank);
    attempt(() -> Files.write(file, content));
    return broken ? null : file;
  }

  void append(OutputBlock block) {
    OutputWriter writer = output;
    if (writer == null) return;
    attempt(() -> {
      if (writer.append(block) || overflowed) return;
      overflowed = true;
      String message =
          "the run's record is full at "
              + Words.bytes(maxOutputBytes)
              + "; of the rest it keeps the last lines";
      String fix = "a run may take half of the history's limit, which muster runs limit sets";
      warnings.accept(Finding.warning("record-full", message, fix));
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
    return writer == null ? List.of() : writer.reader().lines(from, count);
  }

  void prune() {
    try {
      HistoryLimit limit = HistoryLimit.read(stateFolder);
      RunFolders.prune(runs, limit.runs(), limit.bytes());
    } catch (FindingException e) {
      for (Finding f : e.findings()) warnings.accept(Finding.warning(f.id(), f.message(), f.fix()));
    }
  }

  /** Before the last event, so that a record with an end has all its output. */
  void closeOutput() {
    OutputWriter writer = output;
    try {
      if (writer != null) writer.close();
    } catch (IOException e) {
      giveUp(e);
    }
  }

  synchronized void close() {
    try (var _ = events) {
      if (scratch != null) RunFolders.delete(scratch.toFile());
      Path record = folder;
      events = null;
      if (record == null) return;
      RunLock.release(record);
      RunFolders.delete(record.resolve(RunFolders.SCRATCH).toFile());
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
    Path record = folder;
    if (record != null) RunFolders.delete(record.resolve(RESERVE).toFile());
    String message = "the run cannot be recorded in " + runs + ": " + e.getMessage();
    String fix = "make room there, or set XDG_STATE_HOME to a folder that can be written";
    warnings.accept(Finding.warning("no-record", message, fix));
  }
}
