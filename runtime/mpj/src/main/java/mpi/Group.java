package mpi;

import java.util.Arrays;
import java.util.function.Supplier;
import muster.runtime.MpiError;
import muster.runtime.group.ProcessGroup;
import org.jspecify.annotations.Nullable;

/** An ordered set of processes. No call on a group communicates. */
public class Group implements Freeable {
  private final ProcessGroup core;

  Group(ProcessGroup core) {
    this.core = core;
  }

  static ProcessGroup of(@Nullable Group group) {
    if (group == null) throw new MpiError(MpiError.Kind.GROUP, "the group is null");
    return group.core;
  }

  /** Programs compare an empty result with {@link MPI#GROUP_EMPTY} by identity. */
  private static Group make(Supplier<ProcessGroup> work) {
    ProcessGroup made = MPI.call(work);
    return made.size() == 0 ? MPI.GROUP_EMPTY : new Group(made);
  }

  public int Size() throws MPIException {
    return core.size();
  }

  /** This process's rank, or {@link MPI#UNDEFINED} if it is no member. */
  public int Rank() throws MPIException {
    return MPI.defined(core.rank());
  }

  /** The collector reclaims a group, so this changes nothing. */
  @Override
  public void free() {}

  /** The ranks in group2 of these ranks of group1; {@link MPI#UNDEFINED} for those not in it. */
  public static int[] Translate_ranks(Group group1, int[] ranks1, Group group2)
      throws MPIException {
    int[] ranks2 = MPI.call(() -> of(group1).translate(ranks1, of(group2)));
    Arrays.setAll(ranks2, i -> MPI.defined(ranks2[i]));
    return ranks2;
  }

  /** {@link MPI#IDENT}, {@link MPI#SIMILAR} if only the order differs, or {@link MPI#UNEQUAL}. */
  public static int Compare(Group group1, Group group2) throws MPIException {
    return MPI.likeness(MPI.call(() -> of(group1).compare(of(group2))));
  }

  public static Group Union(Group group1, Group group2) throws MPIException {
    return make(() -> of(group1).union(of(group2)));
  }

  public static Group Intersection(Group group1, Group group2) throws MPIException {
    return make(() -> of(group1).intersection(of(group2)));
  }

  public static Group Difference(Group group1, Group group2) throws MPIException {
    return make(() -> of(group1).difference(of(group2)));
  }

  /** These members, in this order. */
  public Group Incl(int[] ranks) throws MPIException {
    return make(() -> core.include(ranks));
  }

  /** All members but these. */
  public Group Excl(int[] ranks) throws MPIException {
    return make(() -> core.exclude(ranks));
  }

  /** As {@link #Incl}, for ranges given as first rank, last rank and stride. */
  public Group Range_incl(int[][] ranges) throws MPIException {
    return make(() -> core.include(core.ranksIn(ranges)));
  }

  public Group Range_excl(int[][] ranges) throws MPIException {
    return make(() -> core.exclude(core.ranksIn(ranges)));
  }
}
