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
}
