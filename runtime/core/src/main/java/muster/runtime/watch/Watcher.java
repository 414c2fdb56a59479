package muster.runtime.watch;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;
import muster.runtime.control.JobControl;
import muster.runtime.message.Awaited;
import muster.runtime.message.Inspector;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Sending;

/**
 * Tells the launcher what this rank is doing. It looks on from a thread of its own, so the message
 * path only keeps a few counters.
 */
public final class Watcher extends Thread implements Messenger.StallListener {
  private static final long TICK_NANOS = 400_000_000;

  /** Keeps the reports of a large job to a rate that the launcher can take. */
  private static final int RANKS_A_TICK = 500;

  private static final int MILLIS_A_CLOCK_TICK = 10;

  private final JobControl control;
  private final Inspector inspector;
  private final OtherThreads others = new OtherThreads();
  private final long startNanos = System.nanoTime();
  private final RunNumbers numbers;
  private long[] messagesReported;
  private volatile boolean finished;
  private volatile StackTraceElement[] finalizing = {};

  public Watcher(JobControl control, Inspector inspector) {
    super("muster-watch");
    setDaemon(true);
    this.control = control;
    this.inspector = inspector;
    numbers = new RunNumbers(control.setup(), inspector);
    messagesReported = new long[control.setup().size()];
  }

  @Override
  public void run() {
    for (long tick = 1; ; tick++) {
      LockSupport.parkNanos(TICK_NANOS);
      if (finished) return;
      try {
        if (control.isAskedWhere()) {
          control.report(Frame.Kind.POSITION, position().writeTo(new FieldWriter()).toBytes());
        }
        if (tick % (1 + control.setup().size() / RANKS_A_TICK) == 0) reportActivity();
      } catch (OutOfMemoryError e) {
        // The program's to report.
      }
    }
  }

  /** The calling thread is about to wait in MPI.Finalize. */
  public void enterFinalize() {
    finalizing = new Throwable().getStackTrace();
    reportActivity();
  }

  public void finish() {
    finished = true;
    LockSupport.unpark(this);
  }

  /** Runs on the blocked thread, so the counts are those of one instant. */
  @Override
  public boolean stalled(Awaited awaited, Outstanding subject) {
    boolean inFinalize = subject.kind() == Outstanding.Kind.FINALIZE;
    if (!inFinalize && numbers.dependsOnAnotherRun(subject)) return false;
    if ((!inFinalize && others.mayAct(Thread.getAllStackTraces())) || awaited.isDone()) {
      return false;
    }

    StackTraceElement[] stack = inFinalize ? finalizing : new Throwable().getStackTrace();
    Stall stall =
        new Stall(
            ProgramThreads.call(stack),
            ProgramThreads.caller(stack),
            numbers.of(subject),
            numbers.frames(),
            position());
    control.report(Frame.Kind.STALL, stall.encode());
    return true;
  }

  private Position position() {
    return new Position(
        ProgramThreads.stacks(), inspector.outstanding().stream().map(numbers::of).toList());
  }

  private synchronized void reportActivity() {
    Thread waiter = inspector.waiter();
    StackTraceElement[] stack =
        (waiter == null || finalizing.length > 0) ? finalizing : waiter.getStackTrace();
    List<Activity.Sent> sent = new ArrayList<>();
    if (messagesReported.length < inspector.peerLimit()) {
      messagesReported = Arrays.copyOf(messagesReported, inspector.peerLimit());
    }
    for (int peer = 0; peer < messagesReported.length; peer++) {
      Sending sending = inspector.sendingTo(peer);
      if (sending == null || sending.messages() == messagesReported[peer]) continue;
      messagesReported[peer] = sending.messages();
      if (numbers.of(peer) < 0) continue;
      sent.add(
          new Activity.Sent(
              numbers.of(peer),
              sending.way().transport().toString(),
              sending.way().networkInterface(),
              sending.bytes(),
              sending.messages()));
    }
    Runtime jvm = Runtime.getRuntime();
    Activity activity =
        new Activity(
            ProgramThreads.call(stack),
            numbers.of(inspector.awaitedPeer()),
            TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos),
            TimeUnit.NANOSECONDS.toMillis(inspector.waitedNanos()),
            cpuMillis(),
            jvm.totalMemory() - jvm.freeMemory(),
            sent);
    control.report(Frame.Kind.ACTIVITY, activity.encode());
  }

  /** Fields 14 and 15 of proc_pid_stat(5). The JDK's own ways load many classes. */
  private static long cpuMillis() {
    try (InputStream in = new FileInputStream("/proc/self/stat")) {
      String stat = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
      String[] fromState = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
      return (Long.parseLong(fromState[11]) + Long.parseLong(fromState[12])) * MILLIS_A_CLOCK_TICK;
    } catch (IOException e) {
      return 0; // As when the program has used up its file descriptors.
    }
  }
}
