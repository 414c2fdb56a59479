package mpi;

import java.nio.Buffer;
import muster.runtime.comm.Receipt;
import org.jspecify.annotations.Nullable;

/** The point-to-point calls of {@link Comm}. */
abstract class CommMessages extends CommBase {
  /** Returns once the buffer may be reused, which may be before the message is received. */
  public void send(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    try {
      core().messages().send(buf, count, Datatype.of(type), dest, tag, false);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Returns only once the matching receive has been posted. */
  public void sSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    try {
      core().messages().send(buf, count, Datatype.of(type), dest, tag, true);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** A send whose receive the program knows to be posted. */
  public void rSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    send(buf, count, type, dest, tag);
  }

  /** Receives up to count items, and leaves the rest of the buffer as it was. */
  public Status recv(@Nullable Object buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    try {
      return new Status(core().messages().receive(buf, count, Datatype.of(type), source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public Request iSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    try {
      return new Request(
          (Comm) this,
          core().messages().sendLater(buf, count, Datatype.of(type), dest, tag, false));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public Request isSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    try {
      return new Request(
          (Comm) this, core().messages().sendLater(buf, count, Datatype.of(type), dest, tag, true));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public Request irSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return iSend(buf, count, type, dest, tag);
  }

  public Request iRecv(@Nullable Buffer buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    try {
      return new Request(
          (Comm) this, core().messages().receiveLater(buf, count, Datatype.of(type), source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Sends and receives at once, so that ranks in a circle cannot block each other. */
  public Status sendRecv(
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

  public Status sendRecvReplace(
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
  public Status probe(int source, int tag) throws MPIException {
    try {
      return new Status(core().messages().probe(source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #probe}, but returns null if no such message has come. */
  public @Nullable Status iProbe(int source, int tag) throws MPIException {
    try {
      Receipt found = core().messages().probeNow(source, tag);
      return found == null ? null : new Status(found);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }
}
