package mpi;

import muster.runtime.MpiError;
import muster.runtime.comm.Bridge;
import muster.runtime.comm.Communicator;
import muster.runtime.data.Packing;
import muster.runtime.data.TypeMap;
import muster.runtime.topology.Topology;
import org.jspecify.annotations.Nullable;

/**
 * A communicator, and its point-to-point calls. A buffer is a one-dimensional array or a java.nio
 * buffer, and an offset counts its elements.
 */
public class Comm extends CommMessages implements Cloneable {
  Comm(@Nullable Communicator core) {
    super(core);
  }

  public int Size() throws MPIException {
    return core().size();
  }

  public int Rank() throws MPIException {
    return core().rank();
  }

  /** The local group. */
  public Group Group() throws MPIException {
    return new Group(core().group());
  }

  /** {@link MPI#IDENT}, {@link MPI#CONGRUENT}, {@link MPI#SIMILAR} or {@link MPI#UNEQUAL}. */
  public static int Compare(Comm comm1, Comm comm2) throws MPIException {
    return MPI.likeness(MPI.call(() -> of(comm1).compare(of(comm2))));
  }

  private static Communicator of(@Nullable Comm comm) {
    return MpiError.given(comm, "the communicator").core();
  }

  /** A communicator of the same ranks and topology. All its ranks must call this. */
  @Override
  public Object clone() throws MPIException {
    return like(MPI.call(() -> core().duplicate()));
  }

  /** A communicator of this one's class. */
  Comm like(Communicator core) {
    return new Comm(core);
  }

  /** What has been started on it still completes. */
  public void Free() throws MPIException {
    MPI.run(() -> core().free());
    bind(null);
  }

  public boolean Test_inter() throws MPIException {
    return core().isInter();
  }

  /** Joins two groups, all of whose ranks call this. Their leaders meet on this communicator. */
  public Intercomm Create_intercomm(Comm localComm, int localLeader, int remoteLeader, int tag)
      throws MPIException {
    Bridge.Line line = Bridge.over(core(), remoteLeader, tag);
    return new Intercomm(MPI.call(() -> new Bridge(of(localComm), localLeader, line).build()));
  }

  /** The predefined attributes, such as {@link MPI#TAG_UB}, are Integers. */
  public @Nullable Object Attr_get(int keyval) throws MPIException {
    return MPI.<@Nullable Object>call(() -> MPI.rank().world().labels().attributes().get(keyval));
  }

  public void Attr_delete(int keyval) throws MPIException {
    MPI.run(() -> core().labels().attributes().delete(keyval));
  }

  /** {@link MPI#CART}, {@link MPI#GRAPH} or {@link MPI#UNDEFINED}. */
  public int Topo_test() throws MPIException {
    Topology topology = core().topology();
    return topology == null ? MPI.UNDEFINED : topology.kind();
  }

  /** Ends the whole job, with the code as its exit status. */
  public void Abort(int errorcode) throws MPIException {
    MPI.rank().abort(errorcode);
  }

  /** The exact number of bytes that {@code Pack} writes for these items. */
  public int Pack_size(int incount, Datatype datatype) throws MPIException {
    return MPI.call(() -> Packing.size(incount, packable(datatype)));
  }

  /** Appends items to a message of {@link MPI#PACKED}, and returns the position after them. */
  public int Pack(
      Object inbuf, int offset, int incount, Datatype datatype, byte[] outbuf, int position)
      throws MPIException {
    return MPI.call(() -> {
      TypeMap map = packable(datatype);
      return core()
          .messages()
          .pack(inbuf, datatype.bytesAt(offset), incount, map, outbuf, position);
    });
  }

  public int Pack(
      Object inbuf, int offset, int incount, Datatype datatype, mpjbuf.Buffer outbuf, int position)
      throws MPIException {
    return Pack(
        inbuf,
        offset,
        incount,
        datatype,
        bytesOf(outbuf, position + Pack_size(incount, datatype)),
        position);
  }

  /** The reverse of {@code Pack}. */
  public int Unpack(
      byte[] inbuf, int position, Object outbuf, int offset, int outcount, Datatype datatype)
      throws MPIException {
    return MPI.call(() -> {
      TypeMap map = packable(datatype);
      return core()
          .messages()
          .unpack(inbuf, position, outbuf, datatype.bytesAt(offset), outcount, map);
    });
  }

  public int Unpack(
      mpjbuf.Buffer inbuf, int position, Object outbuf, int offset, int outcount, Datatype datatype)
      throws MPIException {
    return Unpack(bytesOf(inbuf, 0), position, outbuf, offset, outcount, datatype);
  }

  private static byte[] bytesOf(mpjbuf.Buffer packed, int length) {
    return MPI.call(() -> MpiError.given(packed, "the packed buffer").bytes(length));
  }

  private static TypeMap packable(Datatype type) {
    if (!Datatype.given(type).ofObjects) return type.map;
    throw new MpiError(
        MpiError.Kind.TYPE, "objects have no fixed size to pack: send them as MPI.OBJECT");
  }
}
