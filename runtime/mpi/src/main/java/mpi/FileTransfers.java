package mpi;

import java.nio.Buffer;
import muster.runtime.MpiError;
import muster.runtime.comm.Receipt;
import muster.runtime.file.ParallelFile;
import muster.runtime.file.ParallelFile.From;
import org.jspecify.annotations.Nullable;

/** The reads and writes of {@link File}. See {@link CommBase} for why none is final. */
abstract class FileTransfers {
  @Nullable ParallelFile core;
  Errhandler errhandler = MPI.ERRORS_RETURN;
  private @Nullable Begun begun;

  private record Begun(String call, Status status) {}

  final ParallelFile core() throws MPIException {
    MPI.rank();
    if (core == null) {
      throw errhandler.handle(new MpiError(MpiError.Kind.FILE, "the file has been closed"));
    }
    return core;
  }

  final <T> T call(CommBase.Call<T> call) throws MPIException {
    try {
      return call.get();
    } catch (RuntimeException e) {
      throw errhandler.handle(e);
    }
  }

  final void run(CommBase.Action action) throws MPIException {
    try {
      action.run();
    } catch (RuntimeException e) {
      throw errhandler.handle(e);
    }
  }

  /** At this rank's pointer, which moves on. */
  public Status read(Object buf, int count, Datatype type) throws MPIException {
    return new Status(readFrom(From.OWN_POINTER, 0, buf, count, type));
  }

  public Request iRead(Buffer buf, int count, Datatype type) throws MPIException {
    return request(readFrom(From.OWN_POINTER, 0, buf, count, type));
  }

  /** At an offset in the view, which counts etypes. */
  public Status readAt(long offset, Object buf, int count, Datatype type) throws MPIException {
    return new Status(readFrom(From.OFFSET, offset, buf, count, type));
  }

  public Request iReadAt(long offset, Buffer buf, int count, Datatype type) throws MPIException {
    return request(readFrom(From.OFFSET, offset, buf, count, type));
  }

  /** As {@link #read}, by all ranks together. */
  public Status readAll(Object buf, int count, Datatype type) throws MPIException {
    return new Status(readFrom(From.OWN_POINTER, 0, buf, count, type));
  }

  public Request iReadAll(Buffer buf, int count, Datatype type) throws MPIException {
    return request(readFrom(From.OWN_POINTER, 0, buf, count, type));
  }

  public void readAllBegin(Object buf, int count, Datatype type) throws MPIException {
    begin("readAll", () -> readAll(buf, count, type));
  }

  public Status readAllEnd(Object buf) throws MPIException {
    return end("readAll");
  }

  /** As {@link #readAt}, by all ranks together. */
  public Status readAtAll(long offset, Object buf, int count, Datatype type) throws MPIException {
    return new Status(readFrom(From.OFFSET, offset, buf, count, type));
  }

  public Request iReadAtAll(long offset, Buffer buf, int count, Datatype type) throws MPIException {
    return request(readFrom(From.OFFSET, offset, buf, count, type));
  }

  public void readAtAllBegin(long offset, Object buf, int count, Datatype type)
      throws MPIException {
    begin("readAtAll", () -> readAtAll(offset, buf, count, type));
  }

  public Status readAtAllEnd(Object buf) throws MPIException {
    return end("readAtAll");
  }

  /** At the pointer that all ranks share, which moves on. */
  public Status readShared(Object buf, int count, Datatype type) throws MPIException {
    return new Status(readFrom(From.SHARED_POINTER, 0, buf, count, type));
  }

  public Request iReadShared(Buffer buf, int count, Datatype type) throws MPIException {
    return request(readFrom(From.SHARED_POINTER, 0, buf, count, type));
  }

  /** At the shared pointer, by all ranks in their order. */
  public Status readOrdered(Object buf, int count, Datatype type) throws MPIException {
    return new Status(readFrom(From.RANK_ORDER, 0, buf, count, type));
  }

  public void readOrderedBegin(Object buf, int count, Datatype type) throws MPIException {
    begin("readOrdered", () -> readOrdered(buf, count, type));
  }

  public Status readOrderedEnd(Object buf) throws MPIException {
    return end("readOrdered");
  }

  /** At this rank's pointer, which moves on. */
  public Status write(Object buf, int count, Datatype type) throws MPIException {
    return new Status(writeFrom(From.OWN_POINTER, 0, false, buf, count, type));
  }

  public Request iWrite(Buffer buf, int count, Datatype type) throws MPIException {
    return request(writeFrom(From.OWN_POINTER, 0, false, buf, count, type));
  }

  /** At an offset in the view, which counts etypes. */
  public Status writeAt(long offset, Object buf, int count, Datatype type) throws MPIException {
    return new Status(writeFrom(From.OFFSET, offset, false, buf, count, type));
  }

  public Request iWriteAt(long offset, Buffer buf, int count, Datatype type) throws MPIException {
    return request(writeFrom(From.OFFSET, offset, false, buf, count, type));
  }

  /** As {@link #write}, by all ranks together. */
  public Status writeAll(Object buf, int count, Datatype type) throws MPIException {
    return new Status(writeFrom(From.OWN_POINTER, 0, true, buf, count, type));
  }

  public Request iWriteAll(Buffer buf, int count, Datatype type) throws MPIException {
    return request(writeFrom(From.OWN_POINTER, 0, false, buf, count, type));
  }

  public void writeAllBegin(Object buf, int count, Datatype type) throws MPIException {
    begin("writeAll", () -> writeAll(buf, count, type));
  }

  public Status writeAllEnd(Object buf) throws MPIException {
    return end("writeAll");
  }

  /** As {@link #writeAt}, by all ranks together. */
  public Status writeAtAll(long offset, Object buf, int count, Datatype type) throws MPIException {
    return new Status(writeFrom(From.OFFSET, offset, true, buf, count, type));
  }

  public Request iWriteAtAll(long offset, Buffer buf, int count, Datatype type)
      throws MPIException {
    return request(writeFrom(From.OFFSET, offset, false, buf, count, type));
  }

  public void writeAtAllBegin(long offset, Object buf, int count, Datatype type)
      throws MPIException {
    begin("writeAtAll", () -> writeAtAll(offset, buf, count, type));
  }

  public Status writeAtAllEnd(Object buf) throws MPIException {
    return end("writeAtAll");
  }

  /** At the pointer that all ranks share, which moves on. */
  public Status writeShared(Object buf, int count, Datatype type) throws MPIException {
    return new Status(writeFrom(From.SHARED_POINTER, 0, false, buf, count, type));
  }

  public Request iWriteShared(Buffer buf, int count, Datatype type) throws MPIException {
    return request(writeFrom(From.SHARED_POINTER, 0, false, buf, count, type));
  }

  /** At the shared pointer, by all ranks in their order. */
  public Status writeOrdered(Object buf, int count, Datatype type) throws MPIException {
    return new Status(writeFrom(From.RANK_ORDER, 0, true, buf, count, type));
  }

  public void writeOrderedBegin(Object buf, int count, Datatype type) throws MPIException {
    begin("writeOrdered", () -> writeOrdered(buf, count, type));
  }

  public Status writeOrderedEnd(Object buf) throws MPIException {
    return end("writeOrdered");
  }

  private Receipt readFrom(From from, long offset, Object buf, int count, Datatype type)
      throws MPIException {
    return call(() -> core().read(from, offset, buf, count, Datatype.mapOf(type)));
  }

  private Receipt writeFrom(
      From from, long offset, boolean together, Object buf, int count, Datatype type)
      throws MPIException {
    return call(() -> core().write(from, offset, together, buf, count, Datatype.mapOf(type)));
  }

  private Request request(Receipt receipt) throws MPIException {
    return new Request(errhandler::handle, core().asRequest(receipt));
  }

  private void begin(String name, CommBase.Call<Status> call) throws MPIException {
    if (begun != null) {
      throw errhandler.handle(
          new MpiError(MpiError.Kind.REQUEST, "call " + begun.call() + "End first"));
    }
    begun = new Begun(name, call.get());
  }

  private Status end(String name) throws MPIException {
    Begun ended = begun;
    if (ended == null || !ended.call().equals(name)) {
      throw errhandler.handle(
          new MpiError(MpiError.Kind.REQUEST, name + "Begin has not been called"));
    }
    begun = null;
    return ended.status();
  }
}
