package muster.runtime.message;

/** What a blocked thread waits for. */
public interface Awaited {
  boolean isDone();

  Outstanding subject();
}
