package mpi;

import muster.runtime.MpiError;
import muster.runtime.attribute.Hints;
import muster.runtime.file.Mode;
import muster.runtime.file.OpenFile;
import muster.runtime.file.ParallelFile;
import muster.runtime.file.ParallelFile.Whence;

/**
 * A file that all ranks of a communicator read and write, on a file system that their hosts share.
 * A failed call throws, unless the error handler is changed. A non-blocking or split call does its
 * work before it returns.
 */
public final class File extends FileTransfers {
  private final Hints hints = new Hints();
  private FileView view = new FileView(0, MPI.BYTE, MPI.BYTE, "native");

  /** All ranks must call this. The mode is a sum of constants such as {@link MPI#MODE_RDWR}. */
  public File(Comm comm, String filename, int amode) throws MPIException {
    core = call(() -> new ParallelFile(Comm.given(comm).core(), filename, new Mode(amode)));
  }

  public File(Comm comm, String filename, int amode, Info info) throws MPIException {
    this(comm, filename, amode);
    setInfo(info);
  }

  public static void delete(String filename) throws MPIException {
    try {
      OpenFile.delete(filename);
    } catch (RuntimeException e) {
      throw MPI.ERRORS_RETURN.handle(e);
    }
  }

  public static void delete(String filename, Info info) throws MPIException {
    delete(filename);
  }

  /** All ranks must call this. */
  public void close() throws MPIException {
    ParallelFile closing = core();
    core = null;
    run(closing::close);
  }

  /**
   * The rank sees the items of the filetype, repeated from a byte displacement on. All ranks must
   * call this. The representation is native, internal or external32.
   */
  public void setView(long disp, Datatype etype, Datatype filetype, String datarep)
      throws MPIException {
    long start =
        call(() ->
            core().setView(disp, Datatype.layoutOf(etype), Datatype.layoutOf(filetype), datarep));
    view = new FileView(start, etype, filetype, datarep);
  }

  public void setView(long disp, Datatype etype, Datatype filetype, String datarep, Info info)
      throws MPIException {
    setView(disp, etype, filetype, datarep);
    setInfo(info);
  }

  /** In bytes. */
  public long getSize() throws MPIException {
    return call(() -> core().file().size());
  }

  /** Cuts or extends the file. All ranks must call this. */
  public void setSize(long size) throws MPIException {
    run(() -> core().file().resize(size));
  }

  /** Makes sure of room for the first bytes. All ranks must call this. */
  public void preallocate(long size) throws MPIException {
    run(() -> core().file().reserve(size));
  }

  /** Waits until every rank's writes are on the disk. All ranks must call this. */
  public void sync() throws MPIException {
    run(() -> core().file().sync());
  }

  public int getAMode() throws MPIException {
    return core().file().modeBits();
  }

  public Group getGroup() throws MPIException {
    return new Group(core().group());
  }

  /** A copy of the hints that have been set. */
  public Info getInfo() throws MPIException {
    core();
    return new Info(hints.copy());
  }

  public void setInfo(Info info) throws MPIException {
    core();
    hints.setAll(Info.of(info));
  }

  public boolean getAtomicity() throws MPIException {
    return core().isAtomic();
  }

  /** In atomic mode no read or write sees a part of another. All ranks must call this. */
  public void setAtomicity(boolean atomicity) throws MPIException {
    run(() -> core().setAtomic(atomicity));
  }

  /** This rank's pointer, in etypes. */
  public long getPosition() throws MPIException {
    return core().position();
  }

  public long getPositionShared() throws MPIException {
    return call(() -> core().sharedPosition());
  }

  /** Where in the file an offset of the view lies. */
  public long getByteOffset(long offset) throws MPIException {
    return call(() -> core().byteOffset(offset));
  }

  public void seek(long offset, int whence) throws MPIException {
    run(() -> core().seek(offset, whenceOf(whence)));
  }

  /** All ranks must call this. */
  public void seekShared(long offset, int whence) throws MPIException {
    run(() -> core().seekShared(offset, whenceOf(whence)));
  }

  /** As {@link Datatype#getExtent}: every representation has the sizes of Java. */
  public int getTypeExtent(Datatype type) throws MPIException {
    run(() -> Datatype.layoutOf(type));
    return type.getExtent();
  }

  public Errhandler getErrhandler() throws MPIException {
    return errhandler;
  }

  public void setErrhandler(Errhandler errhandler) throws MPIException {
    this.errhandler = call(() -> MpiError.given(errhandler, "errhandler"));
  }

  public void callErrhandler(int errorCode) throws MPIException {
    errhandler.call(errorCode);
  }

  public FileView getView() {
    return view;
  }

  private static Whence whenceOf(int whence) {
    return switch (whence) {
      case MPI.SEEK_SET -> Whence.START;
      case MPI.SEEK_CUR -> Whence.POINTER;
      case MPI.SEEK_END -> Whence.END;
      default ->
          throw new MpiError(
              MpiError.Kind.ARG, "whence must be MPI.SEEK_SET, MPI.SEEK_CUR or MPI.SEEK_END");
    };
  }
}
