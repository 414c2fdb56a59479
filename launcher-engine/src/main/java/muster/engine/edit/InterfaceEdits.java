package muster.engine.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;

/** Changes to a host's interfaces. A refusal is an IllegalArgumentException in the user's terms. */
public final class InterfaceEdits {
  private InterfaceEdits() {}

  public static Host change(Host host, String name, UnaryOperator<HostInterface> change) {
    return Edits.onInterfaces(host, nic -> nic.name().equals(name) ? change.apply(nic) : nic);
  }

  /** A bond or a bridge takes over the addresses of its new members. */
  public static Host setMembers(Host host, String name, List<String> members) {
    HostInterface owner = host.findInterface(name).orElseThrow();
    if (members.isEmpty() && !owner.bridge()) {
      throw new IllegalArgumentException("a bond needs members; to undo the bond, remove it");
    }
    List<String> addresses = new ArrayList<>(owner.addresses());
    Host changed = host;
    for (String member : members) {
      if (owner.members().contains(member)) continue;
      host.findInterface(member).ifPresent(nic -> addresses.addAll(nic.addresses()));
      changed = change(changed, member, nic -> nic.withAddresses(List.of()));
    }
    return change(changed, name, nic -> nic.withMembers(members).withAddresses(addresses));
  }
}
