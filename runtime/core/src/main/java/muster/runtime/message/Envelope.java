package muster.runtime.message;

/** Who sent a message, with what tag, and how long it is. */
public interface Envelope {
  /** The sender's rank in the job. */
  int source();

  int tag();

  long length();
}
