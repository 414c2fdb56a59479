package muster.mpj;

import static muster.mpj.EveryMpjCall.same;

import mpi.Cartcomm;
import mpi.Comm;
import mpi.Graphcomm;
import mpi.Group;
import mpi.Intercomm;
import mpi.Intracomm;
import mpi.MPI;

/** Groups, topologies and intercommunicators. */
final class MpjCommunicators {
  private MpjCommunicators() {}

  static void checkAll() {
    Intracomm world = MPI.COMM_WORLD;
    int rank = world.Rank();
    int size = world.Size();
    Group others = world.Group().Excl(new int[] {0});
    same(rank == 0 ? MPI.UNDEFINED : rank - 1, others.Rank());
    same(rank == 0, world.Create(others) == null);
    same(rank == 0, world.Split(rank == 0 ? MPI.UNDEFINED : 1, 0) == null);
    same(MPI.CONGRUENT, Comm.Compare(world, (Intracomm) world.clone()));
    same(MPI.IDENT, Group.Compare(MPI.GROUP_EMPTY, Group.Difference(others, world.Group())));

    int[] dims = {0, 1};
    Cartcomm.Dims_create(size, dims);
    Cartcomm line = (Cartcomm) world.Create_cart(dims, new boolean[2], true).clone();
    same(new int[] {rank, 0}, line.Get().coords);
    same(rank == 0 ? MPI.PROC_NULL : rank - 1, line.Shift(0, 1).rank_source);
    same(MPI.CART, line.Sub(new boolean[] {true, false}).Topo_test());
    Graphcomm pair = world.Create_graph(new int[] {1, 2}, new int[] {1, 0}, false);
    same(rank < 2 ? new int[] {1 - rank} : null, pair == null ? null : pair.Neighbours(rank));

    Intracomm half = world.Split(rank % 2, rank);
    Intercomm across = world.Create_intercomm(half, 0, 1 - rank % 2, 1);
    String[] word = {"from " + rank + "!".repeat(2000)};
    if (half.Rank() == 0) {
      across.Sendrecv_replace(word, 0, 1, MPI.OBJECT, 0, 0, 0, 0);
      same("from " + (1 - rank) + "!".repeat(2000), word[0]);
    }
    same(size, across.Merge(rank % 2 == 1).Size());
  }
}
