package muster.app.window.cluster;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.check.Severity;
import muster.engine.layout.Emphasis;
import muster.engine.layout.Ink;
import muster.engine.text.Words;

/** Findings by the hosts that they concern, to be shown as badges. Notes get none. */
record Marks(Map<String, List<Finding>> byHost) {
  static final Marks NONE = new Marks(Map.of());

  static Marks of(Collection<Finding> findings) {
    Map<String, List<Finding>> byHost = new HashMap<>();
    for (Finding finding : findings) {
      if (finding.severity() == Severity.NOTE) continue;
      for (String host : finding.hosts()) {
        List<Finding> own = byHost.computeIfAbsent(host, _ -> new ArrayList<>());
        // The job's check and the drawing's may word one fault for different sets of hosts.
        if (own.stream().noneMatch(other -> other.id().equals(finding.id()))) own.add(finding);
      }
    }
    return new Marks(byHost);
  }

  Emphasis emphasis() {
    Map<String, Emphasis.Badge> badges = new HashMap<>();
    byHost.forEach((host, findings) -> badges.put(host, badge(findings)));
    return Emphasis.NONE.badged(badges);
  }

  /** The findings on any of these hosts, each once. */
  List<Finding> on(Collection<String> hosts) {
    Set<Finding> all = Collections.newSetFromMap(new IdentityHashMap<>());
    return hosts.stream()
        .flatMap(host -> byHost.getOrDefault(host, List.of()).stream())
        .filter(all::add)
        .toList();
  }

  private static Emphasis.Badge badge(List<Finding> findings) {
    long errors = findings.stream().filter(Finding::isError).count();
    return errors > 0
        ? new Emphasis.Badge(Words.count(errors, "error"), Ink.DANGER)
        : new Emphasis.Badge(Words.count(findings.size(), "warning"), Ink.WARNING);
  }
}
