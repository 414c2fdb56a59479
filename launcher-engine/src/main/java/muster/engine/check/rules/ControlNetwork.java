package muster.engine.check.rules;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import muster.engine.catalog.Target;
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
import muster.transport.path.Nic;
import org.jspecify.annotations.Nullable;

public final class ControlNetwork extends Rule {
  public ControlNetwork() {
    super(
        "control-network",
        "Open MPI's daemons talk over TCP with a filter of their own, oob_tcp_if_include or oob_tcp_if_exclude. It must leave each host an interface that reaches the others. Names that begin with vir are always skipped.");
  }

  @Override
  public boolean readsPaths() {
    return false;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings settings = scene.settings();
    Settings.Setting setting =
        settings
            .find(Settings.CONTROL_INCLUDE)
            .or(() -> settings.find(Settings.CONTROL_EXCLUDE))
            .orElse(null);
    if (!scene.target().isOpenMpi() || setting == null || setting.value().isBlank()) return;
    if (out.stream()
        .map(Finding::parameter)
        .anyMatch(name -> name != null && name.matches("(oob_tcp|prte_if)_.*clude"))) return;
    // Unlike the transport's filter, this one matches whole names and goes on without some.
    NicFilter filter =
        new NicFilter(Target.EMBEDDED, settings.has(Settings.CONTROL_INCLUDE), setting.value());
    Finding finding = judge(scene, setting, filter);
    if (finding == null) return;
    Remedy remedy =
        SharedSubnet.among(scene.hosts()).stream()
            .min(Comparator.comparing(SharedSubnet::overInfiniBand))
            .map(shared ->
                Remedy.rename(
                    setting.name(),
                    setting.name().replace("exclude", "include"),
                    shared.subnet().toString()))
            .orElse(Remedy.unset(setting.name()));
    out.add(finding.about(setting.name()).with(remedy));
  }

  private @Nullable Finding judge(Scene scene, Settings.Setting setting, NicFilter filter) {
    boolean alone = scene.hosts().size() == 1;
    Function<SiteHost, List<Nic>> left =
        host ->
            filter.passing(host).stream()
                .filter(
                    nic -> !nic.name().startsWith("vir") && (alone || !nic.address().isLoopback()))
                .toList();
    List<String> bare = scene.where(host -> left.apply(host).isEmpty());
    if (!bare.isEmpty()) {
      boolean fatal =
          !filter.includes() || filter.entries().stream().anyMatch(NicFilter.Entry::isName);
      String message =
          "%s leaves control traffic no interface on %s\n%s has %s"
              .formatted(
                  setting,
                  Ranges.foldHosts(bare),
                  bare.getFirst(),
                  scene.site().host(bare.getFirst()).describeNics());
      return finding(fatal ? Severity.ERROR : Severity.WARNING, message).on(bare);
    }
    List<String> lacking = scene.where(host -> !filter.missingNames(host).isEmpty());
    if (!lacking.isEmpty() && scene.target().isSince(5, 0)) {
      return error(
              setting
                  + " names an interface that is missing on "
                  + Ranges.foldHosts(lacking)
                  + ", at which mpirun 5.0 crashes with no message")
          .on(lacking);
    }
    List<SiteHost> known = scene.hostsWithNetworks();
    if (known.size() < 2 || !scene.site().cablingKnown()) return null;
    List<String> hub =
        left.apply(known.getFirst()).stream().map(nic -> String.valueOf(nic.segment())).toList();
    List<String> apart =
        scene.where(
            host -> left.apply(host).stream().noneMatch(nic -> hub.contains(nic.segment())));
    return apart.isEmpty()
        ? null
        : error(
                setting
                    + " leaves control traffic no network from "
                    + known.getFirst().name()
                    + " to "
                    + Ranges.foldHosts(apart))
            .on(apart);
  }
}
