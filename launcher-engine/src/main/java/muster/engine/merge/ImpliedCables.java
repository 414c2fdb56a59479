package muster.engine.merge;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.engine.cluster.Addresses;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;

/**
 * In a drawing with no cables, addresses alone join hosts. The first cable would cut all the other
 * ports off, so each subnet gets its switch beforehand.
 */
final class ImpliedCables implements Source {
  private record Socket(End end, LinkKind kind) {}

  @Override
  public void drawOn(Draft draft) {
    Groups<Object> groups = new Groups<>();
    Set<Socket> sockets = new LinkedHashSet<>();
    for (Host host : draft.original().hosts()) {
      for (HostInterface nic : host.interfaces()) {
        List<String> subnets =
            nic.addresses().stream()
                .flatMap(address -> Addresses.subnetOf(address).stream())
                .toList();
        for (String port : subnets.isEmpty() ? List.<String>of() : host.carriersOf(nic)) {
          Socket socket = new Socket(new End(host.name(), port), host.kindOf(port));
          sockets.add(socket);
          subnets.forEach(subnet -> groups.join(List.of(socket.kind, subnet), socket));
        }
      }
    }
    for (List<Socket> network : groups.sort(sockets, socket -> socket)) {
      End far = draft.addSwitch(network.getFirst().kind);
      network.forEach(socket -> draft.cabling().plug(socket.end, far));
    }
  }
}
