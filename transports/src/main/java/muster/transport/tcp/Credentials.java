package muster.transport.tcp;

/** How the two ends of a connection name each other, and what they prove. */
public interface Credentials {
  long ownId();

  long idOf(int peer);

  /** Negative for a stranger. */
  int peerWith(long id);

  String secretWith(int peer);
}
