package muster.engine.plan;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.engine.cluster.Cable;

/** The paths between a job's hosts. Like hosts share one entry, so this stays small. */
public final class Routes {
  public static final Routes NONE = new Routes(List.of(), List.of(), List.of(), Set.of());

  /**
   * Each host of {@code from} reaches each other of {@code to} this way. With {@code to} empty, it
   * is the ranks within each host. An interface is empty where the drawing does not tell.
   *
   * @param reasons why each faster transport was ruled out, then why this path was taken
   */
  public record Link(
      List<String> from,
      List<String> to,
      String transport,
      String fromInterface,
      String toInterface,
      List<String> reasons) {
    public String reason() {
      return String.join("; ", reasons);
    }

    Link reversed() {
      return new Link(to, from, transport, toInterface, fromInterface, reasons);
    }
  }

  /**
   * No host of {@code from} reaches another of {@code to}. With {@code to} empty, it is the ranks
   * within each host that have no path.
   */
  public record Gap(List<String> from, List<String> to, List<String> reasons) {}

  private record Cell(int row, int column) {}

  private static final int WITHIN = -1;

  private final List<List<String>> groups;
  private final List<Link> links;
  private final List<Link> within;
  private final List<Gap> gaps;
  private final Set<Cable> cables;
  private final Map<String, Integer> groupOf = new HashMap<>();
  private final Map<Cell, Link> linkAt = new HashMap<>();
  private final Map<Cell, Gap> gapAt = new HashMap<>();

  Routes(List<List<String>> groups, List<Link> all, List<Gap> gaps, Set<Cable> cables) {
    this.groups = List.copyOf(groups);
    this.gaps = List.copyOf(gaps);
    this.cables = Collections.unmodifiableSet(cables);
    links = all.stream().filter(link -> !link.to.isEmpty()).toList();
    within = all.stream().filter(link -> link.to.isEmpty()).toList();
    for (int at = 0; at < groups.size(); at++) {
      for (String host : groups.get(at)) groupOf.put(host, at);
    }
    all.forEach(link -> linkAt.put(cell(link.from, link.to), link));
    gaps.forEach(gap -> gapAt.put(cell(gap.from, gap.to), gap));
  }

  /** The hosts that the choice of path cannot tell apart: the rows and columns of a matrix. */
  public List<List<String>> groups() {
    return groups;
  }

  /** Those between hosts. */
  public List<Link> links() {
    return links;
  }

  /** Those between the ranks of one host, for the hosts that have several. */
  public List<Link> within() {
    return within;
  }

  public List<Gap> gaps() {
    return gaps;
  }

  /** Those that the job's messages will cross. */
  public Set<Cable> cables() {
    return cables;
  }

  /** The same host twice asks for the ranks within it. */
  public Optional<Link> link(String from, String to) {
    return Optional.ofNullable(linkAt.get(cell(from, to)))
        .or(() -> Optional.ofNullable(linkAt.get(cell(to, from))).map(Link::reversed));
  }

  public Optional<Gap> gap(String from, String to) {
    return Optional.ofNullable(gapAt.get(cell(from, to)))
        .or(() -> Optional.ofNullable(gapAt.get(cell(to, from))));
  }

  /** Whether some pair of hosts takes this transport. */
  public boolean uses(String transport) {
    return links.stream().anyMatch(link -> link.transport.equals(transport));
  }

  private Cell cell(String from, String to) {
    return cell(List.of(from), from.equals(to) ? List.of() : List.of(to));
  }

  private Cell cell(List<String> from, List<String> to) {
    return new Cell(group(from.getFirst()), to.isEmpty() ? WITHIN : group(to.getFirst()));
  }

  private int group(String host) {
    return groupOf.getOrDefault(host, Integer.MAX_VALUE);
  }
}
