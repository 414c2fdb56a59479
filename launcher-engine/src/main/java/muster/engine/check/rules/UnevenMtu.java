package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.cluster.HostInterface;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;
import muster.transport.Cidr;
import muster.transport.path.Nic;
import org.jspecify.annotations.Nullable;

public final class UnevenMtu extends Rule {
  public UnevenMtu() {
    super(
        "uneven-mtu",
        "Interfaces on one network have different MTUs. Short messages pass and long ones can vanish, so the job hangs later on.");
  }

  private record Wire(Cidr subnet, @Nullable String segment) {}

  @Override
  public boolean concernsDrawing() {
    return true;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    if (!scene.drawingOnly() && !scene.routes().uses("tcp")) return;
    // Open MPI spreads traffic over every interface that it may use.
    boolean all = scene.drawingOnly() || scene.target().isOpenMpi();
    Map<String, Set<String>> used = scene.endsOf("tcp");
    Map<Wire, TreeMap<Integer, List<String>>> wires = new LinkedHashMap<>();
    for (SiteHost host : scene.hosts()) {
      for (Nic nic : scene.usable(host)) {
        Integer mtu = host.drawn().findInterface(nic.name()).map(HostInterface::mtu).orElse(null);
        if (mtu == null
            || SiteHost.leadsNowhere(nic)
            || !(all || used.getOrDefault(host.name(), Set.of()).contains(nic.name()))) {
          continue;
        }
        wires
            .computeIfAbsent(new Wire(nic.address().subnet(), nic.segment()), _ -> new TreeMap<>())
            .computeIfAbsent(mtu, _ -> new ArrayList<>())
            .add(host.name());
      }
    }
    wires.forEach((wire, byMtu) -> {
      if (byMtu.size() > 1) out.add(uneven(wire.subnet, byMtu));
    });
  }

  private Finding uneven(Cidr subnet, Map<Integer, List<String>> byMtu) {
    String sizes =
        byMtu.entrySet().stream()
            .map(each -> each.getKey() + " on " + Ranges.listHosts(each.getValue()))
            .collect(Collectors.joining("; "));
    int usual =
        Collections.max(byMtu.entrySet(), Comparator.comparingInt(each -> each.getValue().size()))
            .getKey();
    List<String> odd =
        byMtu.entrySet().stream()
            .filter(each -> each.getKey() != usual)
            .flatMap(each -> each.getValue().stream())
            .toList();
    Remedy redraw =
        Edits.redraw(
            "draw MTU " + usual + " on " + Ranges.foldHosts(odd),
            odd,
            (_, nic) ->
                nic.addresses().stream()
                        .flatMap(address -> Cidr.parse(address).stream())
                        .anyMatch(subnet::contains)
                    ? nic.withMtu(usual)
                    : nic);
    return warning("the MTU differs within " + subnet + ": " + sizes)
        .on(Scene.hostsIn(byMtu))
        .advising(
            "set the MTU to "
                + usual
                + " on "
                + Ranges.foldHosts(odd)
                + ", on the hosts and in the drawing")
        .with(redraw);
  }
}
