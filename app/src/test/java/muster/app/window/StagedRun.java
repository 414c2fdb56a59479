package muster.app.window;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import muster.engine.check.Finding;
import muster.engine.fold.FoldedError;
import muster.engine.plan.Plan;
import muster.engine.run.Channel;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import muster.engine.run.Outcome;
import muster.engine.run.OutputLine;
import muster.engine.run.RankState;
import muster.engine.run.Run;
import muster.engine.run.RunListener;

/** A run that starts no process. Its ranks take turns at printing "line N". */
final class StagedRun implements Run {
  final InputStream stdin;
  long linesRead;

  private final Plan plan;
  private final List<RunListener> listeners = new ArrayList<>();
  private final List<FoldedError> errors = new ArrayList<>();
  private long lineCount;
  private Outcome outcome;

  StagedRun(Plan plan, InputStream stdin, RunListener listener) {
    this.plan = plan;
    this.stdin = stdin;
    listeners.add(listener);
  }

  void print(long lines) {
    lineCount += lines;
    changed();
  }

  void fail(FoldedError error) {
    errors.add(error);
    end("exception", 1);
  }

  private void end(String id, int status) {
    outcome = new Outcome(id, status, "It ended.", null, Duration.ofSeconds(1));
    changed();
  }

  private void changed() {
    listeners.forEach(listener -> listener.changed(this));
  }

  @Override
  public Plan plan() {
    return plan;
  }

  @Override
  public Instant started() {
    return Instant.EPOCH;
  }

  @Override
  public Optional<Path> folder() {
    return Optional.empty();
  }

  @Override
  public List<HostStatus> hosts() {
    return plan.hosts().stream()
        .map(host -> HostStatus.of(host.name(), HostState.RUNNING))
        .toList();
  }

  @Override
  public List<RankState> rankStates() {
    return Collections.nCopies(
        plan.size(), outcome == null ? RankState.RUNNING : RankState.STOPPED);
  }

  @Override
  public long lineCount() {
    return lineCount;
  }

  @Override
  public List<OutputLine> lines(long from, int count) {
    List<OutputLine> lines =
        LongStream.range(from, Math.min(lineCount, from + count))
            .mapToObj(n ->
                new OutputLine((int) (n % plan.size()), Channel.STDOUT, Instant.EPOCH, "line " + n))
            .toList();
    linesRead += lines.size();
    return lines;
  }

  @Override
  public List<FoldedError> errors() {
    return List.copyOf(errors);
  }

  @Override
  public List<Finding> findings() {
    return List.of();
  }

  @Override
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  @Override
  public Outcome await() {
    return outcome().orElseThrow();
  }

  @Override
  public void stop() {
    end(Outcome.STOPPED, 130);
  }

  @Override
  public void addListener(RunListener listener) {
    listeners.add(listener);
  }

  @Override
  public void removeListener(RunListener listener) {
    listeners.remove(listener);
  }
}
