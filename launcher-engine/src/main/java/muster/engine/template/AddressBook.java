package muster.engine.template;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;

/** The addresses in use in a drawing. Those of host-only bridges may repeat, and are left out. */
public final class AddressBook {
  private record Use(AddressRun address, String owner) {}

  private final Map<String, Use> uses = new HashMap<>();

  public AddressBook(Cluster cluster) {
    this(cluster, (_, _) -> false);
  }

  /** Without the interfaces that are about to be given new addresses. */
  public AddressBook(Cluster cluster, BiPredicate<Host, HostInterface> leftOut) {
    for (Host host : cluster.hosts()) {
      for (HostInterface nic : host.interfaces()) {
        if (nic.isHostOnly() || leftOut.test(host, nic)) continue;
        for (String text : nic.addresses()) {
          AddressRun address = AddressRun.parse(text);
          uses.put(address.bare(), new Use(address, nic.name() + " of " + host.name()));
        }
      }
    }
  }

  /** Takes the addresses, or throws an IllegalArgumentException that names a clash. */
  public List<String> claim(AddressRun run, int count, String owner) {
    List<String> addresses = run.take(count);
    for (int at = 0; at < count; at++) {
      AddressRun address = run.plus(at);
      Use earlier = uses.putIfAbsent(address.bare(), new Use(address, owner));
      if (earlier != null) {
        throw new IllegalArgumentException(address.bare() + " is taken by " + earlier.owner());
      }
    }
    return addresses;
  }

  /**
   * Where that many free addresses begin in the subnet of {@code near}: after one that is in use,
   * as low as can be. If there is no such place, it gives one that {@link #claim} will refuse.
   */
  public AddressRun freeRun(AddressRun near, int count) {
    String subnet = near.subnet();
    List<AddressRun> used =
        uses.values().stream()
            .map(use -> new AddressRun(use.address().first(), near.prefixLength()))
            .filter(each -> each.first().getClass().equals(near.first().getClass()))
            .filter(each -> each.subnet().equals(subnet))
            .sorted(Comparator.comparing(AddressRun::offset))
            .toList();
    if (used.isEmpty()) return near;
    for (int at = 0; at + 1 < used.size(); at++) {
      AddressRun last = used.get(at).plus(count);
      boolean hasGap = last.offset().compareTo(used.get(at + 1).offset()) < 0;
      if (hasGap && last.subnet().equals(subnet)) return used.get(at).plus(1);
    }
    return used.getLast().fits(2) ? used.getLast().plus(1) : used.getLast();
  }
}
