package mpi;

import muster.runtime.MpiError;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Parcels;
import muster.runtime.comm.Receipt;
import muster.runtime.message.SendMode;
import org.jspecify.annotations.Nullable;

/**
 * The point-to-point calls of {@link Comm}. None is final: only then does the compiler repeat them
 * in Comm, where reflection from other packages can call them.
 */
abstract class CommMessages {
  private @Nullable Communicator core;

  CommMessages(@Nullable Communicator core) {
    this.core = core;
  }

  final void bind(@Nullable Communicator communicator) {
    core = communicator;
  }

  final Communicator core() {
    MPI.rank();
    if (core != null) return core;
    throw MPI.failure(new MpiError(MpiError.Kind.COMM, "the communicator has been freed"));
  }

  /** Whether it has been freed. */
  public boolean Is_null() {
    return core == null;
  }

  /** Returns once the buffer may be reused, which may be before the message is received. */
  public void Send(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    send(buf, offset, count, datatype, dest, tag, SendMode.STANDARD);
  }

  /** Returns only once the matching receive has been posted. */
  public void Ssend(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    send(buf, offset, count, datatype, dest, tag, SendMode.SYNCHRONOUS);
  }

  /** Copies the message and returns at once. It needs the room of {@code MPI.Buffer_attach}. */
  public void Bsend(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    send(buf, offset, count, datatype, dest, tag, SendMode.BUFFERED);
  }

  /** A send whose receive the program knows to be posted. */
  public void Rsend(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    send(buf, offset, count, datatype, dest, tag, SendMode.STANDARD);
  }

  private void send(
      Object buf, int offset, int count, Datatype type, int dest, int tag, SendMode mode) {
    try {
      if (Datatype.given(type).ofObjects) {
        start(buf, offset, count, type, dest, tag, mode).Wait();
      } else {
        core()
            .messages()
            .send(
                Datatype.memory(buf, offset, count),
                type.bytesAt(offset),
                count,
                type.map,
                dest,
                tag,
                mode);
      }
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  /** Receives up to count items, and leaves the rest of the buffer as it was. */
  public Status Recv(Object buf, int offset, int count, Datatype datatype, int source, int tag)
      throws MPIException {
    try {
      if (Datatype.given(datatype).ofObjects) {
        return Irecv(buf, offset, count, datatype, source, tag).Wait();
      }
      Object memory = Datatype.memory(buf, offset, count);
      return new Status(
          core()
              .messages()
              .receive(memory, datatype.bytesAt(offset), count, datatype.map, source, tag),
          datatype);
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public Request Isend(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    return start(buf, offset, count, datatype, dest, tag, SendMode.STANDARD);
  }

  public Request Issend(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    return start(buf, offset, count, datatype, dest, tag, SendMode.SYNCHRONOUS);
  }

  public Request Ibsend(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    return start(buf, offset, count, datatype, dest, tag, SendMode.BUFFERED);
  }

  public Request Irsend(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    return start(buf, offset, count, datatype, dest, tag, SendMode.STANDARD);
  }

  private Request start(
      Object buf, int offset, int count, Datatype type, int dest, int tag, SendMode mode) {
    try {
      if (Datatype.given(type).ofObjects) {
        Slots slots = new Slots(buf, offset, dest == MPI.PROC_NULL ? 0 : count, type);
        return new Request(
            core().parcels().send(slots.write(), slots.size(), dest, tag, mode), null, null);
      }
      Object memory = Datatype.memory(buf, offset, count);
      return new Request(
          core()
              .messages()
              .sendLater(memory, type.bytesAt(offset), count, type.map, dest, tag, mode),
          null,
          null);
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  /** Objects are put in the buffer by the wait or the test that completes the request. */
  public Request Irecv(Object buf, int offset, int count, Datatype datatype, int source, int tag)
      throws MPIException {
    try {
      if (Datatype.given(datatype).ofObjects) {
        Slots slots = new Slots(buf, offset, source == MPI.PROC_NULL ? 0 : count, datatype);
        Parcels.Incoming parcel = core().parcels().receive(slots.size(), source, tag);
        return new Request(parcel, datatype, () -> slots.read(parcel.content()));
      }
      Object memory = Datatype.memory(buf, offset, count);
      return new Request(
          core()
              .messages()
              .receiveLater(memory, datatype.bytesAt(offset), count, datatype.map, source, tag),
          datatype,
          null);
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  public Prequest Send_init(Object buf, int offset, int count, Datatype datatype, int dest, int tag)
      throws MPIException {
    return new Prequest(() -> Isend(buf, offset, count, datatype, dest, tag));
  }

  public Prequest Ssend_init(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) throws MPIException {
    return new Prequest(() -> Issend(buf, offset, count, datatype, dest, tag));
  }

  public Prequest Bsend_init(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) throws MPIException {
    return new Prequest(() -> Ibsend(buf, offset, count, datatype, dest, tag));
  }

  public Prequest Rsend_init(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) throws MPIException {
    return new Prequest(() -> Irsend(buf, offset, count, datatype, dest, tag));
  }

  public Prequest Recv_init(
      Object buf, int offset, int count, Datatype datatype, int source, int tag)
      throws MPIException {
    return new Prequest(() -> Irecv(buf, offset, count, datatype, source, tag));
  }

  /** Sends and receives at once, so that ranks in a circle cannot block each other. */
  public Status Sendrecv(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      int dest,
      int sendtag,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype,
      int source,
      int recvtag)
      throws MPIException {
    try {
      boolean sendsObjects = Datatype.given(sendtype).ofObjects;
      if (Datatype.given(recvtype).ofObjects || sendsObjects) {
        Request sending = Isend(sendbuf, sendoffset, sendcount, sendtype, dest, sendtag);
        Status status = Recv(recvbuf, recvoffset, recvcount, recvtype, source, recvtag);
        sending.Wait();
        return status;
      }
      Receipt receipt =
          core()
              .messages()
              .sendAndReceive(
                  Datatype.memory(sendbuf, sendoffset, sendcount),
                  sendtype.bytesAt(sendoffset),
                  sendcount,
                  sendtype.map,
                  dest,
                  sendtag,
                  Datatype.memory(recvbuf, recvoffset, recvcount),
                  recvtype.bytesAt(recvoffset),
                  recvcount,
                  recvtype.map,
                  source,
                  recvtag);
      return new Status(receipt, recvtype);
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  /** Sends the items, and receives others in their place. */
  public Status Sendrecv_replace(
      Object buf,
      int offset,
      int count,
      Datatype datatype,
      int dest,
      int sendtag,
      int source,
      int recvtag)
      throws MPIException {
    return Sendrecv(
        buf, offset, count, datatype, dest, sendtag, buf, offset, count, datatype, source, recvtag);
  }

  /** Waits for a matching message, and describes it without receiving it. */
  public Status Probe(int source, int tag) throws MPIException {
    return new Status(MPI.call(() -> core().messages().probe(source, tag)), null);
  }

  /** As {@link #Probe}, but returns null if no such message has come. */
  public @Nullable Status Iprobe(int source, int tag) throws MPIException {
    Receipt found = MPI.<@Nullable Receipt>call(() -> core().messages().probeNow(source, tag));
    return found == null ? null : new Status(found, null);
  }
}
