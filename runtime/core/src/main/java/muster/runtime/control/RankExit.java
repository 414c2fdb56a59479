package muster.runtime.control;

/**
 * How a rank's process ended, as far as its agent can tell.
 *
 * @param status as a shell would give it
 * @param detail where {@code System.exit} was called, or what crashed; may be empty
 * @param report a crashed JVM's hs_err file; otherwise empty
 */
public record RankExit(int status, Cause cause, String detail, String report) {
  /** A status above this may stand for a signal. */
  public static final int SIGNALLED = 128;

  /** What the status alone does not say. */
  public enum Cause {
    /** Nothing more is known. */
    UNKNOWN,
    /** The program chose its status. */
    EXIT,
    SIGNAL,
    OOM_KILLER,
    JVM_CRASH
  }

  public static RankExit of(int status, Cause cause) {
    return new RankExit(status, cause, "", "");
  }

  public static RankExit read(Frame frame) {
    FieldReader fields = frame.fields();
    return new RankExit(
        fields.number(), Cause.valueOf(fields.text()), fields.text(), fields.text());
  }

  public Frame toFrame(int rank) {
    FieldWriter fields = new FieldWriter().number(status).text(cause.name());
    return new Frame(Frame.Kind.EXITED, rank, fields.text(detail).text(report).toBytes());
  }
}
