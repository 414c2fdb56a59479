package muster.engine.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.text.Ranges;

/** Findings about one host, worded so that those with one cause can be shown as one. */
public final class HostFindings {
  private HostFindings() {}

  /** An error that reads "HOST predicate", where the predicate suits one host and many alike. */
  public static FindingException error(String id, String host, String predicate, String fix) {
    return new FindingException(Finding.error(id, host + " " + predicate, fix).on(List.of(host)));
  }

  /** Merges the findings that differ only in the host that they begin with. */
  public static List<Finding> fold(List<Finding> findings) {
    Map<Finding, List<String>> hostsByCause = new LinkedHashMap<>();
    for (Finding finding : findings) {
      List<String> hosts = finding.hosts();
      if (hosts.size() == 1 && finding.message().startsWith(hosts.getFirst() + " ")) {
        String predicate = finding.message().substring(hosts.getFirst().length());
        hostsByCause
            .computeIfAbsent(reworded(finding, predicate, List.of()), _ -> new ArrayList<>())
            .addAll(hosts);
      } else {
        hostsByCause.putIfAbsent(finding, new ArrayList<>());
      }
    }
    List<Finding> folded = new ArrayList<>();
    hostsByCause.forEach((cause, hosts) ->
        folded.add(
            hosts.isEmpty()
                ? cause
                : reworded(cause, Ranges.foldHosts(hosts) + cause.message(), hosts)));
    return folded;
  }

  /** A host's own words, without the control characters that could act on a terminal. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "");
  }

  private static Finding reworded(Finding finding, String message, List<String> hosts) {
    return new Finding(
        finding.id(),
        finding.severity(),
        message,
        hosts,
        finding.fix(),
        finding.remedy(),
        finding.parameter());
  }
}
