package mpi;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** The collective calls among the neighbours of a topology. */
abstract class CommNeighbours extends CommCollectives {
  /** Sends one share to all neighbours in the topology, and receives one from each. */
  public void neighborAllGather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .neighbourAllGather(
              sendbuf,
              sendcount,
              map(sendtype),
              recvbuf,
              moves().receiving(recvcount, map(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code neighborAllGather}. */
  public Request iNeighborAllGather(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iNeighborAllGather((Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype);
  }

  /** Starts {@code neighborAllGather}, on arrays or segments. */
  public Request iNeighborAllGather(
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
              .neighbourAllGather(
                  sendbuf,
                  sendcount,
                  map(sendtype),
                  recvbuf,
                  moves().receiving(recvcount, map(recvtype))));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@code neighborAllGather}, with a count and a displacement for each neighbour. */
  public void neighborAllGatherv(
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
          .neighbourAllGather(
              sendbuf,
              sendcount,
              map(sendtype),
              recvbuf,
              moves().receiving(recvcount, displs, map(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code neighborAllGatherv}. */
  public Request iNeighborAllGatherv(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iNeighborAllGatherv(
        (Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, displs, recvtype);
  }

  /** Starts {@code neighborAllGatherv}, on arrays or segments. */
  public Request iNeighborAllGatherv(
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
              .neighbourAllGather(
                  sendbuf,
                  sendcount,
                  map(sendtype),
                  recvbuf,
                  moves().receiving(recvcount, displs, map(recvtype))));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Trades a share with each neighbour. The place of a missing one is left as it was. */
  public void neighborAllToAll(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .neighbourAllToAll(
              sendbuf,
              moves().sending(sendcount, map(sendtype)),
              recvbuf,
              moves().receiving(recvcount, map(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code neighborAllToAll}. */
  public Request iNeighborAllToAll(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int recvcount,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iNeighborAllToAll((Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype);
  }

  /** Starts {@code neighborAllToAll}, on arrays or segments. */
  public Request iNeighborAllToAll(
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
              .neighbourAllToAll(
                  sendbuf,
                  moves().sending(sendcount, map(sendtype)),
                  recvbuf,
                  moves().receiving(recvcount, map(recvtype))));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@code neighborAllToAll}, with a count and a displacement for each neighbour. */
  public void neighborAllToAllv(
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
          .neighbourAllToAll(
              sendbuf,
              moves().sending(sendcount, sdispls, map(sendtype)),
              recvbuf,
              moves().receiving(recvcount, rdispls, map(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code neighborAllToAllv}. */
  public Request iNeighborAllToAllv(
      @Nullable Buffer sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] sdispls,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] rdispls,
      @Nullable Datatype recvtype)
      throws MPIException {
    return iNeighborAllToAllv(
        (Object) sendbuf, sendcount, sdispls, sendtype, recvbuf, recvcount, rdispls, recvtype);
  }

  /** Starts {@code neighborAllToAllv}, on arrays or segments. */
  public Request iNeighborAllToAllv(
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
              .neighbourAllToAll(
                  sendbuf,
                  moves().sending(sendcount, sdispls, map(sendtype)),
                  recvbuf,
                  moves().receiving(recvcount, rdispls, map(recvtype))));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }
}
