package muster.engine.stage;

/** Hears how one host's staging goes. A host that has everything already causes no call. */
@FunctionalInterface
public interface StagingListener {
  /**
   * Reports progress, at most a hundred times or so for a host.
   *
   * @param what the name of what is being made ready or sent, such as "Java runtime"
   * @param totalBytes of all that the host lacks, or 0 while that is not yet known
   */
  void progress(String what, long sentBytes, long totalBytes);
}
