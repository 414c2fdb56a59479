package muster.engine.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import org.jspecify.annotations.Nullable;

/** A cluster's cards, and its cables sorted by what they join. It knows no positions. */
final class Wiring {
  /** A cable from a host's port to a switch. */
  record Drop(Cable cable, String switchName, HostCard.Socket socket) {}

  private final Map<String, HostCard> cards = new LinkedHashMap<>();
  private final Map<String, List<Drop>> dropsByHost = new HashMap<>();
  private final Map<String, List<String>> neighbours = new LinkedHashMap<>();
  private final List<Cable> uplinks = new ArrayList<>();
  private final List<Cable> directCables = new ArrayList<>();

  private final double cardWidth;

  Wiring(Cluster cluster, Legend legend, Groups groups) {
    for (Host host : cluster.hosts()) {
      if (!groups.standIn(host.name()).equals(host.name())) continue;
      Group led =
          groups
              .of(Subject.host(host.name()))
              .filter(group -> group.leader().equals(host.name()))
              .orElse(null);
      cards.put(host.name(), new HostCard(host, legend, led));
    }
    cardWidth = cards.values().stream().mapToDouble(HostCard::width).max().orElse(0);
    cluster.switches().forEach(each -> neighbours.put(each.name(), new ArrayList<>()));
    for (Cable cable : cluster.cables()) {
      End from = cable.from();
      End to = cable.to();
      if (!isDrawn(from) || !isDrawn(to)) continue;
      if (from.isSwitch() && to.isSwitch()) {
        uplinks.add(cable);
        neighboursOf(from.device()).add(to.device());
        neighboursOf(to.device()).add(from.device());
      } else if (from.isSwitch() || to.isSwitch()) {
        End port = from.isSwitch() ? to : from;
        var drop = new Drop(cable, (from.isSwitch() ? from : to).device(), socket(port));
        dropsByHost.computeIfAbsent(port.device(), _ -> new ArrayList<>()).add(drop);
      } else {
        directCables.add(cable);
      }
    }
  }

  List<HostCard> cards() {
    return List.copyOf(cards.values());
  }

  @Nullable HostCard card(String host) {
    return cards.get(host);
  }

  /** All cards are as wide as the widest, so that their edges line up. */
  double cardWidth() {
    return cardWidth;
  }

  List<String> switches() {
    return List.copyOf(neighbours.keySet());
  }

  List<Drop> dropsOf(HostCard card) {
    return dropsByHost.getOrDefault(card.name(), List.of());
  }

  /** The switches that this one is cabled to. */
  List<String> neighboursOf(String switchName) {
    return Objects.requireNonNull(neighbours.get(switchName));
  }

  /** The cables between switches. */
  List<Cable> uplinks() {
    return uplinks;
  }

  /** The cables between hosts. */
  List<Cable> directCables() {
    return directCables;
  }

  HostCard.Socket socket(End port) {
    return Objects.requireNonNull(cards.get(port.device())).socket(port.port());
  }

  private boolean isDrawn(End end) {
    return (end.isSwitch() ? neighbours : cards).containsKey(end.device());
  }
}
