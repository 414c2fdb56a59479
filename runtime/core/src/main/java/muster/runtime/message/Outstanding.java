package muster.runtime.message;

/**
 * Something that a rank has started and not finished.
 *
 * @param peer a rank of the job, or {@link Messenger#ANY}
 */
public record Outstanding(Kind kind, int peer, int context, int tag, long bytes) {
  public enum Kind {
    RECEIVE,
    SEND,
    /** A message that has come, and that no receive has matched. */
    UNMATCHED,
    /** A wait for whichever of several requests completes first. */
    ANY_REQUEST,
    FINALIZE
  }

  public static Outstanding of(Kind kind) {
    return new Outstanding(kind, Messenger.ANY, 0, Messenger.ANY, 0);
  }

  Outstanding withAnyPeer() {
    return new Outstanding(kind, Messenger.ANY, context, tag, bytes);
  }

  /** Each communicator's second context carries its collectives, whose tags are not the user's. */
  public boolean isCollective() {
    return context % 2 == 1;
  }

  public boolean isInWorld() {
    return context / 2 == 0;
  }
}
