package muster.engine.history;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muster.engine.check.FindingException;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.run.HistoryLimit;
import muster.engine.run.RecordedRun;
import muster.engine.run.Run;
import muster.engine.run.RunFolders;

/** The records of past runs. Every call reads the disk, which other processes may be changing. */
public final class History {
  /** What the records take together. */
  public record Usage(int runs, long bytes) {}

  private final Path stateFolder;
  private final Path runs;

  public History(Path stateFolder) {
    this.stateFolder = stateFolder;
    runs = RunFolders.in(stateFolder);
  }

  /** Newest first, without the records that cannot be read. */
  public List<PastRun> list() {
    List<PastRun> list = new ArrayList<>();
    for (Path folder : folders()) {
      try {
        list.add(describe(folder));
      } catch (FindingException unreadable) {
        // It has only just been made, its disk was full, or a newer Muster wrote it.
      }
    }
    return list;
  }

  /** Every record's folder, newest first. */
  public List<Path> folders() {
    return RunFolders.list(runs);
  }

  /** Throws a {@link FindingException} if the record cannot be read. */
  public Run open(Path folder) {
    return RecordedRun.open(folder);
  }

  /** Says whether the record is gone; that of a running job stays. */
  public boolean delete(Path folder) {
    if (folders().contains(folder) && !RunFolders.isLive(folder)) {
      RunFolders.delete(folder.toFile());
    }
    return !folder.toFile().exists();
  }

  public Usage usage() {
    List<Path> folders = folders();
    return new Usage(folders.size(), folders.stream().mapToLong(RunFolders::size).sum());
  }

  public HistoryLimit limit() {
    return HistoryLimit.shown(stateFolder);
  }

  /** Saves the limit, and deletes the oldest records that are beyond it. */
  public void setLimit(HistoryLimit limit) {
    limit.save(stateFolder);
    RunFolders.prune(runs, limit.runs(), limit.bytes());
  }

  /** The saved job's name, or else the program's. */
  public static String nameOf(Job job) {
    return job.name().isEmpty() ? CommandParts.of(job.command()).shortName() : job.name();
  }

  private static PastRun describe(Path folder) {
    RecordedRun.Summary run = RecordedRun.summary(folder);
    Job job = run.plan().job();
    return new PastRun(
        folder,
        run.started(),
        nameOf(job),
        run.plan().size(),
        run.plan().hosts().stream().map(PlacedHost::name).toList(),
        run.outcome(),
        RunFolders.size(folder));
  }
}
