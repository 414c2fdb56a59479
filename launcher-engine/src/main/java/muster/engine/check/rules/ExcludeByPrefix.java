package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.engine.plan.NicFilter;
import muster.engine.plan.SharedSubnet;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;
import muster.transport.Cidr;
import muster.transport.path.Nic;

public final class ExcludeByPrefix extends Rule {
  public ExcludeByPrefix() {
    super(
        "exclude-by-prefix",
        "Open MPI excludes every interface whose name begins with an excluded name, so eth1 takes eth10 and eth1.100 with it.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings.Setting setting = scene.settings().find(Settings.TCP_EXCLUDE).orElse(null);
    if (setting == null || !scene.target().isOpenMpi() || !scene.allowsTcp()) return;
    Map<String, List<String>> lost = scene.group(host -> lost(scene.filter(), host));
    if (lost.isEmpty()) return;
    List<String> hosts = Scene.hostsIn(lost);
    String message =
        setting
            + " also removes "
            + String.join(" and ", lost.keySet())
            + " on "
            + Ranges.foldHosts(hosts)
            + ", since Open MPI excludes by prefix";
    Remedy remedy =
        SharedSubnet.among(scene.hosts()).stream()
            .filter(shared -> isWanted(scene, shared.subnet()))
            .findFirst()
            .map(shared ->
                Remedy.rename(setting.name(), Settings.TCP_INCLUDE, shared.subnet().toString()))
            .orElse(null);
    out.add(
        finding(scene.routes().gaps().isEmpty() ? Severity.WARNING : Severity.ERROR, message)
            .on(hosts)
            .about(setting.name())
            .with(remedy)
            .orAdvising("name the networks to use in " + Settings.TCP_INCLUDE));
  }

  /** An entry that is no interface's whole name, such as docker, is meant as a prefix. */
  private static List<String> lost(NicFilter filter, SiteHost host) {
    List<Nic> meant = new ArrayList<>();
    List<Nic> hit = new ArrayList<>();
    for (NicFilter.Entry entry : filter.entries()) {
      List<Nic> exact = filter.meant(entry, host);
      meant.addAll(exact.isEmpty() ? filter.matched(entry, host) : exact);
      hit.addAll(filter.matched(entry, host));
    }
    return hit.stream()
        .filter(nic -> !SiteHost.leadsNowhere(nic))
        .map(Nic::name)
        .filter(name -> meant.stream().noneMatch(nic -> nic.name().equals(name)))
        .toList();
  }

  private static boolean isWanted(Scene scene, Cidr subnet) {
    SiteHost host = scene.hostsWithNetworks().getFirst();
    return scene.filter().entries().stream()
        .flatMap(entry -> scene.filter().meant(entry, host).stream())
        .noneMatch(nic -> subnet.contains(nic.address()));
  }
}
