package muster.runtime.attribute;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import muster.runtime.MpiError;

/** The keys under which a program keeps attributes on one kind of object. */
public final class Keyvals {
  public static final Keyvals COMM = new Keyvals("communicators");
  public static final Keyvals TYPE = new Keyvals("datatypes");
  public static final Keyvals WIN = new Keyvals("windows");

  public static final int INVALID = -1;
  public static final int TAG_UB = 0;
  public static final int HOST = 1;
  public static final int IO = 2;
  public static final int WTIME_IS_GLOBAL = 3;
  public static final int APPNUM = 4;
  public static final int LASTUSEDCODE = 5;
  public static final int UNIVERSE_SIZE = 6;
  public static final int WIN_BASE = 7;
  public static final int WIN_SIZE = 8;
  public static final int WIN_DISP_UNIT = 9;

  /** One count for all kinds, so that a key used on the wrong kind is noticed. */
  private static final AtomicInteger LAST = new AtomicInteger(WIN_DISP_UNIT);

  private final String owners;
  private final Set<Integer> live = ConcurrentHashMap.newKeySet();

  private Keyvals(String owners) {
    this.owners = owners;
  }

  public int create() {
    int key = LAST.incrementAndGet();
    live.add(key);
    return key;
  }

  /** Attributes that have been set under the key stay until they are deleted. */
  public void free(int key) {
    check(key);
    live.remove(key);
  }

  static boolean isPredefined(int key) {
    return key >= TAG_UB && key <= WIN_DISP_UNIT;
  }

  void check(int key) {
    if (live.contains(key)) return;
    throw new MpiError(
        MpiError.Kind.KEYVAL,
        "the keyval "
            + key
            + (isPredefined(key)
                ? " is predefined, and can only be read"
                : " was not created for " + owners + ", or has been freed"));
  }
}
