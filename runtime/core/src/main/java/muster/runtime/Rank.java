package muster.runtime;

import java.util.function.BooleanSupplier;
import muster.libc.Errno;
import muster.libc.NativeException;
import muster.runtime.attribute.Environment;
import muster.runtime.attribute.Hints;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Relations;
import muster.runtime.comm.Workspace;
import muster.runtime.control.Abort;
import muster.runtime.control.JobControl;
import muster.runtime.control.RankSetup;
import muster.runtime.dynamic.Ports;
import muster.runtime.dynamic.Services;
import muster.runtime.dynamic.Spawner;
import muster.runtime.group.ProcessGroup;
import muster.runtime.message.Awaited;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.watch.Watcher;
import muster.transport.Member;
import muster.transport.TransportException;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;
import org.jspecify.annotations.Nullable;

/** One rank's runtime, from init to finalize. The APIs are faces on this. */
public final class Rank {
  private final JobControl control;
  private final Messenger messenger;
  private final Watcher watcher;
  private final Communicator world;
  private final Communicator self;
  private final Relations relations;
  private @Nullable Ports ports;
  private @Nullable Communicator parent;

  private Rank(JobControl control, boolean manyThreads) {
    this.control = control;
    RankSetup setup = control.setup();
    Parameters parameters = Parameters.of(setup.parameters());
    messenger =
        new Messenger(
            new Member(
                setup.rank(), setup.hostOfRank(), setup.secret(), parameters, setup.detours()),
            control,
            manyThreads);
    watcher = new Watcher(control, messenger.inspector());
    messenger.onStall(watcher);
    Workspace workspace = new Workspace(messenger, parameters);
    relations = workspace.relations();
    int[] everyone = new int[setup.size()];
    for (int rank = 0; rank < everyone.length; rank++) everyone[rank] = rank;
    world = new Communicator(workspace, new ProcessGroup(everyone, setup.rank()));
    self = new Communicator(workspace, new ProcessGroup(new int[] {setup.rank()}, setup.rank()));
    world.labels().rename("MPI_COMM_WORLD");
    self.labels().rename("MPI_COMM_SELF");
    Environment.predefine(world.labels().attributes(), setup);
  }

  /** Meets the other ranks. If that cannot be done, the job ends. */
  public static Rank join(JobControl control, boolean manyThreads) {
    try {
      Rank rank = new Rank(control, manyThreads);
      control.initialized();
      rank.watcher.start();
      rank.meetParent();
      return rank;
    } catch (RuntimeException e) {
      abortIfFatal(control, e);
      throw e;
    }
  }

  private void meetParent() {
    String port = control.setup().lineage().parentPort();
    if (port.isEmpty()) return;
    try {
      parent = ports().connect(world, 0, port);
      parent.labels().rename("MPI_COMM_PARENT");
    } catch (MpiError e) {
      abort(MpiError.Kind.SPAWN, "cannot join the ranks that spawned it: " + e.getMessage(), "");
    }
  }

  /** To the ranks that spawned this world, if any did. */
  public @Nullable Communicator parent() {
    return parent;
  }

  public synchronized Ports ports() {
    if (ports == null) ports = new Ports(messenger);
    return ports;
  }

  public Services services() {
    return new Services(messenger, control);
  }

  public Spawner spawner() {
    return new Spawner(ports(), services());
  }

  /** See {@link Environment#describe}. */
  public Hints describe(int threadLevel) {
    return Environment.describe(control.setup(), threadLevel);
  }

  public Communicator world() {
    return world;
  }

  public Communicator self() {
    return self;
  }

  public String host() {
    return control.setup().host();
  }

  /** Waits until one of several requests has completed, as the condition tells. */
  public void awaitAny(BooleanSupplier isOneDone) {
    messenger.await(new AnyRequest(isOneDone));
  }

  private record AnyRequest(BooleanSupplier isOneDone) implements Awaited {
    @Override
    public boolean isDone() {
      return isOneDone.getAsBoolean();
    }

    @Override
    public Outstanding subject() {
      return Outstanding.of(Outstanding.Kind.ANY_REQUEST);
    }
  }

  /** Moves what messages it can without waiting. */
  public void poll() {
    messenger.poll();
  }

  /** Waits for all ranks to get here, and closes the transports. */
  public void leave() {
    watcher.enterFinalize();
    if (ports != null) ports.closeAll();
    try {
      relations.partFromAll();
    } catch (RuntimeException e) {
      abortIfFatal(e);
      throw e;
    }
    Drain drain = new Drain();
    drain.start();
    control.finalizeAndWait();
    drain.finish();
    watcher.finish();
    messenger.close();
  }

  public void abort(int status) {
    String fix =
        StackWalker.getInstance()
            .walk(frames ->
                frames
                    .filter(frame -> !frame.getClassName().matches("(mpi|muster\\.runtime)\\..*"))
                    .findFirst())
            .map(frame -> "see why it did at " + frame)
            .orElse("");
    control.abort(
        new Abort(Abort.REQUESTED, status, "the program called abort with code " + status, fix));
  }

  /** Ends the job over a misused call, whose description includes where it was made. */
  public void abort(MpiError.Kind kind, String description, String fix) {
    control.abort(new Abort("mpi-error", kind.code(), description, fix));
  }

  /** Ends the job if this is a failure that no program can recover from. */
  public void abortIfFatal(RuntimeException failure) {
    abortIfFatal(control, failure);
  }

  private static void abortIfFatal(JobControl control, RuntimeException failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof TransportException e) {
      String id = e.id().equals(TransportException.PEER_LOST) ? Abort.PEER_LOST : e.id();
      control.abort(new Abort(id, 1, message, e.fix()));
    } else if (failure instanceof ParameterException e) {
      control.abort(new Abort("bad-parameter", 1, message, e.fix()));
    } else if (failure instanceof NativeException e) {
      String fix = e.errno() == Errno.EMFILE ? "raise ulimit -n on the host" : "";
      control.abort(new Abort("system-call", 1, message, fix));
    }
  }

  /**
   * Keeps messages moving during finalize: a peer may still need a send whose request was freed.
   */
  private final class Drain extends Thread implements Awaited {
    private volatile boolean finished;

    Drain() {
      super("muster-finalize");
      setDaemon(true);
    }

    @Override
    public void run() {
      try {
        messenger.await(this);
      } catch (RuntimeException e) {
        // A peer that has been released closes its connections, which is no fault.
        boolean peerLeft =
            e instanceof TransportException t && t.id().equals(TransportException.PEER_LOST);
        if (!peerLeft) abortIfFatal(e);
      }
    }

    @Override
    public boolean isDone() {
      return finished;
    }

    @Override
    public Outstanding subject() {
      return Outstanding.of(Outstanding.Kind.FINALIZE);
    }

    void finish() {
      finished = true;
      messenger.wake();
      boolean interrupted = false;
      while (isAlive()) {
        try {
          join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
      if (interrupted) Thread.currentThread().interrupt();
    }
  }
}
