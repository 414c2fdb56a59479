package mpi;

import java.util.function.Function;
import java.util.function.Supplier;
import muster.runtime.MpiError;
import muster.runtime.Rank;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.comm.Placed;
import muster.runtime.topology.Topologies;
import org.jspecify.annotations.Nullable;

/**
 * A communicator within one group, and its collectives. All ranks must make each call. Those that a
 * new communicator leaves out get null. Displacements count items, from the offset.
 */
public class Intracomm extends Comm {
  private @Nullable ObjectCollectives objects;

  Intracomm(@Nullable Communicator core) {
    super(core);
  }

  @Override
  Comm like(Communicator core) {
    return new Intracomm(core);
  }

  @Override
  public void Free() throws MPIException {
    super.Free();
    if (objects != null) objects.free();
  }

  private ObjectCollectives objects() {
    if (objects == null) objects = new ObjectCollectives(core());
    return objects;
  }

  /** The ranks of the same colour, ordered by key. {@link MPI#UNDEFINED} gives null. */
  public @Nullable Intracomm Split(int colour, int key) throws MPIException {
    return child(
        Intracomm::new,
        () -> core().split(colour == MPI.UNDEFINED ? Communicator.UNDEFINED : colour, key));
  }

  public @Nullable Intracomm Create(Group group) throws MPIException {
    return child(Intracomm::new, () -> core().construction().create(Group.of(group)));
  }

  /** A grid in row-major order. Ranks are never reordered. */
  public @Nullable Cartcomm Create_cart(int[] dims, boolean[] periods, boolean reorder)
      throws MPIException {
    return child(Cartcomm::new, () -> Topologies.grid(core(), dims, periods));
  }

  /** A graph in which the neighbours of node i end at index[i] in the edges. */
  public @Nullable Graphcomm Create_graph(int[] index, int[] edges, boolean reorder) {
    return child(Graphcomm::new, () -> Topologies.graph(core(), index, edges));
  }

  static <C> @Nullable C child(
      Function<Communicator, C> face, Supplier<@Nullable Communicator> maker) {
    Communicator made = MPI.<@Nullable Communicator>call(maker);
    return made == null ? null : face.apply(made);
  }

  /** To the core a null buffer would mean "in place", which this API does not have. */
  private static Object at(@Nullable Object buffer, int offset, @Nullable Datatype type) {
    if (offset == 0 && buffer != null) return buffer;
    return new Placed(buffer, type == null ? 0 : type.bytesAt(offset));
  }

  private static boolean ofObjects(@Nullable Datatype type) {
    return type != null && type.ofObjects;
  }

  public void Barrier() throws MPIException {
    try {
      core().movements().barrier();
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Bcast(Object buf, int offset, int count, Datatype type, int root)
      throws MPIException {
    try {
      if (ofObjects(type)) {
        objects().broadcast(new Slots(buf, offset, count, type), root);
      } else {
        core()
            .movements()
            .broadcast(
                at(Datatype.memory(buf, offset, count), offset, type),
                count,
                Datatype.mapOf(type),
                root);
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Gather(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (ofObjects(sendtype)) {
        objects()
            .gather(
                new Slots(sendbuf, sendoffset, sendcount, sendtype),
                ObjectShares.equal(recvbuf, recvoffset, recvcount, recvtype),
                root);
      } else {
        Movements moves = core().movements();
        moves.gather(
            at(sendbuf, sendoffset, sendtype),
            sendcount,
            Datatype.mapOf(sendtype),
            at(recvbuf, recvoffset, recvtype),
            moves.receiving(recvcount, Datatype.mapOf(recvtype)),
            root);
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Gatherv(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvoffset,
      int[] recvcount,
      int[] displs,
      Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (ofObjects(sendtype)) {
        objects()
            .gather(
                new Slots(sendbuf, sendoffset, sendcount, sendtype),
                ObjectShares.varying(recvbuf, recvoffset, recvcount, displs, recvtype),
                root);
      } else {
        Movements moves = core().movements();
        moves.gather(
            at(sendbuf, sendoffset, sendtype),
            sendcount,
            Datatype.mapOf(sendtype),
            at(recvbuf, recvoffset, recvtype),
            moves.receiving(recvcount, displs, Datatype.mapOf(recvtype)),
            root);
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Scatter(
      @Nullable Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (ofObjects(recvtype)) {
        objects()
            .scatter(
                ObjectShares.equal(sendbuf, sendoffset, sendcount, sendtype),
                new Slots(recvbuf, recvoffset, recvcount, recvtype),
                root);
      } else {
        Movements moves = core().movements();
        moves.scatter(
            at(sendbuf, sendoffset, sendtype),
            moves.sending(sendcount, Datatype.mapOf(sendtype)),
            at(recvbuf, recvoffset, recvtype),
            recvcount,
            Datatype.mapOf(recvtype),
            root);
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Scatterv(
      @Nullable Object sendbuf,
      int sendoffset,
      int[] sendcount,
      int[] displs,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (ofObjects(recvtype)) {
        objects()
            .scatter(
                ObjectShares.varying(sendbuf, sendoffset, sendcount, displs, sendtype),
                new Slots(recvbuf, recvoffset, recvcount, recvtype),
                root);
      } else {
        Movements moves = core().movements();
        moves.scatter(
            at(sendbuf, sendoffset, sendtype),
            moves.sending(sendcount, displs, Datatype.mapOf(sendtype)),
            at(recvbuf, recvoffset, recvtype),
            recvcount,
            Datatype.mapOf(recvtype),
            root);
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Allgather(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype)
      throws MPIException {
    try {
      if (ofObjects(sendtype)) {
        objects()
            .allGather(
                new Slots(sendbuf, sendoffset, sendcount, sendtype),
                ObjectShares.equal(recvbuf, recvoffset, recvcount, recvtype));
      } else {
        Movements moves = core().movements();
        moves.allGather(
            at(sendbuf, sendoffset, sendtype),
            sendcount,
            Datatype.mapOf(sendtype),
            at(recvbuf, recvoffset, recvtype),
            moves.receiving(recvcount, Datatype.mapOf(recvtype)));
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Allgatherv(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int[] recvcount,
      int[] displs,
      Datatype recvtype)
      throws MPIException {
    try {
      if (ofObjects(sendtype)) {
        objects()
            .allGather(
                new Slots(sendbuf, sendoffset, sendcount, sendtype),
                ObjectShares.varying(recvbuf, recvoffset, recvcount, displs, recvtype));
      } else {
        Movements moves = core().movements();
        moves.allGather(
            at(sendbuf, sendoffset, sendtype),
            sendcount,
            Datatype.mapOf(sendtype),
            at(recvbuf, recvoffset, recvtype),
            moves.receiving(recvcount, displs, Datatype.mapOf(recvtype)));
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Alltoall(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype)
      throws MPIException {
    try {
      if (ofObjects(sendtype)) {
        objects()
            .allToAll(
                ObjectShares.equal(sendbuf, sendoffset, sendcount, sendtype),
                ObjectShares.equal(recvbuf, recvoffset, recvcount, recvtype));
      } else {
        Movements moves = core().movements();
        moves.allToAll(
            at(sendbuf, sendoffset, sendtype),
            moves.sending(sendcount, Datatype.mapOf(sendtype)),
            at(recvbuf, recvoffset, recvtype),
            moves.receiving(recvcount, Datatype.mapOf(recvtype)));
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Alltoallv(
      Object sendbuf,
      int sendoffset,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype)
      throws MPIException {
    try {
      if (ofObjects(sendtype)) {
        objects()
            .allToAll(
                ObjectShares.varying(sendbuf, sendoffset, sendcount, sdispls, sendtype),
                ObjectShares.varying(recvbuf, recvoffset, recvcount, rdispls, recvtype));
      } else {
        Movements moves = core().movements();
        moves.allToAll(
            at(sendbuf, sendoffset, sendtype),
            moves.sending(sendcount, sdispls, Datatype.mapOf(sendtype)),
            at(recvbuf, recvoffset, recvtype),
            moves.receiving(recvcount, rdispls, Datatype.mapOf(recvtype)));
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Reduce(
      Object sendbuf,
      int sendoffset,
      @Nullable Object recvbuf,
      int recvoffset,
      int count,
      Datatype datatype,
      Op op,
      int root)
      throws MPIException {
    try {
      if (Datatype.given(datatype).ofObjects) {
        MpiError.checkRank("root", root, Size());
        byte[] result =
            objects().reduce(new ObjectOperand(sendbuf, sendoffset, count, datatype, op), root);
        if (Rank() == root) new Slots(recvbuf, recvoffset, count, datatype).read(result);
      } else {
        core()
            .reductions()
            .reduce(
                at(sendbuf, sendoffset, datatype),
                at(recvbuf, recvoffset, datatype),
                count,
                datatype.map,
                Op.on(op, datatype),
                root);
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Allreduce(
      Object sendbuf,
      int sendoffset,
      Object recvbuf,
      int recvoffset,
      int count,
      Datatype datatype,
      Op op)
      throws MPIException {
    try {
      if (Datatype.given(datatype).ofObjects) {
        Reduce(sendbuf, sendoffset, recvbuf, recvoffset, count, datatype, op, 0);
        Bcast(recvbuf, recvoffset, count, datatype, 0);
      } else {
        core()
            .reductions()
            .allReduce(
                at(sendbuf, sendoffset, datatype),
                at(recvbuf, recvoffset, datatype),
                count,
                datatype.map,
                Op.on(op, datatype));
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Reduce_scatter(
      Object sendbuf,
      int sendoffset,
      Object recvbuf,
      int recvoffset,
      int[] recvcounts,
      Datatype datatype,
      Op op)
      throws MPIException {
    try {
      if (Datatype.given(datatype).ofObjects) {
        MpiError.checkLength("recvcounts", MpiError.given(recvcounts, "recvcounts").length, Size());
        int[] displs = ObjectCollectives.offsets(recvcounts, Size());
        ObjectOperand operand =
            new ObjectOperand(sendbuf, sendoffset, displs[Size()], datatype, op);
        Object all = operand.arrayOf(objects().reduce(operand, 0));
        Scatterv(
            all,
            operand.origin(),
            recvcounts,
            displs,
            datatype,
            recvbuf,
            recvoffset,
            recvcounts[Rank()],
            datatype,
            0);
      } else {
        core()
            .reductions()
            .reduceScatter(
                at(sendbuf, sendoffset, datatype),
                at(recvbuf, recvoffset, datatype),
                recvcounts,
                datatype.map,
                Op.on(op, datatype));
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public void Scan(
      Object sendbuf,
      int sendoffset,
      Object recvbuf,
      int recvoffset,
      int count,
      Datatype datatype,
      Op op)
      throws MPIException {
    try {
      if (Datatype.given(datatype).ofObjects) {
        new Slots(recvbuf, recvoffset, count, datatype)
            .read(objects().scan(new ObjectOperand(sendbuf, sendoffset, count, datatype, op)));
      } else {
        core()
            .reductions()
            .scan(
                at(sendbuf, sendoffset, datatype),
                at(recvbuf, recvoffset, datatype),
                count,
                datatype.map,
                Op.on(op, datatype),
                false);
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }
}
