package muster.engine.plan;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.transport.Cidr;
import muster.transport.path.Nic;
import org.jspecify.annotations.Nullable;

/** A subnet on which all of some hosts have an address of their own, joined by cables. */
public record SharedSubnet(Cidr subnet, boolean overInfiniBand, int megabits) {
  private record Wire(Cidr subnet, @Nullable String segment) {}

  /** Fastest first. Hosts whose networks are not drawn do not count. */
  public static List<SharedSubnet> among(List<SiteHost> hosts) {
    List<SiteHost> known = hosts.stream().filter(SiteHost::networksKnown).toList();
    if (known.isEmpty()) return List.of();
    SiteHost first = known.getFirst();
    return first.nics().stream()
        .filter(nic ->
            !nic.address().isLoopback() && !SiteHost.leadsNowhere(nic) && isOnAll(wire(nic), known))
        .map(nic -> new SharedSubnet(nic.address().subnet(), first.isIpOverIb(nic), nic.megabits()))
        .distinct()
        .sorted(
            Comparator.comparingInt((SharedSubnet each) -> -each.megabits)
                .thenComparing(each -> !each.overInfiniBand))
        .toList();
  }

  private static boolean isOnAll(Wire wire, List<SiteHost> hosts) {
    Set<Integer> addresses = new HashSet<>();
    for (SiteHost host : hosts) {
      boolean found = false;
      for (Nic nic : host.nics()) {
        found |= wire(nic).equals(wire) && addresses.add(nic.address().address());
      }
      if (!found) return false;
    }
    return true;
  }

  private static Wire wire(Nic nic) {
    return new Wire(nic.address().subnet(), nic.segment());
  }
}
