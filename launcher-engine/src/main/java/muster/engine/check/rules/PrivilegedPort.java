package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.job.Settings;
import muster.engine.text.Words;
import muster.transport.param.Catalog;

public final class PrivilegedPort extends Rule {
  public PrivilegedPort() {
    super("privileged-port", "Only root may listen on a port below 1024.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    String name = Catalog.TCP_PORT_MIN.name();
    if (!settings.components("btl").allows("tcp")
        || Words.number(settings.text(name), 1, 1023).isEmpty()) return;
    out.add(
        warning(name + " " + settings.text(name) + " begins among the ports that only root may use")
            .about(name)
            .with(Remedy.set(name, "1024")));
  }
}
