package muster.engine.discover;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Networks;
import muster.engine.merge.Cabling;
import muster.engine.merge.Draft;
import muster.engine.merge.Source;

/**
 * Live hosts, to be laid over a drawing. To see where a drawing departs from reality, give this to
 * {@code Differences.between} in a {@link Found}.
 *
 * @param byHost each survey under the name and the login that it was taken with
 */
public record Surveys(Map<Host, Survey> byHost) implements Source {
  @Override
  public void drawOn(Draft draft) {
    Map<String, Set<String>> outside = hostsBySubnet(draft.original());
    Map<Host, Portrait> hosts = new LinkedHashMap<>();
    byHost.forEach((target, survey) -> {
      Host drawn = draft.host(target.name());
      Portrait portrait =
          new Portrait(drawn.name(), survey, bridge -> leadsOut(bridge, drawn, outside));
      Host host =
          draft.put(
              Redrawing.of(drawn, portrait.host())
                  .withLogin(drawn.login().filledFrom(target.login())));
      hosts.put(host, portrait);
      keepCables(draft.cabling(), drawn, host, portrait);
    });
    new Switching(draft).cable(Segment.infer(hosts));
  }

  /**
   * A bridge whose ports are all virtual looks like docker0, but it is a real network if other
   * hosts have ports in its subnet, as guests of a hypervisor do.
   */
  private static boolean leadsOut(LiveLink bridge, Host drawn, Map<String, Set<String>> outside) {
    return bridge.hasCarrier()
        && Segment.subnetsOf(bridge.addresses()).stream()
            .flatMap(subnet -> outside.getOrDefault(subnet, Set.of()).stream())
            .anyMatch(host -> !host.equalsIgnoreCase(drawn.name()));
  }

  /** For each subnet, the hosts that reach it through a socket, live or as drawn. */
  private Map<String, Set<String>> hostsBySubnet(Cluster drawing) {
    Map<String, Host> hosts = new HashMap<>();
    Networks networks = Networks.of(drawing);
    for (Host host : drawing.hosts()) {
      hosts.put(
          host.name(),
          host.withInterfaces(
              host.interfaces().stream()
                  .filter(nic -> networks.of(host, nic).isPresent())
                  .toList()));
    }
    byHost.forEach((target, survey) ->
        hosts.put(target.name(), new Portrait(target.name(), survey, _ -> false).host()));
    Map<String, Set<String>> bySubnet = new HashMap<>();
    for (Host host : hosts.values()) {
      host.interfaces().stream()
          .filter(nic -> !nic.isHostOnly())
          .flatMap(nic -> Segment.subnetsOf(nic.addresses()).stream())
          .forEach(
              subnet -> bySubnet.computeIfAbsent(subnet, _ -> new HashSet<>()).add(host.name()));
    }
    return bySubnet;
  }

  /**
   * A port that is down loses its cable. One that was drawn under a wrong name passes its cable on.
   */
  private static void keepCables(Cabling cabling, Host drawn, Host host, Portrait portrait) {
    List<String> sockets = host.sockets();
    List<String> heirs = new ArrayList<>(sockets);
    heirs.removeIf(socket -> !portrait.isLinked(socket) || drawn.sockets().contains(socket));
    for (String socket : drawn.sockets()) {
      End end = new End(host.name(), socket);
      LinkKind kind = drawn.kindOf(socket);
      boolean stays = sockets.contains(socket) && host.kindOf(socket) == kind;
      if (stays && (portrait.isLinked(socket) || kind == LinkKind.MYRINET)) continue;
      Optional<End> far = cabling.farEnd(end);
      cabling.unplug(end);
      if (stays || far.isEmpty()) continue;
      Set<String> subnets = subnetsOn(drawn, socket);
      Optional<String> heir =
          heirs.stream()
              .filter(each -> host.kindOf(each) == kind)
              .filter(each ->
                  subnets.isEmpty() || !Collections.disjoint(subnets, subnetsOn(host, each)))
              .min(Comparator.comparing(each -> subnetsOn(host, each).isEmpty()));
      heir.ifPresent(heirs::remove);
      heir.ifPresent(each -> cabling.plug(new End(host.name(), each), far.get()));
    }
  }

  private static Set<String> subnetsOn(Host host, String socket) {
    return host.interfaces().stream()
        .filter(nic -> host.carriersOf(nic).contains(socket))
        .flatMap(nic -> Segment.subnetsOf(nic.addresses()).stream())
        .collect(Collectors.toSet());
  }
}
