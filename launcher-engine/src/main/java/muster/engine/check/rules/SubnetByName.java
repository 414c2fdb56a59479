package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.job.Settings;
import muster.engine.plan.NicFilter;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;
import muster.transport.path.Nic;

public final class SubnetByName extends Rule {
  public SubnetByName() {
    super(
        "subnet-by-name",
        "Open MPI turns a subnet into interface names. It cannot pick one address of an interface that has several, and before 4.1.3 it takes only the first interface that matches.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings.Setting setting = scene.settings().tcpFilter().orElse(null);
    if (setting == null || !scene.target().isOpenMpi() || !scene.needsTcp()) return;
    scene
        .group(host -> surprises(scene.filter(), host))
        .forEach((surprise, hosts) ->
            out.add(
                warning("on " + Ranges.foldHosts(hosts) + ", " + setting.name() + " " + surprise)
                    .on(hosts)
                    .about(setting.name())
                    .advising("name the interfaces, or a subnet that has an interface to itself")));
  }

  private static List<String> surprises(NicFilter filter, SiteHost host) {
    List<String> surprises = new ArrayList<>();
    for (NicFilter.Entry entry : filter.entries()) {
      if (entry.isName()) continue;
      List<Nic> meant = filter.meant(entry, host);
      List<Nic> matched = filter.matched(entry, host);
      for (Nic nic : meant) {
        if (!filter.matched(host).contains(nic)) {
          surprises.add(
              entry.text() + " misses " + nic.name() + ", since only the first match counts");
        }
      }
      for (Nic nic : matched) {
        boolean sibling =
            !meant.contains(nic) && meant.stream().anyMatch(each -> each.name().equals(nic.name()));
        if (sibling) {
          surprises.add(
              entry.text()
                  + " takes all of "
                  + nic.name()
                  + ", with its address in "
                  + nic.address().subnet());
        }
      }
    }
    return surprises;
  }
}
