package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.engine.plan.NicFilter;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;

public final class FilterLeavesNothing extends Rule {
  public FilterLeavesNothing() {
    super(
        "filter-leaves-nothing",
        "A filter leaves TCP no interface on some host. In Open MPI one included name that a host lacks is enough, and if no included subnet matches, it uses every interface instead.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings.Setting setting = scene.settings().tcpFilter().orElse(null);
    if (setting == null || !scene.allowsTcp() || isReported(setting, out)) return;
    NicFilter filter = scene.filter();
    boolean openMpi = scene.target().isOpenMpi();
    boolean alone = scene.hosts().size() == 1;
    List<String> bare =
        scene.where(host ->
            (filter.includes() && filter.matched(host).isEmpty())
                || (alone ? filter.passing(host) : scene.usable(host)).isEmpty());
    if (bare.isEmpty()) return;
    SiteHost first = scene.site().host(bare.getFirst());
    List<String> missing = filter.missingNames(first);
    List<String> lines = new ArrayList<>();
    lines.add(
        setting
            + (filter.passing(first).isEmpty() || !openMpi
                ? " leaves tcp no interface on "
                : " matches no network on ")
            + Ranges.foldHosts(bare));
    lines.add(first.name() + " has " + first.describeNics());
    if (openMpi && !missing.isEmpty()) {
      lines.add("Open MPI turns tcp off on a host that lacks " + String.join(" or ", missing));
    }
    scene.routes().gaps().stream()
        .limit(1)
        .flatMap(gap -> gap.reasons().stream())
        .filter(reason -> reason.startsWith("openib is unusable"))
        .forEach(lines::add);
    out.add(
        finding(scene.needsTcp() ? Severity.ERROR : Severity.WARNING, String.join("\n", lines))
            .on(bare)
            .about(setting.name())
            .with(scene.repairs().bySubnet())
            .orAdvising("name a network that these hosts have, or cable them to one"));
  }
}
