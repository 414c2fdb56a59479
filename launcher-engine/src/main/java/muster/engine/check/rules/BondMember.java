package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.cluster.HostInterface;
import muster.engine.job.Settings;
import muster.engine.plan.NicFilter;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;

public final class BondMember extends Rule {
  public BondMember() {
    super(
        "bond-member",
        "A filter names a member of a bond or a bridge. Traffic goes through the bond, which holds the address, so the entry matches nothing.");
  }

  private record Part(String member, String master) {}

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings.Setting setting = scene.settings().tcpFilter().orElse(null);
    if (setting == null || !scene.allowsTcp()) return;
    Map<Part, List<String>> parts = scene.group(host -> parts(scene.filter(), host));
    if (parts.isEmpty()) return;
    Map<String, String> masters = new LinkedHashMap<>();
    parts.keySet().forEach(part -> masters.putIfAbsent(part.member, part.master));
    List<String> hosts = Scene.hostsIn(parts);
    boolean fatal = scene.filter().includes() && !scene.routes().gaps().isEmpty();
    String message =
        "%s names %s, but on %s that is part of %s, which has the address"
            .formatted(
                setting.name(),
                String.join(" and ", masters.keySet()),
                Ranges.foldHosts(hosts),
                String.join(" and ", new LinkedHashSet<>(masters.values())));
    Remedy remedy = Edits.mapList(setting, entry -> masters.getOrDefault(entry, entry));
    out.add(
        finding(fatal ? Severity.ERROR : Severity.WARNING, message)
            .on(hosts)
            .about(setting.name())
            .with(scene.repairs().completed(remedy)));
  }

  private static List<Part> parts(NicFilter filter, SiteHost host) {
    List<Part> parts = new ArrayList<>();
    for (NicFilter.Entry entry : filter.entries()) {
      HostInterface master = host.masterOf(entry.text()).orElse(null);
      if (master == null || !filter.meant(entry, host).isEmpty()) continue;
      String name = host.masterOf(master.name()).orElse(master).name();
      boolean covered = filter.matched(host).stream().anyMatch(nic -> nic.name().equals(name));
      if (!covered || (filter.includes() && filter.passing(host).isEmpty())) {
        parts.add(new Part(entry.text(), name));
      }
    }
    return parts;
  }
}
