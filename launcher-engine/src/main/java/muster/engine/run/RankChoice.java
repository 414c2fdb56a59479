package muster.engine.run;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import muster.engine.job.Job;
import muster.engine.plan.Plan;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** Some of a run's ranks as a user names them, by number or by host: {@code 0-3,node[5-6]}. */
public final class RankChoice {
  private RankChoice() {}

  /**
   * Empty for blank text.
   *
   * @throws IllegalArgumentException with the cause in the user's terms
   */
  public static Set<Integer> parse(String text, Plan plan) {
    Map<String, List<Integer>> ranksOfHost = new HashMap<>();
    plan.hosts()
        .forEach(host -> ranksOfHost.put(host.name().toLowerCase(Locale.ROOT), host.ranks()));
    int size = plan.size();
    Set<Integer> chosen = new TreeSet<>();
    for (String entry : Ranges.split(text.replaceAll("\\s+", ","))) {
      boolean numbers = entry.matches("\\d+(-\\d+)?");
      for (String name : expand(numbers ? "[" + entry + "]" : entry, entry)) {
        List<Integer> ranks =
            numbers
                ? Words.number(name, 0, size - 1).stream().boxed().toList()
                : ranksOfHost.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
        if (ranks.isEmpty()) {
          throw new IllegalArgumentException(
              "this run has no " + (numbers ? "rank " + name : "host " + Words.shown(name)));
        }
        chosen.addAll(ranks);
      }
    }
    return chosen;
  }

  private static List<String> expand(String pattern, String typed) {
    try {
      return Ranges.expand(pattern, Job.MAX_RANKS);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(Words.shown(typed) + ": " + e.getMessage(), e);
    }
  }
}
