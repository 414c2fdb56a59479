package muster.runtime.comm;

import muster.runtime.group.ProcessGroup;
import muster.runtime.topology.Topology;
import org.jspecify.annotations.Nullable;

/**
 * Who is in a communicator.
 *
 * @param isFirst whether the local group comes first among both; the remote one says the opposite
 */
record Shape(
    ProcessGroup local,
    @Nullable ProcessGroup remote,
    boolean isFirst,
    @Nullable Topology topology) {
  /** An intercommunicator brings one for its local group and one for both groups. */
  static final int COMMUNICATORS_OF_INTER = 3;

  Shape(ProcessGroup local) {
    this(local, null, true, null);
  }

  int communicators() {
    return remote == null ? 1 : COMMUNICATORS_OF_INTER;
  }

  ProcessGroup both(boolean localFirst) {
    if (remote == null) return local;
    return localFirst ? local.union(remote) : remote.union(local);
  }
}
