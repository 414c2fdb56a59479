package mpi;

import muster.runtime.MpiError;
import muster.runtime.group.ProcessGroup;
import org.jspecify.annotations.Nullable;

/** An ordered set of processes. No call on a group communicates. */
public final class Group implements Freeable {
  private @Nullable ProcessGroup core;

  Group(ProcessGroup core) {
    this.core = core;
  }

  static ProcessGroup of(@Nullable Group group) {
    if (group == null || group.core == null) {
      throw new MpiError(MpiError.Kind.GROUP, "the group is null, or has been freed");
    }
    return group.core;
  }

  private static Group make(CommBase.Call<ProcessGroup> call) throws MPIException {
    return new Group(MPI.COMM_WORLD.call(call));
  }

  public int getSize() throws MPIException {
    return MPI.COMM_WORLD.call(() -> of(this).size());
  }

  /** This process's rank, or {@link MPI#UNDEFINED} if it is no member. */
  public int getRank() throws MPIException {
    return MPI.COMM_WORLD.call(() -> of(this).rank());
  }

  @Override
  public void free() throws MPIException {
    MPI.COMM_WORLD.run(() -> of(this));
    if (!equals(MPI.GROUP_EMPTY)) core = null;
  }

  public boolean isNull() {
    return core == null;
  }

  /** The ranks in group2 of these ranks of group1; {@link MPI#UNDEFINED} for those not in it. */
  public static int[] translateRanks(Group group1, int[] ranks1, Group group2) throws MPIException {
    return MPI.COMM_WORLD.call(() -> of(group1).translate(ranks1, of(group2)));
  }

  /** {@link MPI#IDENT}, {@link MPI#SIMILAR} if only the order differs, or {@link MPI#UNEQUAL}. */
  public static int compare(Group group1, Group group2) throws MPIException {
    return MPI.COMM_WORLD.call(() -> of(group1).compare(of(group2)));
  }

  /** The members of group1, then the other members of group2. */
  public static Group union(Group group1, Group group2) throws MPIException {
    return make(() -> of(group1).union(of(group2)));
  }

  /** The members of group1 that are in group2, in group1's order. */
  public static Group intersection(Group group1, Group group2) throws MPIException {
    return make(() -> of(group1).intersection(of(group2)));
  }

  /** The members of group1 that are not in group2. */
  public static Group difference(Group group1, Group group2) throws MPIException {
    return make(() -> of(group1).difference(of(group2)));
  }

  /** These members, in this order. */
  public Group incl(int[] ranks) throws MPIException {
    return make(() -> of(this).include(ranks));
  }

  /** All members but these. */
  public Group excl(int[] ranks) throws MPIException {
    return make(() -> of(this).exclude(ranks));
  }

  /** As {@link #incl}, for ranges given as first rank, last rank and stride. */
  public Group rangeIncl(int[][] ranges) throws MPIException {
    return make(() -> of(this).include(of(this).ranksIn(ranges)));
  }

  /** As {@link #excl}, for ranges given as first rank, last rank and stride. */
  public Group rangeExcl(int[][] ranges) throws MPIException {
    return make(() -> of(this).exclude(of(this).ranksIn(ranges)));
  }
}
