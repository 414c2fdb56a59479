package muster.engine.check.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.job.Settings;
import muster.engine.plan.NicFilter;
import muster.transport.Cidr;
import muster.transport.param.Parameter;

public final class WidePrefix extends Rule {
  public WidePrefix() {
    super(
        "wide-prefix", "In Open MPI a subnet that ends in /32 or /0 matches every IPv4 interface.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    if (!settings.target().isOpenMpi()) return;
    for (Settings.Setting setting :
        settings.effective().filter(each -> each.is(Parameter.Type.INTERFACES)).toList()) {
      Map<String, String> wider = new LinkedHashMap<>();
      for (NicFilter.Entry entry :
          new NicFilter(settings.target(), true, setting.value()).entries()) {
        Cidr subnet = entry.subnet();
        if (subnet == null || !entry.defeatsOpenMpi()) continue;
        wider.put(
            entry.text(),
            subnet.prefixLength() == 0 ? "" : new Cidr(subnet.address(), 24).subnet().toString());
      }
      if (wider.isEmpty()) continue;
      out.add(
          error(
                  setting.name()
                      + " has "
                      + String.join(" and ", wider.keySet())
                      + ", which Open MPI matches against every interface")
              .about(setting.name())
              .with(Edits.mapList(setting, entry -> wider.getOrDefault(entry, entry))));
    }
  }
}
