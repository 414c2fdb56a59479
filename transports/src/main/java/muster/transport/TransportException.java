package muster.transport;

/** Messages cannot be carried, so the job cannot go on. */
public final class TransportException extends RuntimeException {
  /** The id of a failure that most likely only follows from the peer's own. */
  public static final String PEER_LOST = "peer-lost";

  /** The rank's own interface has gone down. */
  public static final String LINK_DOWN = "link-down";

  /** The peer's host no longer answers, which its own side may be able to explain. */
  public static final String LINK_SILENT = "link-silent";

  /** No connection could be made, which is also how a peer that has already died looks. */
  public static final String UNREACHABLE = "unreachable";

  private static final long serialVersionUID = 1;

  private final String id;
  private final String fix;

  public TransportException(String id, String message, String fix) {
    super(message);
    this.id = id;
    this.fix = fix;
  }

  public static TransportException peerLost(int peer, String host, String how) {
    return peerLost("rank " + peer, host, how);
  }

  public static TransportException peerLost(String peer, String host, String how) {
    return new TransportException(PEER_LOST, "lost " + peer + " on " + host + ": " + how, "");
  }

  public String id() {
    return id;
  }

  public String fix() {
    return fix;
  }
}
