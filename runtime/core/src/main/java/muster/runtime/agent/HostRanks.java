package muster.runtime.agent;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.runtime.control.Abort;
import muster.runtime.control.Frame;
import muster.runtime.control.Frame.Kind;

/** The ranks of one job on this host, from their start to the last of their output. */
final class HostRanks {
  /** The time between SIGTERM and SIGKILL, for shutdown hooks and traps. */
  private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(1);

  /** No longer, since a JVM may be waiting for a debugger, and saying so. */
  private static final Duration TIME_TO_REFUSE = Duration.ofSeconds(1);

  /** Less than a rank that has lost its peer waits to hear of the real failure. */
  private static final Duration TIME_FOR_FILTERS = Duration.ofMillis(500);

  private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(2);

  private final HostJob job;
  private final Uplink uplink;
  private final RankCommands commands;
  private final Coroner coroner;
  private final Switchboard switchboard;
  private final InputFeed input = new InputFeed();
  private final List<Process> processes = new ArrayList<>();
  private final List<OutputPump> pumps = new ArrayList<>();
  private final Map<Integer, DebugRelay> debugRelays = new HashMap<>();
  private volatile boolean ending;

  HostRanks(HostJob job, byte[] setup, Uplink uplink, OomKills oomKills) throws Refusal {
    this.job = job;
    this.uplink = uplink;
    JobFolder folder = new JobFolder(job.id());
    commands = new RankCommands(job, folder, uplink);
    coroner = new Coroner(job.isJava(), commands, oomKills);
    try {
      folder.create();
      switchboard = new Switchboard(job, setup, folder, uplink);
      for (int rank : job.debugged()) debugRelays.put(rank, new DebugRelay(0, rank, uplink::send));
    } catch (IOException e) {
      folder.delete();
      String fix = "make room in /tmp there, or set TMPDIR to a folder that can be written";
      throw new Refusal("no-temporary-folder", 1, "cannot make a temporary file: " + e, fix);
    }
  }

  void completeSetup(byte[] end) {
    switchboard.completeSetup(end);
  }

  void startAll() {
    try {
      for (int i = 0; i < job.ranks().size() && !ending; i++) start(i);
    } catch (IOException | OutOfMemoryError e) {
      String reason = (e.getCause() == null ? e : e.getCause()).getMessage();
      String fix = "check the program, and the limits on processes and open files there";
      uplink.send(
          new Abort("cannot-start", 1, "cannot start a rank: " + reason, fix).toFrame(Frame.HOST));
    }
  }

  private synchronized void start(int localRank) throws IOException {
    if (ending) return;
    int rank = job.ranks().get(localRank);

    DebugRelay relay = debugRelays.get(rank);
    Process process = commands.of(localRank, relay == null ? 0 : relay.port()).start();
    processes.add(process);
    List<OutputPump> both =
        List.of(
            new OutputPump(process.getInputStream(), Kind.STDOUT, rank, uplink),
            new OutputPump(process.getErrorStream(), Kind.STDERR, rank, uplink));
    pumps.addAll(both);
    if (rank == 0) Daemons.start("input", () -> input.feed(process.getOutputStream(), uplink));
    else process.getOutputStream().close();
    Daemons.start("exit-" + rank, () -> watch(rank, process, both));
  }

  private void watch(int rank, Process process, List<OutputPump> both) {
    try {
      if (job.isJava()) watchJvmStart(rank, process, both);
      both.forEach(OutputPump::open);
      if (!job.isJava()) uplink.send(new Frame(Kind.HELLO, rank));
      int status = process.waitFor();
      if (!job.isJava()) awaitFilters(both);
      switchboard.awaitLastFrames(rank);
      uplink.send(coroner.examine(process.pid(), status, switchboard.farewell(rank)).toFrame(rank));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** A script's output may pass through a filter such as tee, which ends just after it. */
  private static void awaitFilters(List<OutputPump> both) throws InterruptedException {
    long deadline = System.nanoTime() + TIME_FOR_FILTERS.toNanos();
    for (OutputPump pump : both) pump.endsBy(deadline);
  }

  /**
   * What a JVM says as it refuses to start becomes an error, to be folded with the other ranks'.
   */
  private void watchJvmStart(int rank, Process jvm, List<OutputPump> both)
      throws InterruptedException {
    long deadline = System.nanoTime() + TIME_TO_REFUSE.toNanos();
    while (!jvm.waitFor(5, MILLISECONDS)) {
      if (switchboard.hasJoined(rank) || System.nanoTime() - deadline > 0) return;
    }
    if (switchboard.hasJoined(rank) || jvm.exitValue() != 1) return;
    String words = (both.getFirst().takeText() + both.getLast().takeText()).strip();
    String message = "Java did not start\n" + words;
    uplink.send(new Abort("jvm-start", 1, message, "check the JVM's options").toFrame(rank));
  }

  void deliver(Frame frame) {
    switchboard.deliver(frame);
  }

  void debug(Frame frame) {
    DebugRelay relay = debugRelays.get(frame.rank());
    if (relay != null) relay.deliver(frame);
  }

  void addInput(Frame frame) {
    input.add(frame);
  }

  /** Ends the ranks and all that they started. Never waits for the launcher. */
  void kill() throws InterruptedException {
    ending = true;
    synchronized (this) {
      List<ProcessHandle> running = new ArrayList<>();
      if (processes.stream().anyMatch(Process::isAlive)) {
        running.addAll(ProcessHandle.current().descendants().toList());
      }
      // Through the handles, since Process.destroy would close the pipes on the last words.
      running.forEach(ProcessHandle::destroy);
      awaitExits(TIME_TO_LEAVE);
      running.forEach(ProcessHandle::destroyForcibly);
      JobProcesses.killMarked(job.id());
      switchboard.close();
      awaitExits(TIME_TO_DRAIN);
    }
  }

  private void awaitExits(Duration limit) throws InterruptedException {
    long deadline = System.nanoTime() + limit.toNanos();
    for (Process process : processes) process.waitFor(deadline - System.nanoTime(), NANOSECONDS);
  }

  /** Sends what the killed ranks' pipes still hold. */
  void drain() throws InterruptedException {
    uplink.drain();
    long deadline = System.nanoTime() + TIME_TO_DRAIN.toNanos();
    for (OutputPump pump : pumps) pump.awaitEnd(deadline);
  }
}
