package muster.runtime;

import org.jspecify.annotations.Nullable;

/** A call was used wrongly. Each API turns this into its own exception, or ends the job. */
public final class MpiError extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** MPI's error classes, with Open MPI's numbers. */
  public enum Kind {
    BUFFER(1),
    COUNT(2),
    TYPE(3),
    TAG(4),
    COMM(5),
    RANK(6),
    REQUEST(7),
    ROOT(8),
    GROUP(9),
    OP(10),
    TOPOLOGY(11),
    DIMS(12),
    ARG(13),
    UNKNOWN(14),
    TRUNCATE(15),
    OTHER(16),
    INTERN(17),
    IN_STATUS(18),
    PENDING(19),
    ACCESS(20),
    AMODE(21),
    ASSERT(22),
    BAD_FILE(23),
    BASE(24),
    CONVERSION(25),
    DISP(26),
    DUP_DATAREP(27),
    FILE_EXISTS(28),
    FILE_IN_USE(29),
    FILE(30),
    INFO_KEY(31),
    INFO_NOKEY(32),
    INFO_VALUE(33),
    INFO(34),
    IO(35),
    KEYVAL(36),
    LOCKTYPE(37),
    NAME(38),
    NO_MEM(39),
    NOT_SAME(40),
    NO_SPACE(41),
    NO_SUCH_FILE(42),
    PORT(43),
    QUOTA(44),
    READ_ONLY(45),
    RMA_CONFLICT(46),
    RMA_SYNC(47),
    SERVICE(48),
    SIZE(49),
    SPAWN(50),
    UNSUPPORTED_DATAREP(51),
    UNSUPPORTED_OPERATION(52),
    WIN(53),
    RMA_RANGE(68),
    RMA_ATTACH(69),
    RMA_FLAVOR(70),
    RMA_SHARED(71),
    PROC_ABORTED(74);

    /** Above every class. */
    public static final int LAST_CODE = 92;

    private final int code;

    Kind(int code) {
      this.code = code;
    }

    public int code() {
      return code;
    }

    /** UNKNOWN for a code that is no class. */
    public static Kind of(int code) {
      for (Kind kind : values()) {
        if (kind.code == code) return kind;
      }
      return UNKNOWN;
    }
  }

  private final Kind kind;

  public MpiError(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public static MpiError truncated(int sender, long length, long capacity) {
    return new MpiError(
        Kind.TRUNCATE,
        "rank "
            + sender
            + " sent "
            + length
            + " bytes, but the count here makes room for "
            + capacity);
  }

  /** Returns an argument, which must not be null. */
  public static <T> T given(@Nullable T argument, String name) {
    if (argument == null) throw new MpiError(Kind.ARG, name + " is null");
    return argument;
  }

  public static void checkLength(String array, int length, long needed) {
    if (length >= needed) return;
    throw new MpiError(Kind.ARG, array + " has " + length + " elements, but needs " + needed);
  }

  /** Returns a rank, which must be one of so many. */
  public static int checkRank(String role, int rank, int size) {
    if (rank >= 0 && rank < size) return rank;
    throw new MpiError(
        Kind.RANK, "the " + role + " is " + rank + ", but the ranks are 0 to " + (size - 1));
  }

  public Kind kind() {
    return kind;
  }
}
