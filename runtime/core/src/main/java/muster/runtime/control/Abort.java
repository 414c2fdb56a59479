package muster.runtime.control;

/**
 * Why a rank ends the job.
 *
 * @param id the kind of fault, such as {@code abort} or {@code unreachable}
 * @param fix what to try, or empty
 */
public record Abort(String id, int status, String message, String fix) {
  /** The program called abort. */
  public static final String REQUESTED = "abort";

  /** A peer vanished. That peer's own failure, if one is reported, is the cause. */
  public static final String PEER_LOST = "peer-lost";

  /** The program's main method threw; the message is the trace. */
  public static final String EXCEPTION = "exception";

  public static Abort read(Frame frame) {
    FieldReader fields = frame.fields();
    return new Abort(fields.text(), fields.number(), fields.text(), fields.text());
  }

  public Frame toFrame(int rank) {
    byte[] body = new FieldWriter().text(id).number(status).text(message).text(fix).toBytes();
    return new Frame(Frame.Kind.ABORT, rank, body);
  }

  /** The status as a shell would see it, except that an abort never looks like success. */
  public int exitStatus() {
    return (status & 0xFF) == 0 ? 1 : status & 0xFF;
  }
}
