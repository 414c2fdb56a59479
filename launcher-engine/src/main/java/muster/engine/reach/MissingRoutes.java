package muster.engine.reach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import muster.engine.check.Finding;
import muster.engine.text.Ranges;

/** Words the pairs that have no transport, with why each transport was ruled out. */
final class MissingRoutes {
  private static final int MOST_REASONS = 8;
  private static final String BLANK = "\0";

  private MissingRoutes() {}

  static List<Finding> of(Paths paths, WayOut wayOut) {
    List<Pair> gaps =
        paths.pairs().stream().filter(pair -> pair.route().transport() == null).toList();
    if (gaps.isEmpty()) return List.of();
    Map<String, Integer> counts = new LinkedHashMap<>();
    gaps.forEach(pair -> counts.merge(pair.from(), 1, Integer::sum));
    int most = Collections.max(counts.values());
    Set<String> worst = new LinkedHashSet<>(counts.keySet());
    worst.removeIf(host -> counts.getOrDefault(host, 0) < most);
    Set<String> others =
        gaps.stream()
            .filter(pair -> worst.contains(pair.from()) && !worst.contains(pair.to()))
            .map(Pair::to)
            .collect(Collectors.toSet());
    boolean all = most == worst.size() - 1 || gaps.size() == paths.pairs().size();
    List<String> lines = new ArrayList<>();
    lines.add(
        Ranges.foldHosts(worst)
            + " cannot reach "
            + (others.isEmpty()
                ? (all ? "each other" : "some of each other")
                : Ranges.foldHosts(others))
            + " by any transport");
    lines.addAll(reasons(gaps));
    Finding finding =
        Finding.error(
            "no-route",
            String.join("\n", lines),
            "give the hosts a network in common that the job may use");
    return List.of(wayOut.addTo(finding.on(List.copyOf(counts.keySet()))));
  }

  /** A reason that differs only in the host that it names is given once. */
  private static List<String> reasons(List<Pair> gaps) {
    Map<String, Set<String>> hostsByReason = new LinkedHashMap<>();
    for (Pair pair : gaps) {
      for (String reason : pair.route().ruledOut()) {
        // The other host's reasons come with the pair in the other direction.
        if (!blanked(reason, pair.to()).equals(reason)) continue;
        hostsByReason
            .computeIfAbsent(blanked(reason, pair.from()), _ -> new LinkedHashSet<>())
            .add(pair.from());
      }
    }
    return hostsByReason.entrySet().stream()
        .map(each -> each.getKey().replace(BLANK, Ranges.foldHosts(each.getValue())))
        .limit(MOST_REASONS)
        .sorted()
        .toList();
  }

  private static String blanked(String reason, String host) {
    return reason
        .replace(" on " + host + ":", " on " + BLANK + ":")
        .replace(" on " + host + ",", " on " + BLANK + ",");
  }
}
