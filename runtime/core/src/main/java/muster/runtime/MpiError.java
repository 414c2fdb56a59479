package muster.runtime;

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
    OP(10),
    ARG(13),
    TRUNCATE(15),
    OTHER(16);

    private final int code;

    Kind(int code) {
      this.code = code;
    }

    public int code() {
      return code;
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

  public Kind kind() {
    return kind;
  }
}
