package mpi;

import java.nio.Buffer;
import muster.runtime.MpiError;
import muster.runtime.comm.Movements;
import muster.runtime.comm.Pending;
import muster.runtime.data.TypeMap;
import org.jspecify.annotations.Nullable;

/** The collective calls in which every rank has the same part, and what all collectives share. */
abstract class CommCollectives extends CommMessages {
  final Movements moves() throws MPIException {
    return core().movements();
  }

  final Request request(@Nullable Pending started) {
    return new Request((Comm) this, started);
  }

  /** Null for a type that cannot be used, which is a fault only where the call needs it. */
  static @Nullable TypeMap map(@Nullable Datatype type) {
    try {
      return type == null ? null : Datatype.mapOf(type);
    } catch (MpiError e) {
      return null;
    }
  }

  /** Returns once every rank has called it. */
  public void barrier() throws MPIException {
    try {
      moves().barrier();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code barrier}. */
  public Request iBarrier() throws MPIException {
    try {
      return request(moves().nonBlocking().barrier());
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Gives every rank the shares of all, in rank order. */
  public void allGather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allGather(
              sendbuf,
              sendcount,
              map(sendtype),
              recvbuf,
              moves().receiving(recvcount, map(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code allGather}. */
  public Request iAllGather(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iAllGather((Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype);
  }

  /** Starts {@code allGather}, on arrays or segments. */
  public Request iAllGather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      return request(
          moves()
              .nonBlocking()
              .allGather(
                  sendbuf,
                  sendcount,
                  map(sendtype),
                  recvbuf,
                  moves().receiving(recvcount, map(recvtype))));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: each rank's buffer already holds its own share, at its place. */
  public void allGather(@Nullable Object buf, int count, @Nullable Datatype type)
      throws MPIException {
    allGather(null, 0, null, buf, count, type);
  }

  /** Starts {@code allGather}, in place. */
  public Request iAllGather(@Nullable Buffer buf, int count, @Nullable Datatype type)
      throws MPIException {
    return iAllGather((Object) buf, count, type);
  }

  /** Starts {@code allGather}, in place, on arrays or segments. */
  public Request iAllGather(@Nullable Object buf, int count, @Nullable Datatype type)
      throws MPIException {
    return iAllGather(null, 0, null, buf, count, type);
  }

  /** Gives every rank the shares of all. Displacements count items of the type. */
  public void allGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allGather(
              sendbuf,
              sendcount,
              map(sendtype),
              recvbuf,
              moves().receiving(recvcount, displs, map(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code allGatherv}. */
  public Request iAllGatherv(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iAllGatherv((Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, displs, recvtype);
  }

  /** Starts {@code allGatherv}, on arrays or segments. */
  public Request iAllGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      return request(
          moves()
              .nonBlocking()
              .allGather(
                  sendbuf,
                  sendcount,
                  map(sendtype),
                  recvbuf,
                  moves().receiving(recvcount, displs, map(recvtype))));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void allGatherv(
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype)
      throws MPIException {
    allGatherv(null, 0, null, recvbuf, recvcount, displs, recvtype);
  }

  /** Starts {@code allGatherv}, in place. */
  public Request iAllGatherv(
      @Nullable Buffer recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iAllGatherv((Object) recvbuf, recvcount, displs, recvtype);
  }

  /** Starts {@code allGatherv}, in place, on arrays or segments. */
  public Request iAllGatherv(
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iAllGatherv(null, 0, null, recvbuf, recvcount, displs, recvtype);
  }

  /** Sends share j of rank i to rank j, as its share i. The two buffers may be one. */
  public void allToAll(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allToAll(
              sendbuf,
              moves().sending(sendcount, map(sendtype)),
              recvbuf,
              moves().receiving(recvcount, map(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code allToAll}. */
  public Request iAllToAll(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iAllToAll((Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype);
  }

  /** Starts {@code allToAll}, on arrays or segments. */
  public Request iAllToAll(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      return request(
          moves()
              .nonBlocking()
              .allToAll(
                  sendbuf,
                  moves().sending(sendcount, map(sendtype)),
                  recvbuf,
                  moves().receiving(recvcount, map(recvtype))));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@code allToAll}, with a count and a displacement for each share. */
  public void allToAllv(
      @Nullable Object sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] sdispls,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] rdispls,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allToAll(
              sendbuf,
              moves().sending(sendcount, sdispls, map(sendtype)),
              recvbuf,
              moves().receiving(recvcount, rdispls, map(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code allToAllv}. */
  public Request iAllToAllv(
      @Nullable Buffer sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] sdispls,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] rdispls,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iAllToAllv(
        (Object) sendbuf, sendcount, sdispls, sendtype, recvbuf, recvcount, rdispls, recvtype);
  }

  /** Starts {@code allToAllv}, on arrays or segments. */
  public Request iAllToAllv(
      @Nullable Object sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] sdispls,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] rdispls,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      return request(
          moves()
              .nonBlocking()
              .allToAll(
                  sendbuf,
                  moves().sending(sendcount, sdispls, map(sendtype)),
                  recvbuf,
                  moves().receiving(recvcount, rdispls, map(recvtype))));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@code allToAllv}, with a type for each share. Displacements count bytes. */
  public void allToAllw(
      @Nullable Object sendBuf,
      int @Nullable [] sendCount,
      int @Nullable [] sDispls,
      @Nullable Datatype @Nullable [] sendTypes,
      @Nullable Object recvBuf,
      int @Nullable [] recvCount,
      int @Nullable [] rDispls,
      @Nullable Datatype @Nullable [] recvTypes)
      throws MPIException {
    try {
      moves()
          .allToAll(
              sendBuf,
              moves().sendingEach(sendCount, sDispls, sendTypes, CommCollectives::map),
              recvBuf,
              moves().receivingEach(recvCount, rDispls, recvTypes, CommCollectives::map));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code allToAllw}. */
  public Request iAllToAllw(
      @Nullable Buffer sendBuf,
      int @Nullable [] sendCount,
      int @Nullable [] sDispls,
      @Nullable Datatype @Nullable [] sendTypes,
      @Nullable Buffer recvBuf,
      int @Nullable [] recvCount,
      int @Nullable [] rDispls,
      @Nullable Datatype @Nullable [] recvTypes)
      throws MPIException {
    return iAllToAllw(
        (Object) sendBuf, sendCount, sDispls, sendTypes, recvBuf, recvCount, rDispls, recvTypes);
  }

  /** Starts {@code allToAllw}, on arrays or segments. */
  public Request iAllToAllw(
      @Nullable Object sendBuf,
      int @Nullable [] sendCount,
      int @Nullable [] sDispls,
      @Nullable Datatype @Nullable [] sendTypes,
      @Nullable Object recvBuf,
      int @Nullable [] recvCount,
      int @Nullable [] rDispls,
      @Nullable Datatype @Nullable [] recvTypes)
      throws MPIException {
    try {
      return request(
          moves()
              .nonBlocking()
              .allToAll(
                  sendBuf,
                  moves().sendingEach(sendCount, sDispls, sendTypes, CommCollectives::map),
                  recvBuf,
                  moves().receivingEach(recvCount, rDispls, recvTypes, CommCollectives::map)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }
}
