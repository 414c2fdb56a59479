package muster.engine.run;

/**
 * A host of a run.
 *
 * @param sending while staging, the name of what is being sent; otherwise empty
 * @param totalBytes of all that the host lacks, or 0 while that is not known
 */
public record HostStatus(
    String name, HostState state, String sending, long sentBytes, long totalBytes) {
  public static HostStatus of(String name, HostState state) {
    return new HostStatus(name, state, "", 0, 0);
  }
}
