package mpi;

import java.nio.Buffer;
import muster.runtime.MpiError;
import muster.runtime.comm.Pending;
import muster.runtime.comm.Probe;
import org.jspecify.annotations.Nullable;

/** A message that a probe has set aside, so that no other thread can receive it. */
public final class Message {
  private Comm comm = MPI.COMM_WORLD;
  private @Nullable Probe probe;

  /** It is null until a probe succeeds, and again once it has been received. */
  public Message() {}

  public boolean isNull() {
    return probe == null;
  }

  /** Whether it came of a probe for {@link MPI#PROC_NULL}. */
  public boolean isNoProc() {
    return probe != null && probe.isFromNobody();
  }

  /** Waits for a matching message, and holds it. */
  public Status mProbe(int source, int tag, Comm comm) throws MPIException {
    try {
      probe = use(comm).core().messages().probe(source, tag, true);
      return new Status(probe.receipt());
    } catch (RuntimeException e) {
      throw this.comm.failure(e);
    }
  }

  /** As {@link #mProbe}, but returns null if no such message has come. */
  public @Nullable Status imProbe(int source, int tag, Comm comm) throws MPIException {
    try {
      probe = use(comm).core().messages().probeNow(source, tag, true);
      return probe == null ? null : new Status(probe.receipt());
    } catch (RuntimeException e) {
      throw this.comm.failure(e);
    }
  }

  private Comm use(Comm given) {
    comm = MpiError.given(given, "communicator");
    return given;
  }

  /** Receives the message that it holds. */
  public Status mRecv(@Nullable Object buf, int count, Datatype type) throws MPIException {
    return imRecv(buf, count, type).waitStatus();
  }

  /** Starts an {@link #mRecv}. */
  public Request imRecv(@Nullable Object buf, int count, Datatype type) throws MPIException {
    MPI.rank();
    try {
      if (probe == null) {
        throw new MpiError(MpiError.Kind.REQUEST, "the message is null: probe for one first");
      }
      Pending pending = probe.receive(buf, 0, count, Datatype.mapOf(type));
      probe = null;
      return new Request(comm, pending);
    } catch (RuntimeException e) {
      throw comm.failure(e);
    }
  }

  public Request imRecv(@Nullable Buffer buf, int count, Datatype type) throws MPIException {
    return imRecv((Object) buf, count, type);
  }
}
