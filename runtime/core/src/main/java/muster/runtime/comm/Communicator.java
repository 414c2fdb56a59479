package muster.runtime.comm;

import java.util.concurrent.atomic.AtomicInteger;
import muster.runtime.MpiError;
import muster.runtime.attribute.Keyvals;
import muster.runtime.attribute.Labels;
import muster.runtime.data.Region;
import muster.runtime.group.Likeness;
import muster.runtime.group.ProcessGroup;
import muster.runtime.message.Members;
import muster.runtime.message.Messenger;
import muster.runtime.topology.Topology;
import org.jspecify.annotations.Nullable;

/** A group of ranks with two contexts of its own: one for messages, the next for collectives. */
public final class Communicator {
  /** As a colour, asks for no communicator. As a result, says that there is none. */
  public static final int UNDEFINED = -32_766;

  private final Workspace workspace;
  private final Members members;
  private final Shape shape;
  private final int context;
  private final Communicator local;
  private final Communicator whole;
  private final Labels labels = new Labels(Keyvals.COMM);
  private final AtomicInteger ballots = new AtomicInteger();
  private final PointToPoint messages;
  private final Movements movements;
  private final Reductions reductions;

  /** A predefined communicator. Every rank makes them in the same order. */
  public Communicator(Workspace workspace, ProcessGroup group) {
    this(workspace, new Shape(group), workspace.predefinedContext());
  }

  Communicator(Workspace workspace, Shape shape, int context) {
    this.workspace = workspace;
    this.shape = shape;
    this.context = context;
    members = shape.local().members();
    ProcessGroup remote = shape.remote();
    local =
        remote == null
            ? this
            : new Communicator(workspace, new Shape(shape.local()), context + Contexts.EACH);
    whole =
        remote == null
            ? this
            : new Communicator(
                workspace, new Shape(shape.both(shape.isFirst())), context + 2 * Contexts.EACH);
    messages = new PointToPoint(workspace, remote == null ? members : remote.members(), context);
    CollectiveCalls calls = new CollectiveCalls(workspace, this);
    movements = new Movements(calls, true);
    reductions = new Reductions(calls, true);
    workspace.relations.made(this);
  }

  public int rank() {
    return members.rank();
  }

  public int size() {
    return members.size();
  }

  public PointToPoint messages() {
    return messages;
  }

  public Parcels parcels() {
    Members others = remote();
    PointToPoint rests =
        new PointToPoint(
            workspace, others == null ? members : others, context + Contexts.FOR_PARCELS);
    return new Parcels(workspace.messenger, messages, rests);
  }

  public Movements movements() {
    return movements;
  }

  public Reductions reductions() {
    return reductions;
  }

  /** The local group. */
  public Members members() {
    return members;
  }

  /** An intercommunicator's other group, in which this rank is UNDEFINED. */
  public @Nullable Members remote() {
    ProcessGroup remote = shape.remote();
    return remote == null ? null : remote.members();
  }

  public ProcessGroup group() {
    return shape.local();
  }

  public ProcessGroup remoteGroup() {
    ProcessGroup remote = shape.remote();
    if (remote == null) throw new MpiError(MpiError.Kind.COMM, "this is no intercommunicator");
    return remote;
  }

  public boolean isInter() {
    return shape.remote() != null;
  }

  public void checkIntra() {
    if (isInter()) throw new MpiError(MpiError.Kind.COMM, "an intercommunicator cannot do this");
  }

  /** The intracommunicator of the local group, which this is unless it is an intercommunicator. */
  public Communicator local() {
    return local;
  }

  /** Likewise of both groups, one after the other, in an order that both share. */
  public Communicator whole() {
    return whole;
  }

  public @Nullable Topology topology() {
    return shape.topology();
  }

  public int context() {
    return context;
  }

  public Labels labels() {
    return labels;
  }

  public Construction construction() {
    return new Construction(this, workspace, shape);
  }

  public Communicator duplicate() {
    return construction().duplicate();
  }

  /** The ranks of this one's colour, ordered by key; null for the colour UNDEFINED. */
  public @Nullable Communicator split(int colour, int key) {
    return construction().split(colour, key);
  }

  public Messenger messenger() {
    return workspace.messenger;
  }

  public Region regionOf(@Nullable Object buffer) {
    return workspace.regionOf(buffer);
  }

  Workspace workspace() {
    return workspace;
  }

  int nextBallot() {
    return ballots.getAndIncrement() & Integer.MAX_VALUE;
  }

  /** One of {@link Likeness}. */
  public int compare(Communicator other) {
    if (equals(other)) return Likeness.IDENT;
    if (isInter() != other.isInter()) return Likeness.UNEQUAL;
    int likeness = Math.max(Likeness.CONGRUENT, group().compare(other.group()));
    return isInter() ? Math.max(likeness, remoteGroup().compare(other.remoteGroup())) : likeness;
  }

  /** Gives the contexts back, without communicating. What has been started still completes. */
  public void free() {
    checkNotPredefined();
    workspace.relations.freed(this);
    workspace.contexts.release(context, shape.communicators());
  }

  /** See {@link Relations#disconnect}. */
  public void disconnect() {
    checkNotPredefined();
    workspace.relations.disconnect(this);
  }

  private void checkNotPredefined() {
    if (context < Workspace.PREDEFINED * Contexts.EACH) {
      throw new MpiError(MpiError.Kind.COMM, "a predefined communicator cannot be freed");
    }
  }
}
