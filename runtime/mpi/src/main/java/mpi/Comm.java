package mpi;

import java.nio.Buffer;
import muster.runtime.attribute.Keyvals;
import muster.runtime.comm.Bridge;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Construction;
import muster.runtime.comm.Duplication;
import muster.runtime.topology.Topology;
import org.jspecify.annotations.Nullable;

/**
 * A group of ranks whose messages are kept apart from all others.
 *
 * <p>A buffer is a one-dimensional array of primitives or a {@link Buffer}. It is used from index
 * 0, whatever its position; {@link MPI#slice(int[], int)} gives an offset.
 */
public class Comm extends CommReductions implements Freeable, Cloneable {
  /** For {@link Intracomm#splitType}: the ranks that can share memory. */
  public static final int TYPE_SHARED = Construction.SHARED;

  private @Nullable Request request;

  Comm() {}

  /** A null communicator of this one's class. */
  Comm blank() {
    return new Comm();
  }

  /** Binds a new communicator, which inherits this one's error handler. */
  final <C extends Comm> C child(C blank, Call<@Nullable Communicator> maker) throws MPIException {
    blank.bind(call(maker), getErrhandler());
    return blank;
  }

  /** A communicator of the same ranks, topology and attributes. All its ranks must call this. */
  public Comm dup() throws MPIException {
    return child(blank(), () -> core().duplicate());
  }

  /** As {@link #dup}, with these hints in place of this communicator's. */
  public Comm dupWithInfo(Info info) throws MPIException {
    Comm copy = dup();
    copy.core().labels().replaceHints(Info.of(info));
    return copy;
  }

  /** Starts a {@link #dup}. The result is ready once its {@link #getRequest} has completed. */
  public Comm iDup() throws MPIException {
    Duplication making = call(() -> core().construction().duplicateLater());
    Comm copy = blank();
    copy.bindLater(making, getErrhandler());
    copy.request = new Request(this, making);
    return copy;
  }

  /** Null unless {@link #iDup} made this communicator. */
  public final @Nullable Request getRequest() {
    return request;
  }

  /** As {@link #dup}, with an unchecked exception. */
  @Override
  public Comm clone() {
    try {
      return dup();
    } catch (MPIException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  /** Makes this communicator null. What has been started on it still completes. */
  @Override
  public final void free() throws MPIException {
    run(() -> core().free());
    bind(null, getErrhandler());
  }

  /**
   * Waits for all ranks to call it, and frees the communicator. Jobs that nothing else joins are
   * independent again afterwards.
   */
  public final void disconnect() throws MPIException {
    run(() -> core().disconnect());
    bind(null, getErrhandler());
  }

  /** {@link MPI#IDENT}, {@link MPI#CONGRUENT}, {@link MPI#SIMILAR} or {@link MPI#UNEQUAL}. */
  public static int compare(Comm comm1, Comm comm2) throws MPIException {
    return MPI.COMM_WORLD.call(() -> of(comm1).compare(of(comm2)));
  }

  private static Communicator of(@Nullable Comm comm) throws MPIException {
    return given(comm).core();
  }

  static Comm given(@Nullable Comm comm) throws MPIException {
    if (comm == null) throw nullError();
    return comm;
  }

  /** The local group. */
  public final Group getGroup() throws MPIException {
    return new Group(core().group());
  }

  public final boolean isInter() throws MPIException {
    return core().isInter();
  }

  /**
   * Joins two groups, all of whose ranks call this. Their leaders meet on this communicator, in
   * which remoteLeader is the other one's rank; on other ranks it is not looked at.
   */
  public final Intercomm createIntercomm(Comm localComm, int localLeader, int remoteLeader, int tag)
      throws MPIException {
    Communicator local = call(() -> of(localComm));
    Communicator both = isNull() ? null : core();
    Bridge.Line line = Bridge.over(both, remoteLeader, tag);
    return localComm.child(new Intercomm(), () -> new Bridge(local, localLeader, line).build());
  }

  /** {@link MPI#CART}, {@link MPI#GRAPH}, {@link MPI#DIST_GRAPH} or {@link MPI#UNDEFINED}. */
  public final int getTopology() throws MPIException {
    Topology topology = core().topology();
    return topology == null ? MPI.UNDEFINED : topology.kind();
  }

  public final String getName() throws MPIException {
    return core().labels().name();
  }

  public final void setName(String name) throws MPIException {
    run(() -> core().labels().rename(name));
  }

  /** A copy of the hints that have been set. */
  public final Info getInfo() throws MPIException {
    return new Info(core().labels().hints().copy());
  }

  /** Adds these hints to those that have been set. */
  public final void setInfo(Info info) throws MPIException {
    core().labels().hints().setAll(Info.of(info));
  }

  /** A new key for the attributes of communicators. */
  public static int createKeyval() throws MPIException {
    return Keyvals.COMM.create();
  }

  public static void freeKeyval(int keyval) throws MPIException {
    MPI.COMM_WORLD.run(() -> Keyvals.COMM.free(keyval));
  }

  /** Keeps a copy of the value, or the value itself if it is not serializable. */
  public final void setAttr(int keyval, @Nullable Object value) throws MPIException {
    run(() -> core().labels().attributes().set(keyval, value));
  }

  /** Null if none is set. The predefined ones, such as {@link MPI#TAG_UB}, are Integers. */
  public final @Nullable Object getAttr(int keyval) throws MPIException {
    return this.<@Nullable Object>call(() -> core().labels().attributes().get(keyval));
  }

  public final void deleteAttr(int keyval) throws MPIException {
    run(() -> core().labels().attributes().delete(keyval));
  }

  /** Sets each item of inOutBuf to that of inBuf combined with it. */
  public static void reduceLocal(
      @Nullable Object inBuf, @Nullable Object inOutBuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      MPI.rank()
          .self()
          .reductions()
          .reduceLocal(inBuf, inOutBuf, count, Datatype.mapOf(type), Op.of(op));
    } catch (RuntimeException e) {
      throw MPI.COMM_WORLD.failure(e);
    }
  }
}
