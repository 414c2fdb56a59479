package muster.engine.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.job.Job;
import muster.engine.text.Ranges;

/** Carries a new name into a job. */
final class JobNames {
  private static final Pattern ENTRY = Pattern.compile("(.*@|)(.*?)(:[^:]*|)");

  private JobNames() {}

  /** A range that holds the host is split round it, so the order of ranks stays as it was. */
  static Job host(Job job, String from, String to) {
    List<String> hosts = job.hosts().stream().flatMap(e -> entry(e, from, to).stream()).toList();
    return hosts.equals(job.hosts()) ? job : job.toBuilder().hosts(hosts).build();
  }

  /** Renames an interface, or an adapter with or without its port, in include and exclude lists. */
  static Job part(Job job, String from, String to) {
    Pattern mention = Pattern.compile("(?<![^, ])" + Pattern.quote(from) + "(?![^,: ])");
    Map<String, String> parameters = new LinkedHashMap<>(job.parameters());
    parameters.replaceAll(
        (name, value) ->
            name.endsWith("_if_include") || name.endsWith("_if_exclude")
                ? mention.matcher(value).replaceAll(Matcher.quoteReplacement(to))
                : value);
    return job.toBuilder().parameters(parameters).build();
  }

  private static List<String> entry(String entry, String from, String to) {
    if (entry.equalsIgnoreCase(from)) return List.of(to);
    Matcher parts = ENTRY.matcher(entry);
    List<String> names = parts.matches() ? expanded(parts.group(2)) : List.of();
    if (names.stream().noneMatch(from::equalsIgnoreCase)) return List.of(entry);
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < names.size(); at++) {
      if (!names.get(at).equalsIgnoreCase(from)) continue;
      pieces.addAll(folded(names.subList(start, at)));
      pieces.add(to);
      start = at + 1;
    }
    pieces.addAll(folded(names.subList(start, names.size())));
    return Edits.mapped(pieces, piece -> parts.group(1) + piece + parts.group(3));
  }

  private static List<String> folded(List<String> names) {
    String folded = Ranges.foldHosts(names);
    return expanded(folded).equals(names) ? Ranges.split(folded) : names;
  }

  /** An entry that is still being typed names nobody. */
  private static List<String> expanded(String pattern) {
    try {
      return Ranges.expand(pattern, Job.MAX_HOSTS);
    } catch (IllegalArgumentException unfinished) {
      return List.of();
    }
  }
}
