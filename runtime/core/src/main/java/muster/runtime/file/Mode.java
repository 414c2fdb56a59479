package muster.runtime.file;

import muster.libc.PosixFile;
import muster.runtime.MpiError;

/** How a file is opened, in Open MPI's bits. */
public record Mode(int bits) {
  public static final int CREATE = 1;
  public static final int READ_ONLY = 2;
  public static final int WRITE_ONLY = 4;
  public static final int READ_WRITE = 8;
  public static final int DELETE_ON_CLOSE = 16;
  public static final int UNIQUE_OPEN = 32;
  public static final int EXCLUSIVE = 64;
  public static final int APPEND = 128;
  public static final int SEQUENTIAL = 256;

  boolean has(int bit) {
    return (bits & bit) != 0;
  }

  void check() {
    if (Integer.bitCount(bits & (READ_ONLY | WRITE_ONLY | READ_WRITE)) != 1) {
      throw wrong("amode needs just one of MODE_RDONLY, MODE_WRONLY and MODE_RDWR");
    }
    if (has(READ_ONLY) && has(CREATE | EXCLUSIVE)) {
      throw wrong("MODE_RDONLY cannot go with MODE_CREATE or MODE_EXCL");
    }
    if (has(READ_WRITE) && has(SEQUENTIAL)) throw wrong("MODE_RDWR cannot go with MODE_SEQUENTIAL");
  }

  int flags() {
    return has(READ_ONLY)
        ? PosixFile.READ_ONLY
        : has(WRITE_ONLY) ? PosixFile.WRITE_ONLY : PosixFile.READ_WRITE;
  }

  private static MpiError wrong(String message) {
    return new MpiError(MpiError.Kind.AMODE, message);
  }
}
