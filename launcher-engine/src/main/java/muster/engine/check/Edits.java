package muster.engine.check;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import muster.engine.catalog.ComponentList;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.job.Settings;

/** Remedies that several rules offer. */
public final class Edits {
  private Edits() {}

  /** A list with nothing left in it is removed. */
  public static Remedy setList(String parameter, ComponentList list) {
    return list.names().isEmpty()
        ? Remedy.unset(parameter)
        : Remedy.set(parameter, list.toString());
  }

  /** Changes each entry of a list; one that becomes empty is dropped. */
  public static Remedy mapList(Settings.Setting setting, UnaryOperator<String> change) {
    return setList(
        setting.name(), ComponentList.parse(setting.value()).map(String::strip).map(change));
  }

  public static Remedy dropEntries(Settings.Setting setting, Collection<String> entries) {
    return mapList(setting, entry -> entries.contains(entry) ? "" : entry);
  }

  public static Remedy unsetAll(List<Settings.Setting> settings) {
    return settings.stream()
        .map(each -> Remedy.unset(each.name()))
        .reduce(Remedy::and)
        .orElseThrow();
  }

  /** Changes the interfaces of some hosts in the drawing. */
  public static Remedy redraw(
      String label,
      Collection<String> hosts,
      BiFunction<Host, HostInterface, HostInterface> change) {
    Set<String> chosen = Set.copyOf(hosts);
    return Remedy.ofCluster(
        label,
        cluster ->
            new Cluster(
                cluster.switches(),
                cluster.hosts().stream()
                    .map(host ->
                        chosen.contains(host.name())
                            ? host.withInterfaces(
                                host.interfaces().stream()
                                    .map(nic -> change.apply(host, nic))
                                    .toList())
                            : host)
                    .toList(),
                cluster.cables()));
  }
}
