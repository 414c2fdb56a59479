package mpi;

import java.nio.Buffer;
import muster.runtime.comm.Receipt;
import muster.runtime.data.Packing;
import muster.runtime.message.SendMode;
import org.jspecify.annotations.Nullable;

/**
 * The point-to-point calls of {@link Comm}. Each call that Open MPI declares with a Buffer is also
 * here with an Object, for arrays and memory segments.
 */
abstract class CommMessages extends CommBase {
  /** Returns once the buffer may be reused, which may be before the message is received. */
  public void send(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    send(buf, count, type, dest, tag, SendMode.STANDARD);
  }

  /** Returns only once the matching receive has been posted. */
  public void sSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    send(buf, count, type, dest, tag, SendMode.SYNCHRONOUS);
  }

  /** Copies the message and returns at once. It needs room: see {@link MPI#attachBuffer}. */
  public void bSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    send(buf, count, type, dest, tag, SendMode.BUFFERED);
  }

  /** A send whose receive the program knows to be posted. */
  public void rSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    send(buf, count, type, dest, tag, SendMode.STANDARD);
  }

  private void send(
      @Nullable Object buf, int count, Datatype type, int dest, int tag, SendMode mode)
      throws MPIException {
    try {
      core().messages().send(buf, 0, count, Datatype.mapOf(type), dest, tag, mode);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Receives up to count items, and leaves the rest of the buffer as it was. */
  public Status recv(@Nullable Object buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    try {
      return new Status(
          core().messages().receive(buf, 0, count, Datatype.mapOf(type), source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts a {@link #send}. */
  public Request iSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return start(buf, count, type, dest, tag, SendMode.STANDARD);
  }

  public Request iSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return iSend((Object) buf, count, type, dest, tag);
  }

  /** Starts a {@link #sSend}. */
  public Request isSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return start(buf, count, type, dest, tag, SendMode.SYNCHRONOUS);
  }

  public Request isSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return isSend((Object) buf, count, type, dest, tag);
  }

  /** Starts a {@link #bSend}. */
  public Request ibSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return start(buf, count, type, dest, tag, SendMode.BUFFERED);
  }

  public Request ibSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return ibSend((Object) buf, count, type, dest, tag);
  }

  /** Starts a {@link #rSend}. */
  public Request irSend(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return start(buf, count, type, dest, tag, SendMode.STANDARD);
  }

  public Request irSend(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return irSend((Object) buf, count, type, dest, tag);
  }

  private Request start(
      @Nullable Object buf, int count, Datatype type, int dest, int tag, SendMode mode)
      throws MPIException {
    try {
      return new Request(
          (Comm) this,
          core().messages().sendLater(buf, 0, count, Datatype.mapOf(type), dest, tag, mode));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts a {@link #recv}. */
  public Request iRecv(@Nullable Object buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    try {
      return new Request(
          (Comm) this,
          core().messages().receiveLater(buf, 0, count, Datatype.mapOf(type), source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public Request iRecv(@Nullable Buffer buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    return iRecv((Object) buf, count, type, source, tag);
  }

  /** A {@link #send} that can be started any number of times. */
  public Prequest sendInit(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return prepare(buf, count, type, dest, tag, SendMode.STANDARD);
  }

  public Prequest sendInit(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return sendInit((Object) buf, count, type, dest, tag);
  }

  /** A {@link #sSend} that can be started any number of times. */
  public Prequest sSendInit(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return prepare(buf, count, type, dest, tag, SendMode.SYNCHRONOUS);
  }

  public Prequest sSendInit(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return sSendInit((Object) buf, count, type, dest, tag);
  }

  /** A {@link #bSend} that can be started any number of times. */
  public Prequest bSendInit(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return prepare(buf, count, type, dest, tag, SendMode.BUFFERED);
  }

  public Prequest bSendInit(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return bSendInit((Object) buf, count, type, dest, tag);
  }

  /** A {@link #rSend} that can be started any number of times. */
  public Prequest rSendInit(@Nullable Object buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return prepare(buf, count, type, dest, tag, SendMode.STANDARD);
  }

  public Prequest rSendInit(@Nullable Buffer buf, int count, Datatype type, int dest, int tag)
      throws MPIException {
    return rSendInit((Object) buf, count, type, dest, tag);
  }

  private Prequest prepare(
      @Nullable Object buf, int count, Datatype type, int dest, int tag, SendMode mode)
      throws MPIException {
    try {
      return new Prequest(
          (Comm) this,
          core().messages().sendOften(buf, 0, count, Datatype.mapOf(type), dest, tag, mode));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** A {@link #recv} that can be started any number of times. */
  public Prequest recvInit(@Nullable Object buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    try {
      return new Prequest(
          (Comm) this,
          core().messages().receiveOften(buf, 0, count, Datatype.mapOf(type), source, tag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public Prequest recvInit(@Nullable Buffer buf, int count, Datatype type, int source, int tag)
      throws MPIException {
    return recvInit((Object) buf, count, type, source, tag);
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
                  0,
                  sendcount,
                  Datatype.mapOf(sendtype),
                  dest,
                  sendtag,
                  recvbuf,
                  0,
                  recvcount,
                  Datatype.mapOf(recvtype),
                  source,
                  recvtag));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Sends the items, and receives others in their place. */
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

  /** Appends items to a message of {@link MPI#PACKED}, and returns the position after them. */
  public int pack(@Nullable Object inbuf, int incount, Datatype type, byte[] outbuf, int position)
      throws MPIException {
    try {
      return core().messages().pack(inbuf, 0, incount, Datatype.mapOf(type), outbuf, position);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** The reverse of {@link #pack}. */
  public int unpack(
      byte[] inbuf, int position, @Nullable Object outbuf, int outcount, Datatype type)
      throws MPIException {
    try {
      return core().messages().unpack(inbuf, position, outbuf, 0, outcount, Datatype.mapOf(type));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** The exact number of bytes that {@link #pack} writes for these items. */
  public int packSize(int incount, Datatype type) throws MPIException {
    try {
      return Packing.size(incount, Datatype.layoutOf(type));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }
}
