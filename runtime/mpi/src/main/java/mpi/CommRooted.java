package mpi;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * The collective calls that move data to or from a root. On an intercommunicator the root gives
 * {@link MPI#ROOT} as the root, the rest of its group {@link MPI#PROC_NULL}, and the other group
 * the root's rank.
 */
abstract class CommRooted extends CommNeighbours {
  /** Copies the root's buffer to every other rank's. */
  public void bcast(@Nullable Object buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    try {
      moves().broadcast(buf, count, map(type), root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code bcast}. */
  public Request iBcast(@Nullable Buffer buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    return iBcast((Object) buf, count, type, root);
  }

  /** Starts {@code bcast}, on arrays or segments. */
  public Request iBcast(@Nullable Object buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    try {
      return request(moves().nonBlocking().broadcast(buf, count, map(type), root));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Gives the root the shares of all, in rank order. Only it needs a receive buffer. */
  public void gather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      moves()
          .gather(
              sendbuf,
              sendcount,
              map(sendtype),
              recvbuf,
              moves().receiving(recvcount, map(recvtype)),
              root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code gather}. */
  public Request iGather(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    return iGather((Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root);
  }

  /** Starts {@code gather}, on arrays or segments. */
  public Request iGather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      return request(
          moves()
              .nonBlocking()
              .gather(
                  sendbuf,
                  sendcount,
                  map(sendtype),
                  recvbuf,
                  moves().receiving(recvcount, map(recvtype)),
                  root));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the root's buffer has room for all shares, and already holds its own. */
  public void gather(@Nullable Object buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    try {
      moves().gather(buf, count, map(type), root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code gather}, in place. */
  public Request iGather(@Nullable Buffer buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    return iGather((Object) buf, count, type, root);
  }

  /** Starts {@code gather}, in place, on arrays or segments. */
  public Request iGather(@Nullable Object buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    try {
      return request(moves().nonBlocking().gather(buf, count, map(type), root));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@code gather}, with a count and a displacement for each share. */
  public void gatherv(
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
      moves()
          .gather(
              sendbuf,
              sendcount,
              map(sendtype),
              recvbuf,
              moves().receiving(recvcount, displs, map(recvtype)),
              root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code gatherv}. */
  public Request iGatherv(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    return iGatherv(
        (Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, displs, recvtype, root);
  }

  /** Starts {@code gatherv}, on arrays or segments. */
  public Request iGatherv(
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
      return request(
          moves()
              .nonBlocking()
              .gather(
                  sendbuf,
                  sendcount,
                  map(sendtype),
                  recvbuf,
                  moves().receiving(recvcount, displs, map(recvtype)),
                  root));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place, for the root. */
  public void gatherv(
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    gatherv(null, 0, recvtype, recvbuf, recvcount, displs, recvtype, root);
  }

  /** Starts {@code gatherv}, in place. */
  public Request iGatherv(
      @Nullable Buffer recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    return iGatherv((Object) recvbuf, recvcount, displs, recvtype, root);
  }

  /** Starts {@code gatherv}, in place, on arrays or segments. */
  public Request iGatherv(
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    return iGatherv(null, 0, recvtype, recvbuf, recvcount, displs, recvtype, root);
  }

  /** For the ranks other than the root. */
  public void gatherv(
      @Nullable Object sendbuf, int sendcount, @Nullable Datatype sendtype, int root)
      throws MPIException {
    gatherv(sendbuf, sendcount, sendtype, null, null, null, sendtype, root);
  }

  /** Starts {@code gatherv}. */
  public Request iGatherv(
      @Nullable Buffer sendbuf, int sendcount, @Nullable Datatype sendtype, int root)
      throws MPIException {
    return iGatherv((Object) sendbuf, sendcount, sendtype, root);
  }

  /** Starts {@code gatherv}, on arrays or segments. */
  public Request iGatherv(
      @Nullable Object sendbuf, int sendcount, @Nullable Datatype sendtype, int root)
      throws MPIException {
    return iGatherv(sendbuf, sendcount, sendtype, null, null, null, sendtype, root);
  }

  /** Deals the root's shares out in rank order. Only it needs a send buffer. */
  public void scatter(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      moves()
          .scatter(
              sendbuf,
              moves().sending(sendcount, map(sendtype)),
              recvbuf,
              recvcount,
              map(recvtype),
              root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code scatter}. */
  public Request iScatter(
      @Nullable Buffer sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    return iScatter((Object) sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root);
  }

  /** Starts {@code scatter}, on arrays or segments. */
  public Request iScatter(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      return request(
          moves()
              .nonBlocking()
              .scatter(
                  sendbuf,
                  moves().sending(sendcount, map(sendtype)),
                  recvbuf,
                  recvcount,
                  map(recvtype),
                  root));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the root's buffer holds all shares, and its own stays where it is. */
  public void scatter(@Nullable Object buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    try {
      moves().scatter(buf, count, map(type), root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code scatter}, in place. */
  public Request iScatter(@Nullable Buffer buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    return iScatter((Object) buf, count, type, root);
  }

  /** Starts {@code scatter}, in place, on arrays or segments. */
  public Request iScatter(@Nullable Object buf, int count, @Nullable Datatype type, int root)
      throws MPIException {
    try {
      return request(moves().nonBlocking().scatter(buf, count, map(type), root));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@code scatter}, with a count and a displacement for each share. */
  public void scatterv(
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
      moves()
          .scatter(
              sendbuf,
              moves().sending(sendcount, displs, map(sendtype)),
              recvbuf,
              recvcount,
              map(recvtype),
              root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code scatterv}. */
  public Request iScatterv(
      @Nullable Buffer sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] displs,
      @Nullable Datatype sendtype,
      @Nullable Buffer recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    return iScatterv(
        (Object) sendbuf, sendcount, displs, sendtype, recvbuf, recvcount, recvtype, root);
  }

  /** Starts {@code scatterv}, on arrays or segments. */
  public Request iScatterv(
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
      return request(
          moves()
              .nonBlocking()
              .scatter(
                  sendbuf,
                  moves().sending(sendcount, displs, map(sendtype)),
                  recvbuf,
                  recvcount,
                  map(recvtype),
                  root));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place, for the root. */
  public void scatterv(
      @Nullable Object sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] displs,
      @Nullable Datatype sendtype,
      int root)
      throws MPIException {
    scatterv(sendbuf, sendcount, displs, sendtype, null, 0, sendtype, root);
  }

  /** Starts {@code scatterv}, in place. */
  public Request iScatterv(
      @Nullable Buffer sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] displs,
      @Nullable Datatype sendtype,
      int root)
      throws MPIException {
    return iScatterv((Object) sendbuf, sendcount, displs, sendtype, root);
  }

  /** Starts {@code scatterv}, in place, on arrays or segments. */
  public Request iScatterv(
      @Nullable Object sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] displs,
      @Nullable Datatype sendtype,
      int root)
      throws MPIException {
    return iScatterv(sendbuf, sendcount, displs, sendtype, null, 0, sendtype, root);
  }

  /** For the ranks other than the root. */
  public void scatterv(
      @Nullable Object recvbuf, int recvcount, @Nullable Datatype recvtype, int root)
      throws MPIException {
    scatterv(null, null, null, recvtype, recvbuf, recvcount, recvtype, root);
  }

  /** Starts {@code scatterv}. */
  public Request iScatterv(
      @Nullable Buffer recvbuf, int recvcount, @Nullable Datatype recvtype, int root)
      throws MPIException {
    return iScatterv((Object) recvbuf, recvcount, recvtype, root);
  }

  /** Starts {@code scatterv}, on arrays or segments. */
  public Request iScatterv(
      @Nullable Object recvbuf, int recvcount, @Nullable Datatype recvtype, int root)
      throws MPIException {
    return iScatterv(null, null, null, recvtype, recvbuf, recvcount, recvtype, root);
  }
}
