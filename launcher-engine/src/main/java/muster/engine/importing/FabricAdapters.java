package muster.engine.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import muster.engine.check.FindingException;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Rate;
import muster.engine.merge.Draft;
import org.jspecify.annotations.Nullable;

/** Puts a fabric's adapters into their hosts. One that is drawn already keeps its name. */
final class FabricAdapters {
  private record Listed(FabricNode node, Description description) {
    @Nullable String driver() {
      String device = description.device();
      return node.driver() != null || device == null
          ? node.driver()
          : Adapter.driverIn(device).orElse(null);
    }

    String nameAt(int index) {
      return Adapter.deviceName(Objects.requireNonNullElse(driver(), Adapter.UNKNOWN_STEM), index);
    }

    String name() {
      return Objects.requireNonNullElseGet(description.device(), () -> nameAt(description.index()));
    }
  }

  private record Placed(String host, Adapter adapter) {}

  private static final int MAX_IN_A_HOST = 256;

  private final Map<String, Placed> byGuid = new LinkedHashMap<>();

  FabricAdapters(Draft draft, List<FabricNode> nodes, Map<String, Rate> rates) {
    Map<String, List<Listed>> byHost = new LinkedHashMap<>();
    for (FabricNode node : nodes) {
      Description.ofAdapter(node.description())
          .filter(_ -> !node.isSwitch())
          .ifPresent(text ->
              byHost
                  .computeIfAbsent(draft.host(text.host()).name(), _ -> new ArrayList<>())
                  .add(new Listed(node, text)));
    }
    byHost.forEach((name, listed) -> draft.put(place(draft.host(name), listed, rates)));
  }

  Optional<End> socket(Fabric.Port port) {
    return Optional.ofNullable(byGuid.get(port.guid()))
        .map(placed -> new End(placed.host, placed.adapter.portName(port.number())));
  }

  List<End> sockets() {
    return byGuid.values().stream()
        .flatMap(
            placed -> placed.adapter.portNames().stream().map(port -> new End(placed.host, port)))
        .toList();
  }

  private Host place(Host drawn, List<Listed> listed, Map<String, Rate> rates) {
    if (listed.size() > MAX_IN_A_HOST) {
      throw FindingException.error(
          "bad-import",
          listed.size() + " adapters say that they are in " + drawn.name(),
          Fabric.NAMING_ADVICE);
    }
    List<Adapter> free = new ArrayList<>(drawn.adapters());
    free.removeIf(adapter -> adapter.kind() != LinkKind.INFINIBAND);
    Map<Listed, Adapter> matches = new HashMap<>();
    claim(listed, free, matches, (each, adapter) -> adapter.name().equalsIgnoreCase(each.name()));
    claim(
        listed,
        free,
        matches,
        (each, adapter) -> Description.indexIn(adapter.name()) == each.description.index());
    // mlx4_0 and mlx5_0 are HCA-1 and HCA-2; a lone mlx5_0 is not mlx5_1, which may be on another
    // rail.
    claim(
        listed, free, matches, (each, _) -> listed.size() > 1 && each.description.device() == null);
    Host host = drawn;
    for (Listed each : listed) {
      Adapter adapter = matches.get(each);
      if (adapter == null) {
        adapter = new Adapter(freeName(host, each), LinkKind.INFINIBAND, null, null, 1);
      }
      adapter = updated(adapter, each, rates.get(each.node.guid()));
      byGuid.put(each.node.guid(), new Placed(host.name(), adapter));
      host = host.withAdapter(adapter);
    }
    return host;
  }

  private static void claim(
      List<Listed> listed,
      List<Adapter> free,
      Map<Listed, Adapter> matches,
      BiPredicate<Listed, Adapter> fits) {
    for (Listed each : listed) {
      if (matches.containsKey(each)) continue;
      Optional<Adapter> match =
          free.stream().filter(adapter -> fits.test(each, adapter)).findFirst();
      match.ifPresent(adapter -> matches.put(each, adapter));
      match.ifPresent(free::remove);
    }
  }

  private static Adapter updated(Adapter adapter, Listed each, @Nullable Rate rate) {
    return adapter
        .withPorts(Math.max(adapter.ports(), each.node.ports()))
        .withDriver(each.driver() == null ? adapter.driver() : each.driver())
        .withRate(rate == null ? adapter.rate() : rate);
  }

  private static String freeName(Host host, Listed each) {
    Set<String> taken =
        host.adapters().stream()
            .map(adapter -> HostNames.key(adapter.name()))
            .collect(Collectors.toSet());
    String name = each.name();
    for (int index = 0; taken.contains(HostNames.key(name)); index++) name = each.nameAt(index);
    return name;
  }
}
