package muster.runtime.collective;

import muster.transport.param.Catalog;
import muster.transport.param.Parameter;
import org.jspecify.annotations.Nullable;

/** The collectives whose messages are kept apart, each with the parameter that steers it. */
public enum CollectiveKind {
  BARRIER(Catalog.BARRIER_ALGORITHM),
  BROADCAST(Catalog.BCAST_ALGORITHM),
  GATHER(Catalog.GATHER_ALGORITHM),
  SCATTER(Catalog.SCATTER_ALGORITHM),
  ALL_GATHER(Catalog.ALLGATHER_ALGORITHM),
  ALL_TO_ALL(Catalog.ALLTOALL_ALGORITHM),
  REDUCE(Catalog.REDUCE_ALGORITHM),
  ALL_REDUCE(Catalog.ALLREDUCE_ALGORITHM),
  REDUCE_SCATTER(Catalog.REDUCE_SCATTER_ALGORITHM),
  SCAN(Catalog.SCAN_ALGORITHM),
  NEIGHBOURS(null);

  /** Each kind has a tag below this. */
  private static final int TAGS = 16;

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable lists.
  final @Nullable Parameter parameter;

  CollectiveKind(@Nullable Parameter parameter) {
    this.parameter = parameter;
  }

  /** The tag of a blocking call. Two unlike collectives never trade data. */
  @SuppressWarnings("EnumOrdinal") // Every rank of a job runs the same build.
  public int tag() {
    return ordinal();
  }

  /** The tag of a communicator's non-blocking call that this many have been started before. */
  public int tag(long earlier) {
    return tag() + TAGS * (1 + (int) (earlier % (Integer.MAX_VALUE / TAGS)));
  }
}
