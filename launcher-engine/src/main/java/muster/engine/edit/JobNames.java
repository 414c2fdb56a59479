package muster.engine.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.cluster.HostNames;
import muster.engine.job.Job;
import muster.engine.text.Ranges;

/** Carries a new name into a job. */
final class JobNames {
  private static final Pattern ENTRY = Pattern.compile("(.*@|)(.*?)(:[^:]*|)");

  private JobNames() {}

  /** Splits a range where it must, to keep the order of ranks. The old names are in lower case. */
  static Job hosts(Job job, Map<String, String> newNames) {
    List<String> hosts = job.hosts().stream().flatMap(e -> entry(e, newNames).stream()).toList();
    return hosts.equals(job.hosts()) ? job : job.toBuilder().hosts(hosts).build();
  }

  /** Renames an interface, or an adapter with or without its port, in include and exclude lists. */
  static Job part(Job job, String from, String to) {
    Pattern mention = Pattern.compile("(?<![^, ])" + Pattern.quote(from) + "(?![^,: ])");
    Map<String, String> parameters = new LinkedHashMap<>(job.parameters());
    parameters.replaceAll((name, value) ->
        name.endsWith("_if_include") || name.endsWith("_if_exclude")
            ? mention.matcher(value).replaceAll(Matcher.quoteReplacement(to))
            : value);
    return job.toBuilder().parameters(parameters).build();
  }

  private static List<String> entry(String entry, Map<String, String> newNames) {
    UnaryOperator<String> rename = name -> newNames.getOrDefault(HostNames.key(name), name);
    Matcher parts = ENTRY.matcher(entry);
    if (HostNames.isIpv6(entry) || !parts.matches()) return List.of(rename.apply(entry));
    List<String> names = expanded(parts.group(2));
    List<String> renamed = Edits.mapped(names, rename);
    if (renamed.equals(names)) return List.of(entry);
    List<String> pieces = new ArrayList<>();
    IntPredicate changed = at -> !names.get(at).equals(renamed.get(at));
    int start = 0;
    for (int at = 1; at <= names.size(); at++) {
      if (at < names.size() && changed.test(at) == changed.test(start)) continue;
      pieces.addAll(folded(renamed.subList(start, at)));
      start = at;
    }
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
