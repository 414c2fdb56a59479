package muster.engine.edit;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.engine.cluster.Addresses;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;

/** Hands out addresses that no drawn interface has. */
final class AddressPool {
  private final Set<InetAddress> taken = new HashSet<>();

  /** The last one given in each subnet, so that many copies do not each count from the start. */
  private final Map<String, InetAddress> reached = new HashMap<>();

  AddressPool(Cluster cluster) {
    for (Host host : cluster.hosts()) {
      host.interfaces().forEach(nic -> nic.addresses().forEach(each -> taken.add(literal(each))));
    }
  }

  /** The wish if it is free, or else the next that is; empty when the subnet has none above it. */
  Optional<String> claim(String wish) {
    if (taken.add(literal(wish))) return Optional.of(wish);
    String subnet = Addresses.subnetOf(wish).orElseThrow();
    String prefix = wish.substring(wish.lastIndexOf('/'));
    InetAddress address = reached.getOrDefault(subnet, literal(wish));
    do {
      address = next(address);
    } while (taken.contains(address));
    // The subnet's last address is for broadcasts, so the one after must be inside it too.
    if (!Addresses.subnetOf(next(address).getHostAddress() + prefix).equals(Optional.of(subnet))) {
      return Optional.empty();
    }
    taken.add(address);
    reached.put(subnet, address);
    return Optional.of(address.getHostAddress() + prefix);
  }

  private static InetAddress literal(String address) {
    return InetAddress.ofLiteral(address.substring(0, address.lastIndexOf('/')));
  }

  private static InetAddress next(InetAddress address) {
    byte[] bytes = address.getAddress();
    for (int at = bytes.length - 1; at >= 0; at--) {
      bytes[at]++;
      if (bytes[at] != 0) break;
    }
    try {
      return InetAddress.getByAddress(bytes);
    } catch (UnknownHostException wrongLength) {
      throw new IllegalStateException(wrongLength);
    }
  }
}
