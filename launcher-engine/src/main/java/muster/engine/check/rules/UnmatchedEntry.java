package muster.engine.check.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.engine.plan.NicFilter;
import muster.engine.plan.SiteHost;
import muster.engine.text.Nearest;
import muster.engine.text.Ranges;
import muster.transport.path.Nic;

public final class UnmatchedEntry extends Rule {
  public UnmatchedEntry() {
    super(
        "unmatched-entry",
        "An entry of a filter matches nothing on any of the job's hosts. Excluding what is not there gets only a note, unless it looks like a slip.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings.Setting setting = scene.settings().tcpFilter().orElse(null);
    List<SiteHost> hosts = scene.hosts();
    if (setting == null
        || !scene.allowsTcp()
        || !hosts.stream().allMatch(SiteHost::networksKnown)) {
      return;
    }
    if (isReported(setting, out)) return;
    NicFilter filter = scene.filter();
    List<String> idle =
        filter.entries().stream()
            .filter(entry ->
                !entry.text().equals("sppp")
                    && hosts.stream().allMatch(host -> filter.matched(entry, host).isEmpty()))
            .map(NicFilter.Entry::text)
            .toList();
    if (idle.isEmpty()) return;
    Set<String> names = scene.group(host -> host.nics().stream().map(Nic::name).toList()).keySet();
    Map<String, String> meant = new HashMap<>();
    for (String entry : idle) {
      meant.put(
          entry, names.stream().filter(name -> Nearest.isSlip(entry, name)).findFirst().orElse(""));
    }
    boolean slip = meant.values().stream().anyMatch(name -> !name.isEmpty());
    out.add(
        finding(
                filter.includes() || slip ? Severity.WARNING : Severity.NOTE,
                setting.name()
                    + " has "
                    + String.join(" and ", idle)
                    + ", which matches nothing on "
                    + Ranges.foldHosts(scene.names()))
            .on(scene.names())
            .about(setting.name())
            .with(Edits.mapList(setting, entry -> meant.getOrDefault(entry, entry))));
  }
}
