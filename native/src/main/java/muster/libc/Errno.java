package muster.libc;

import java.util.Locale;

/** Linux's error numbers, negated as the bindings return them. */
public final class Errno {
  public static final int ENOENT = -2;
  static final int EINTR = -4;
  public static final int EAGAIN = -11;
  public static final int EPERM = -1;
  public static final int ENOMEM = -12;
  public static final int EACCES = -13;
  public static final int EBUSY = -16;
  public static final int EEXIST = -17;
  public static final int ENOTDIR = -20;
  public static final int EISDIR = -21;
  static final int EINVAL = -22;
  public static final int EMFILE = -24;
  public static final int ETXTBSY = -26;
  public static final int ENOSPC = -28;
  public static final int EROFS = -30;
  public static final int ENAMETOOLONG = -36;
  public static final int ELOOP = -40;
  public static final int EADDRINUSE = -98;
  static final int EINPROGRESS = -115;
  public static final int EDQUOT = -122;

  private Errno() {}

  /** Whether the call only needs to be tried again. */
  static boolean isTransient(long result) {
    return result == EAGAIN || result == EINTR;
  }

  public static String describe(long result) {
    long text = new Downcalls().callWide(Downcalls.function("strerror"), -result, 0, 0, 0, 0, 0);
    return RawMemory.text(text).toLowerCase(Locale.ROOT);
  }

  /** Passes a result through, or throws the failure that it stands for. */
  public static long check(long result, String action) {
    if (result < 0) throw new NativeException(action, (int) result);
    return result;
  }
}
