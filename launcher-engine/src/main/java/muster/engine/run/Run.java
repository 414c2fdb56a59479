package muster.engine.run;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import muster.engine.Installation;
import muster.engine.check.Finding;
import muster.engine.fold.FoldedError;
import muster.engine.plan.Plan;
import muster.engine.watch.Watch;

/** One launch of a job, as far as it has come. Any thread may ask; each answer is a snapshot. */
public interface Run {
  Plan plan();

  /** The variables that {@code -x} set, by name. */
  default Map<String, Fingerprint> variables() {
    Map<String, Fingerprint> prints = new TreeMap<>();
    plan().environment().forEach((name, value) -> prints.put(name, Fingerprint.of(value)));
    return prints;
  }

  /** Of the Muster that launched it. */
  default String musterVersion() {
    return Installation.version();
  }

  Instant started();

  /** Where the record is kept; empty until it is opened, or if it could not be. */
  Optional<Path> folder();

  /** In the order of the plan. */
  List<HostStatus> hosts();

  /** Indexed by rank. */
  List<RankState> rankStates();

  /** How many lines of output are recorded. */
  long lineCount();

  /** Reads up to {@code count} lines from disk, in the order in which they arrived. */
  List<OutputLine> lines(long from, int count);

  /** The lines that wait for their end, such as prompts and progress bars. */
  default List<OutputLine> unfinishedLines() {
    return List.of();
  }

  /** The reports of JVMs that crashed, fetched into the record. Reads the disk. */
  default List<Path> crashFiles() {
    return folder().map(RunFolders::crashFiles).orElse(List.of());
  }

  /** Traces and aborts, in the order of their first appearance. */
  List<FoldedError> errors();

  /** What Muster itself has to say, with equal findings from several hosts as one. */
  List<Finding> findings();

  /** What the ranks are doing and have sent. */
  default Watch watch() {
    return new Watch(plan().size());
  }

  /** Present once the run is over and nothing more will change. */
  Optional<Outcome> outcome();

  Outcome await() throws InterruptedException;

  /** Ends the job on every host, at whatever stage it is. Returns at once. */
  void stop();

  void addListener(RunListener listener);

  void removeListener(RunListener listener);
}
