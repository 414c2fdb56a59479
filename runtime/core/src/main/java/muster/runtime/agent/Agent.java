package muster.runtime.agent;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import muster.runtime.control.Frame;
import muster.runtime.control.Frame.Kind;
import muster.runtime.control.RawText;
import muster.runtime.probe.Station;
import org.jspecify.annotations.Nullable;

/**
 * Runs one host's ranks for a launcher at the other end of its standard input and output. However
 * that input ends, the ranks end with it.
 *
 * <pre>
 *   launcher:  JOB SETUP CREDIT        [STATION  CALLS...]  START  ...  END
 *   agent:                       READY  [STATION  CALLS...]         ...       DONE
 * </pre>
 *
 * <p>A probe has only the part in brackets, and a job on one host has all but that.
 */
public final class Agent {
  /** Precedes the frames, so that the launcher can skip what the JVM printed first. */
  public static final String GREETING = "\0muster agent\n";

  /** With a job's id and what its agent sent as READY, clears away that agent and all it left. */
  public static final String SWEEP = "--sweep";

  /** Tells an agent that it is on another computer than its launcher. */
  public static final String REMOTE = "--remote";

  /** The most output in one frame. */
  static final int MAX_OUTPUT_BYTES = 64 << 10;

  /** Roughly what a waiting frame takes of the launcher's memory, besides its body. */
  private static final int FRAME_OVERHEAD_BYTES = 96;

  private final Uplink uplink;
  private final Station station;
  private final OomKills oomKills = new OomKills("");
  private final Lifeline lifeline;
  private @Nullable HostRanks ranks;

  private Agent(Uplink uplink, boolean remote) {
    this.uplink = uplink;
    station = new Station(uplink::send);
    lifeline = new Lifeline(uplink, oomKills, remote);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length >= 2 && args[0].equals(SWEEP)) {
      if (args.length > 2) JobProcesses.kill(args[2]);
      JobProcesses.killMarked(args[1]);
      new JobFolder(args[1]).delete();
      return;
    }
    boolean remote = args.length == 1 && args[0].equals(REMOTE);
    Agent agent = new Agent(new Uplink(new FileOutputStream(FileDescriptor.out)), remote);
    // Runs on a signal, at the end of the input and on an error of our own.
    Runtime.getRuntime().addShutdownHook(new Thread(agent::abandon));

    try {
      agent.serve(System.in);
    } catch (IOException launcherGone) {
      return;
    }
    Runtime.getRuntime().halt(0);
  }

  /** The credit that a frame of output uses up. */
  public static int creditFor(Frame output) {
    return output.body().length + FRAME_OVERHEAD_BYTES;
  }

  private void serve(InputStream in) throws IOException, InterruptedException {
    Frame first = Frame.read(in);
    if (first.kind() == Kind.JOB) {
      try {
        run(prepare(HostJob.read(first), Frame.read(in).body()), in);
      } catch (Refusal refusal) {
        uplink.send(refusal.reason().toFrame(Frame.HOST));
      }
    } else {
      for (Frame frame = first; frame.kind() != Kind.END; frame = Frame.read(in)) {
        station.accept(frame);
      }
    }
    uplink.send(new Frame(Kind.DONE, Frame.HOST));
  }

  private synchronized HostRanks prepare(HostJob job, byte[] setup) throws Refusal {
    ranks = new HostRanks(job, setup, uplink, oomKills);
    return ranks;
  }

  private void run(HostRanks job, InputStream in) throws IOException, InterruptedException {
    uplink.send(new Frame(Kind.READY, Frame.HOST, RawText.encode(JobProcesses.ownIdentity())));
    lifeline.start();
    for (Frame frame = Frame.read(in); frame.kind() != Kind.END; frame = Frame.read(in)) {
      lifeline.heard();
      switch (frame.kind()) {
        case STATION, CALLS -> station.accept(frame);
        case START -> {
          station.close();
          job.completeSetup(frame.body());
          Daemons.start("start", job::startAll);
        }
        case PULSE -> {}
        case CARDS, LETTER, REPLY, WHERE, RELEASE -> job.deliver(frame);
        case DEBUG -> job.debug(frame);
        case CREDIT -> uplink.grant(frame.fields().number());
        case STDIN -> job.addInput(frame);
        default -> throw new IllegalStateException("an agent cannot take " + frame.kind());
      }
    }
    lifeline.stopPulsing();
    job.kill();
    job.drain();
  }

  private synchronized void abandon() {
    if (ranks == null) return;
    try {
      ranks.kill();
      // Ctrl-C reaches this computer's agent too, while the launcher waits for the last words.
      HostRanks killed = ranks;
      Daemons.start("drain", () -> drain(killed)).join(1000);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void drain(HostRanks killed) {
    try {
      killed.drain();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
