package muster.engine.catalog;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a job is checked for: Muster's own runtime, or a release series of Open MPI.
 *
 * @param version 401 for Open MPI 4.1, and 0 for the embedded runtime
 */
public record Target(int version) {
  public static final Target EMBEDDED = new Target(0);
  public static final List<Target> OFFERED =
      Stream.concat(
              Stream.of(EMBEDDED),
              Stream.of("5.0 4.1 4.0 3.1 3.0 2.1 2.0 1.10 1.8 1.6 1.5 1.4".split(" "))
                  .map(Target::openMpi))
          .toList();

  private static final String PREFIX = "openmpi-";

  /** For a word that {@code Job.isTarget} accepts. */
  public static Target of(String word) {
    return word.startsWith(PREFIX) ? openMpi(word.substring(PREFIX.length())) : EMBEDDED;
  }

  static Target openMpi(String series) {
    int dot = series.indexOf('.');
    int major = Integer.parseInt(series.substring(0, dot));
    return new Target(Math.max(1, major * 100 + Integer.parseInt(series.substring(dot + 1))));
  }

  public boolean isOpenMpi() {
    return version > 0;
  }

  /** Whether it is Open MPI of this series or a later one. */
  public boolean isSince(int major, int minor) {
    return version >= major * 100 + minor;
  }

  /** Whether it is Open MPI of an earlier series than this. */
  public boolean isBefore(int major, int minor) {
    return isOpenMpi() && !isSince(major, minor);
  }

  /** What {@code btl} calls shared memory. */
  public String sharedMemory() {
    return isSince(1, 8) && isBefore(5, 0) ? "vader" : "sm";
  }

  /** As {@code --target} takes it. */
  public String word() {
    return isOpenMpi() ? PREFIX + series() : "embedded";
  }

  public String label() {
    return isOpenMpi() ? "Open MPI " + series() : "Muster's runtime";
  }

  String series() {
    return version / 100 + "." + version % 100;
  }
}
