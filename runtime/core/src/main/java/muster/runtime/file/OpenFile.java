package muster.runtime.file;

import java.util.Objects;
import java.util.function.LongSupplier;
import muster.libc.Errno;
import muster.libc.NativeException;
import muster.libc.PosixFile;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.Communicator;
import org.jspecify.annotations.Nullable;

/**
 * A file that all ranks of a communicator have open. Apart from its size and its mode, they call
 * everything together.
 */
public final class OpenFile {
  final Communicator comm;
  final Mode mode;
  private final String path;
  private @Nullable PosixFile descriptor;

  /** A collective write may need to read the gaps of a file that is opened only for writing. */
  private boolean readable = true;

  OpenFile(Communicator parent, String name, Mode mode) {
    parent.checkIntra();
    this.mode = mode;
    path = checked(name);
    mode.check();
    comm = parent.construction().duplicate();
    try {
      Failures.together(comm, this::createOnFirstRank);
      Failures.together(comm, this::open);
    } catch (MpiError e) {
      if (descriptor != null) descriptor.close();
      comm.free();
      throw e;
    }
  }

  public static void delete(String name) {
    try {
      PosixFile.delete(checked(name));
    } catch (NativeException e) {
      throw Failures.of(e);
    }
  }

  private static String checked(@Nullable String name) {
    if (name == null || name.isEmpty() || name.indexOf(0) >= 0) {
      throw new MpiError(Kind.BAD_FILE, "the filename is null or empty, or has a zero in it");
    }
    return name;
  }

  private void createOnFirstRank() {
    if (comm.rank() != 0 || !mode.has(Mode.CREATE)) return;
    try {
      new PosixFile(path, PosixFile.WRITE_ONLY | PosixFile.CREATE_NEW).close();
    } catch (NativeException e) {
      if (e.errno() != Errno.EEXIST || mode.has(Mode.EXCLUSIVE)) throw e;
    }
  }

  private void open() {
    try {
      descriptor =
          new PosixFile(path, mode.has(Mode.WRITE_ONLY) ? PosixFile.READ_WRITE : mode.flags());
    } catch (NativeException e) {
      if (e.errno() != Errno.EACCES) throw e;
      readable = false;
      descriptor = new PosixFile(path, mode.flags());
    }
  }

  PosixFile descriptor() {
    return Objects.requireNonNull(descriptor);
  }

  boolean isReadable() {
    return readable;
  }

  /** One thread at a time uses the descriptor. */
  synchronized long use(LongSupplier work) {
    try {
      return work.getAsLong();
    } catch (NativeException e) {
      throw Failures.of(e);
    }
  }

  public int modeBits() {
    return mode.bits();
  }

  public long size() {
    return use(() -> descriptor().size());
  }

  public void resize(long bytes) {
    change(bytes, () -> descriptor().resize(bytes));
  }

  public void reserve(long bytes) {
    change(
        bytes,
        () -> {
          if (bytes > 0) descriptor().reserve(bytes);
        });
  }

  private void change(long bytes, Runnable change) {
    checkWritable();
    // Earlier writes of all ranks come first.
    Failures.together(
        comm,
        () -> {
          if (bytes < 0) throw new MpiError(Kind.ARG, "the size " + bytes + " is negative");
        });
    Failures.together(
        comm,
        () -> {
          if (comm.rank() == 0) change.run();
        });
  }

  void checkWritable() {
    if (mode.has(Mode.READ_ONLY)) {
      throw new MpiError(Kind.READ_ONLY, "the file was opened with MODE_RDONLY");
    }
  }

  void checkReadable() {
    if (mode.has(Mode.WRITE_ONLY)) {
      throw new MpiError(Kind.ACCESS, "the file was opened with MODE_WRONLY");
    }
  }

  public void sync() {
    Failures.together(
        comm,
        () -> {
          if (!mode.has(Mode.READ_ONLY)) descriptor().sync();
        });
  }

  void close() {
    try {
      Failures.together(comm, descriptor()::close);
      if (mode.has(Mode.DELETE_ON_CLOSE)) {
        Failures.together(
            comm,
            () -> {
              if (comm.rank() == 0) PosixFile.delete(path);
            });
      }
    } finally {
      comm.free();
    }
  }
}
