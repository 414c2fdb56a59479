package muster.engine.plan;

import java.util.List;
import java.util.Set;
import muster.engine.cluster.Cable;

/**
 * The paths between a job's drawn hosts. Like hosts share one entry, so this stays small.
 *
 * @param cables those that the job's messages will cross
 */
public record Routes(List<Link> links, List<Gap> gaps, Set<Cable> cables) {
  public static final Routes NONE = new Routes(List.of(), List.of(), Set.of());

  /**
   * Each host of {@code from} reaches each other of {@code to} this way. An interface is empty
   * where the drawing does not tell.
   */
  public record Link(
      List<String> from,
      List<String> to,
      String transport,
      String fromInterface,
      String toInterface) {}

  /**
   * No host of {@code from} reaches another of {@code to}. With {@code to} empty, it is the ranks
   * within each host that have no path.
   */
  public record Gap(List<String> from, List<String> to, List<String> reasons) {}

  public Routes {
    links = List.copyOf(links);
    gaps = List.copyOf(gaps);
    cables = Set.copyOf(cables);
  }
}
