package mpi;

import java.nio.Buffer;
import muster.runtime.MpiError;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.comm.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * A group of ranks whose messages are kept apart from all others.
 *
 * <p>A buffer is a one-dimensional array of primitives or a {@link Buffer}. It is used from index
 * 0, whatever its position; {@link MPI#slice(int[], int)} gives an offset.
 */
public class Comm implements Freeable, Cloneable {
  private @Nullable Communicator core;
  private @Nullable Errhandler errhandler;

  Comm() {}

  final void bind(@Nullable Communicator communicator, @Nullable Errhandler handler) {
    core = communicator;
    errhandler = handler;
  }

  final Communicator core() throws MPIException {
    MPI.rank();
    if (core == null) {
      throw new MPIException(MpiError.Kind.COMM, "the communicator is null, or has been freed");
    }
    return core;
  }

  final MPIException failure(RuntimeException cause) throws MPIException {
    return getErrhandler().handle(cause);
  }

  /** A new communicator, with this one's error handler. */
  final Intracomm child(@Nullable Communicator communicator) {
    Intracomm child = new Intracomm();
    child.bind(communicator, errhandler);
    return child;
  }

  private Movements moves() throws MPIException {
    return core().movements();
  }

  public final int getRank() throws MPIException {
    return core().rank();
  }

  public final int getSize() throws MPIException {
    return core().size();
  }

  public final boolean isNull() {
    return core == null;
  }

  /** A communicator of the same ranks. All of them must call this. */
  public Comm dup() throws MPIException {
    try {
      return child(core().duplicate());
    } catch (RuntimeException e) {
      throw failure(e);
    }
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

  @Override
  public final void free() throws MPIException {
    if (core() == MPI.rank().world() || core == MPI.rank().self()) {
      throw failure(new MpiError(MpiError.Kind.COMM, "a predefined communicator cannot be freed"));
    }
    core = null;
  }

  public final Errhandler getErrhandler() throws MPIException {
    return errhandler == null ? MPI.ERRORS_ARE_FATAL : errhandler;
  }

  public final void setErrhandler(Errhandler errhandler) throws MPIException {
    bind(core(), errhandler);
  }

  /** Ends the whole job, with the code as its exit status. */
  public final void abort(int errorcode) throws MPIException {
    MPI.rank().abort(errorcode);
  }

  /** Returns once the buffer may be reused, which may be before the message is received. */
  public final void send(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    try {
      core().messages().send(buf, count, Datatype.of(type), dest, tag, false);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Returns only once the matching receive has been posted. */
  public final void sSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    try {
      core().messages().send(buf, count, Datatype.of(type), dest, tag, true);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** A send whose receive the program knows to be posted. */
  public final void rSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    send(buf, count, type, dest, tag);
  }

  /** Receives up to count items, and leaves the rest of the buffer as it was. */
  public final Status recv(@Nullable Object buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    try {
      return new Status(core().messages().receive(buf, count, Datatype.of(type), source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final Request iSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    try {
      return new Request(
          this, core().messages().sendLater(buf, count, Datatype.of(type), dest, tag, false));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final Request isSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    try {
      return new Request(
          this, core().messages().sendLater(buf, count, Datatype.of(type), dest, tag, true));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final Request irSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return iSend(buf, count, type, dest, tag);
  }

  public final Request iRecv(@Nullable Buffer buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    try {
      return new Request(
          this, core().messages().receiveLater(buf, count, Datatype.of(type), source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Sends and receives at once, so that ranks in a circle cannot block each other. */
  public final Status sendRecv(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      int dest,
      int sendtag,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int source,
      int recvtag)
      throws MPIException {
    try {
      return new Status(
          core()
              .messages()
              .sendAndReceive(
                  sendbuf,
                  sendcount,
                  Datatype.of(sendtype),
                  dest,
                  sendtag,
                  recvbuf,
                  recvcount,
                  Datatype.of(recvtype),
                  source,
                  recvtag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final Status sendRecvReplace(
      @Nullable Object buf,
      int count,
      Datatype type,
      int dest,
      int sendtag,
      int source,
      int recvtag)
      throws MPIException {
    return sendRecv(buf, count, type, dest, sendtag, buf, count, type, source, recvtag);
  }

  /** Waits for a matching message, and describes it without receiving it. */
  public final Status probe(int source, int tag) throws MPIException {
    try {
      return new Status(core().messages().probe(source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #probe}, but returns null if no such message has come. */
  public final @Nullable Status iProbe(int source, int tag) throws MPIException {
    try {
      Receipt found = core().messages().probeNow(source, tag);
      return found == null ? null : new Status(found);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final void barrier() throws MPIException {
    try {
      moves().barrier();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final void bcast(@Nullable Object buf, int count, Datatype type, int root)
      throws MPIException {
    try {
      moves().broadcast(buf, count, Datatype.of(type), root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final void gather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (core().isRoot(root)) {
        moves()
            .gather(
                sendbuf,
                sendcount,
                Datatype.ofShare(sendbuf, sendtype),
                recvbuf,
                moves().receiving(recvcount, Datatype.of(recvtype)));
      } else {
        moves().gatherTo(root, sendbuf, sendcount, Datatype.of(sendtype));
      }
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the root's buffer has room for all shares, and already holds its own. */
  public final void gather(@Nullable Object buf, int count, Datatype type, int root)
      throws MPIException {
    gather(root == getRank() ? null : buf, count, type, buf, count, type, root);
  }

  public final void gatherv(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (core().isRoot(root)) {
        moves()
            .gather(
                sendbuf,
                sendcount,
                Datatype.ofShare(sendbuf, sendtype),
                recvbuf,
                moves().receiving(recvcount, displs, Datatype.of(recvtype)));
      } else {
        moves().gatherTo(root, sendbuf, sendcount, Datatype.of(sendtype));
      }
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place, for the root. */
  public final void gatherv(
      @Nullable Object recvbuf, int[] recvcount, int[] displs, Datatype recvtype, int root)
      throws MPIException {
    gatherv(null, 0, recvtype, recvbuf, recvcount, displs, recvtype, root);
  }

  /** For the ranks other than the root. */
  public final void gatherv(@Nullable Object sendbuf, int sendcount, Datatype sendtype, int root)
      throws MPIException {
    gatherv(sendbuf, sendcount, sendtype, null, null, null, sendtype, root);
  }

  public final void scatter(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (core().isRoot(root)) {
        moves()
            .scatter(
                sendbuf,
                moves().sending(sendcount, Datatype.of(sendtype)),
                recvbuf,
                recvcount,
                Datatype.ofShare(recvbuf, recvtype));
      } else {
        moves().scatterFrom(root, recvbuf, recvcount, Datatype.of(recvtype));
      }
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the root's buffer holds all shares, and its own stays where it is. */
  public final void scatter(@Nullable Object buf, int count, Datatype type, int root)
      throws MPIException {
    scatter(buf, count, type, root == getRank() ? null : buf, count, type, root);
  }

  public final void scatterv(
      @Nullable Object sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] displs,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (core().isRoot(root)) {
        moves()
            .scatter(
                sendbuf,
                moves().sending(sendcount, displs, Datatype.of(sendtype)),
                recvbuf,
                recvcount,
                Datatype.ofShare(recvbuf, recvtype));
      } else {
        moves().scatterFrom(root, recvbuf, recvcount, Datatype.of(recvtype));
      }
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place, for the root. */
  public final void scatterv(
      @Nullable Object sendbuf, int[] sendcount, int[] displs, Datatype sendtype, int root)
      throws MPIException {
    scatterv(sendbuf, sendcount, displs, sendtype, null, 0, sendtype, root);
  }

  /** For the ranks other than the root. */
  public final void scatterv(@Nullable Object recvbuf, int recvcount, Datatype recvtype, int root)
      throws MPIException {
    scatterv(null, null, null, recvtype, recvbuf, recvcount, recvtype, root);
  }

  public final void allGather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allGather(
              sendbuf,
              sendcount,
              Datatype.ofShare(sendbuf, sendtype),
              recvbuf,
              moves().receiving(recvcount, Datatype.of(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: each rank's buffer already holds its own share, at its place. */
  public final void allGather(@Nullable Object buf, int count, Datatype type) throws MPIException {
    allGather(null, 0, type, buf, count, type);
  }

  public final void allGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] displs,
      Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allGather(
              sendbuf,
              sendcount,
              Datatype.ofShare(sendbuf, sendtype),
              recvbuf,
              moves().receiving(recvcount, displs, Datatype.of(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public final void allGatherv(
      @Nullable Object recvbuf, int[] recvcount, int[] displs, Datatype recvtype)
      throws MPIException {
    allGatherv(null, 0, recvtype, recvbuf, recvcount, displs, recvtype);
  }

  public final void allToAll(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allToAll(
              sendbuf,
              moves().sending(sendcount, Datatype.of(sendtype)),
              recvbuf,
              moves().receiving(recvcount, Datatype.of(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final void allToAllv(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allToAll(
              sendbuf,
              moves().sending(sendcount, sdispls, Datatype.of(sendtype)),
              recvbuf,
              moves().receiving(recvcount, rdispls, Datatype.of(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public final void reduce(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, Datatype type, Op op, int root)
      throws MPIException {
    try {
      core().reductions().reduce(sendbuf, recvbuf, count, Datatype.of(type), Op.of(op), root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the result replaces the root's operand. */
  public final void reduce(@Nullable Object buf, int count, Datatype type, Op op, int root)
      throws MPIException {
    reduce(null, buf, count, type, op, root);
  }

  /** Every rank gets the same result, bit for bit. */
  public final void allReduce(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().allReduce(sendbuf, recvbuf, count, Datatype.of(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public final void allReduce(@Nullable Object buf, int count, Datatype type, Op op)
      throws MPIException {
    allReduce(null, buf, count, type, op);
  }

  public final void reduceScatter(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int[] recvcounts, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().reduceScatter(sendbuf, recvbuf, recvcounts, Datatype.of(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: this rank's share of the result replaces the start of the buffer. */
  public final void reduceScatter(@Nullable Object buf, int[] counts, Datatype type, Op op)
      throws MPIException {
    reduceScatter(null, buf, counts, type, op);
  }

  public final void reduceScatterBlock(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int recvcount, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().reduceScatter(sendbuf, recvbuf, recvcount, Datatype.of(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public final void reduceScatterBlock(@Nullable Object buf, int count, Datatype type, Op op)
      throws MPIException {
    reduceScatterBlock(null, buf, count, type, op);
  }

  /** Sets each item of inOutBuf to that of inBuf combined with it. */
  public static void reduceLocal(
      @Nullable Object inBuf, @Nullable Object inOutBuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      MPI.rank()
          .self()
          .reductions()
          .reduceLocal(inBuf, inOutBuf, count, Datatype.of(type), Op.of(op));
    } catch (RuntimeException e) {
      throw MPI.COMM_WORLD.failure(e);
    }
  }
}
