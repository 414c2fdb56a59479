package muster.libc;

/** A system call failed. */
public final class NativeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int errno;

  public NativeException(String action, int errno) {
    super("cannot " + action + ": " + Errno.describe(errno));
    this.errno = errno;
  }

  /** One of the values of {@link Errno}. */
  public int errno() {
    return errno;
  }
}
