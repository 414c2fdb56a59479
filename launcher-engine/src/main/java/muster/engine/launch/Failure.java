package muster.engine.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import muster.engine.check.Finding;
import muster.engine.run.Outcome;
import muster.engine.text.Ranges;
import muster.engine.watch.Deadlock;
import muster.runtime.control.Abort;
import muster.runtime.control.RankExit;
import muster.transport.TransportException;
import org.jspecify.annotations.Nullable;

/**
 * A reason to end a job, in the words of its verdict.
 *
 * @param grace how long the others get to fail in the same way before they are ended
 * @param ranks those that it blames
 */
record Failure(
    String id,
    int status,
    String verdict,
    @Nullable String fix,
    Duration grace,
    List<Integer> ranks,
    List<String> hosts) {
  static final String HOST_LOST = "host-lost";

  private static final String NO_START = "the job did not start: ";
  private static final Duration BRIEF = Duration.ofMillis(250);
  private static final Duration AMPLE = Duration.ofSeconds(1);

  /**
   * Hosts that are wrong in the same way should be named together, and each has to log in first.
   */
  private static final Duration FOR_LOGINS = Duration.ofSeconds(3);

  private static final int SIGNALLED = RankExit.SIGNALLED;
  private static final int INTERRUPTED = SIGNALLED + 2;
  private static final int BROKEN_PIPE = SIGNALLED + 13;

  /** ETIMEDOUT, which Open MPI 4 exits with. */
  private static final int TIMED_OUT = 110;

  private Failure(String id, int status, String verdict, @Nullable String fix, Duration grace) {
    this(id, status, verdict, fix, grace, List.of(), List.of());
  }

  static Failure stopped() {
    return new Failure(Outcome.STOPPED, INTERRUPTED, "the job was stopped", null, Duration.ZERO);
  }

  static Failure timeout(Duration limit) {
    String verdict =
        "the job was still running after its time limit of " + limit.toSeconds() + " s";
    String fix = "raise --timeout, or look for the rank that fell behind";
    return new Failure(Outcome.TIMEOUT, TIMED_OUT, verdict, fix, Duration.ZERO);
  }

  static Failure deadlock(Deadlock proven) {
    return new Failure("deadlock", 1, proven.verdict(), proven.fix(), Duration.ZERO)
        .blaming(List.copyOf(proven.details().keySet()), List.of());
  }

  static Failure ofOutput(Exception e) {
    if (!(e instanceof IOException)) return internal(e);
    if ("Broken pipe".equals(e.getMessage())) {
      String verdict = "the job was ended because nothing reads its output any more";
      return new Failure(Outcome.OUTPUT_CLOSED, BROKEN_PIPE, verdict, null, Duration.ZERO);
    }
    String verdict = "the job's output cannot be written: " + e.getMessage();
    return new Failure("output-failed", 1, verdict, "send it somewhere else", Duration.ZERO);
  }

  static Failure internal(Throwable e) {
    return new Failure(
        "internal", 1, "Muster met a fault: " + e, "please report this", Duration.ZERO);
  }

  static Failure ofHost(Finding finding, int status, boolean started) {
    String fact = firstLine(finding.message());
    if (started) {
      return new Failure(finding.id(), status, fact, finding.fix(), BRIEF)
          .blaming(List.of(), finding.hosts());
    }
    String verdict = NO_START + fact;
    Duration grace = finding.hosts().isEmpty() ? Duration.ZERO : FOR_LOGINS;
    return new Failure(Outcome.NOT_STARTED, status, verdict, finding.fix(), grace);
  }

  static Failure ofAbort(Who who, Abort abort) {
    int status = abort.exitStatus();
    if (abort.id().equals(Abort.EXCEPTION)) {
      Thrown thrown = Thrown.of(abort.message());
      String fix = abort.fix().isEmpty() ? thrown.fix() : abort.fix();
      return of(who, thrown.id(), status, thrown.fact(), fix, AMPLE);
    }
    if (abort.id().equals(Abort.REQUESTED)) {
      String fact = "aborted the job with code " + abort.status();
      return of(who, abort.id(), status, fact, abort.fix(), BRIEF);
    }
    return of(who, abort.id(), status, "failed: " + firstLine(abort.message()), abort.fix(), AMPLE);
  }

  static Failure ofDeath(Who who, int status, Death death) {
    return of(who, death.id(), status, death.fact(), death.fix(), BRIEF);
  }

  static Failure ofSpawned(Outcome outcome, int asker) {
    String verdict = "in the world that rank " + asker + " spawned, " + outcome.verdict();
    return new Failure(outcome.id(), outcome.status(), verdict, outcome.fix(), BRIEF);
  }

  static Failure noFinalize(Who who, boolean initialized) {
    String fact = initialized ? "exited without calling MPI.Finalize" : "exited inside MPI.Init";
    return of(who, "no-finalize", 1, fact, "call MPI.Finalize() on every rank", BRIEF);
  }

  static Failure noInit(Who who) {
    String fact = "exited without calling MPI.Init, in which other ranks wait for it";
    return of(who, "no-init", 1, fact, "call MPI.Init(args) on every rank", BRIEF);
  }

  private static Failure of(
      Who who, String id, int status, String fact, String fix, Duration grace) {
    return new Failure(id, status, who + " " + fact, fix.isEmpty() ? null : fix, grace)
        .blaming(List.of(who.rank()), List.of(who.host()));
  }

  Failure blaming(List<Integer> culprits, List<String> theirHosts) {
    return new Failure(id, status, verdict, fix, grace, culprits, theirHosts);
  }

  /** Names every host that could not start, by findings that are already folded. */
  Failure namingAll(List<Finding> errors) {
    List<String> all = errors.stream().flatMap(error -> error.hosts().stream()).distinct().toList();
    if (all.size() < 2) return blaming(List.of(), all);
    boolean alike = errors.size() == 1;
    String fact =
        alike
            ? firstLine(errors.getFirst().message())
            : Ranges.foldHosts(all) + " failed, in " + errors.size() + " ways";
    String advice = alike ? errors.getFirst().fix() : "mend each of them, as its error says";
    return new Failure(id, status, NO_START + fact, advice, grace, List.of(), all);
  }

  /** Whether it only follows from another failure, which may yet be reported. */
  boolean isKnockOn() {
    return id.equals(Abort.PEER_LOST)
        || id.equals(TransportException.LINK_SILENT)
        || id.equals(TransportException.UNREACHABLE);
  }

  /** A terminal signals this computer's agent and ranks too, and they may be quicker to react. */
  boolean mayComeFromCtrlC() {
    return id.equals(HOST_LOST)
        || (id.equals(Death.SIGNAL) && List.of(1, 2, 15).contains(status - SIGNALLED));
  }

  /** Whether ranks that are still starting should get the time to meet it too. */
  boolean mayBeOnEveryRank() {
    return grace.equals(AMPLE);
  }

  Outcome toOutcome(Duration elapsed, String aftermath) {
    return new Outcome(id, status, verdict, fix, elapsed, ranks, hosts, aftermath);
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElse("");
  }
}
