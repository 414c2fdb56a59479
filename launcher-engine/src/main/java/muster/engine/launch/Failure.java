package muster.engine.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.run.Outcome;
import muster.engine.watch.Deadlock;
import muster.runtime.control.Abort;
import org.jspecify.annotations.Nullable;

/**
 * A reason to end a job, in the words of its verdict. {@code who} is as in "rank 3 on node2".
 *
 * @param grace how long the others get to fail in the same way before they are ended
 */
record Failure(String id, int status, String verdict, @Nullable String fix, Duration grace) {
  static final String HOST_LOST = "host-lost";

  private static final Duration BRIEF = Duration.ofMillis(250);
  private static final Duration AMPLE = Duration.ofSeconds(1);

  /**
   * Hosts that are wrong in the same way should be named together, and each has to log in first.
   */
  private static final Duration FOR_LOGINS = Duration.ofSeconds(3);

  private static final int SIGNALLED = 128;
  private static final int INTERRUPTED = SIGNALLED + 2;
  private static final int BROKEN_PIPE = SIGNALLED + 13;

  /** ETIMEDOUT, which Open MPI 4 exits with. */
  private static final int TIMED_OUT = 110;

  /** Those whose numbers are the same on every Unix. */
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          1, "SIGHUP", 2, "SIGINT", 3, "SIGQUIT", 4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9,
          "SIGKILL", 11, "SIGSEGV", 13, "SIGPIPE", 15, "SIGTERM");

  static Failure stopped() {
    return new Failure(Outcome.STOPPED, INTERRUPTED, "the job was stopped", null, Duration.ZERO);
  }

  static Failure timeout(Duration limit) {
    String verdict =
        "the job was still running after its time limit of " + limit.toSeconds() + " s";
    return new Failure("timeout", TIMED_OUT, verdict, "raise --timeout", Duration.ZERO);
  }

  static Failure deadlock(Deadlock proven) {
    return new Failure("deadlock", 1, proven.verdict(), proven.fix(), Duration.ZERO);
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
    if (started) return new Failure(finding.id(), status, fact, finding.fix(), BRIEF);
    String verdict = "the job did not start: " + fact;
    Duration grace = finding.hosts().isEmpty() ? Duration.ZERO : FOR_LOGINS;
    return new Failure(Outcome.NOT_STARTED, status, verdict, finding.fix(), grace);
  }

  static Failure ofAbort(String who, Abort abort) {
    String fact = firstLine(abort.message());
    String verdict =
        switch (abort.id()) {
          case Abort.EXCEPTION -> who + " threw " + fact.split(":", 2)[0];
          case Abort.REQUESTED -> who + " aborted the job with code " + abort.status();
          default -> who + " failed: " + fact;
        };
    Duration grace = abort.id().equals(Abort.REQUESTED) ? BRIEF : AMPLE;
    String fix = abort.fix().isEmpty() ? null : abort.fix();
    return new Failure(abort.id(), abort.exitStatus(), verdict, fix, grace);
  }

  /** Java reports death by signal N as status 128 + N, so the two cannot be told apart. */
  static Failure ofExit(String who, int status) {
    String signal = SIGNALS.get(status - SIGNALLED);
    if (signal == null) {
      return new Failure("exit", status, who + " exited with status " + status, null, BRIEF);
    }
    String verdict = who + " ended with status " + status + ", which stands for " + signal;
    String fix = signal.equals("SIGKILL") ? "if nobody killed it, look for a lack of memory" : null;
    return new Failure("signal", status, verdict, fix, BRIEF);
  }

  static Failure noFinalize(String who, boolean initialized) {
    String verdict =
        who + (initialized ? " exited without calling MPI.Finalize" : " exited inside MPI.Init");
    return new Failure("no-finalize", 1, verdict, "call MPI.Finalize() on every rank", BRIEF);
  }

  static Failure noInit(String who) {
    String verdict = who + " exited without calling MPI.Init, in which other ranks wait for it";
    return new Failure("no-init", 1, verdict, "call MPI.Init(args) on every rank", BRIEF);
  }

  /** Whether it only follows from another failure, which may yet be reported. */
  boolean isKnockOn() {
    return id.equals(Abort.PEER_LOST);
  }

  /** A terminal signals this computer's agent and ranks too, and they may be quicker to react. */
  boolean mayComeFromCtrlC() {
    return id.equals(HOST_LOST)
        || (id.equals("signal") && List.of(1, 2, 15).contains(status - SIGNALLED));
  }

  /** Whether ranks that are still starting should get the time to meet it too. */
  boolean mayBeOnEveryRank() {
    return grace.equals(AMPLE);
  }

  Outcome toOutcome(Duration elapsed) {
    return new Outcome(id, status, verdict, fix, elapsed);
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElse("");
  }
}
