package muster.engine.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Card;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.text.Words;

/** Changes to a host's cards. A refusal is an IllegalArgumentException in the user's terms. */
public final class AdapterEdits {
  private AdapterEdits() {}

  /** Begins the names of the IP interfaces over such a card. */
  public static String interfaceStem(LinkKind kind) {
    return switch (kind) {
      case INFINIBAND -> "ib";
      case ETHERNET -> "eth";
      case MYRINET -> "myri";
    };
  }

  /**
   * The one common card that these words name, in any letter case: a family, or any part of its
   * label.
   */
  public static Optional<Card> common(String words) {
    String wanted = spaced(words);
    return only(card -> spaced(card.family()).endsWith(wanted))
        .or(() -> only(card -> spaced(card.label()).contains(wanted)));
  }

  private static Optional<Card> only(Predicate<Card> test) {
    List<Card> matches = Card.COMMON.stream().filter(test).toList();
    return matches.size() == 1 ? Optional.of(matches.getFirst()) : Optional.empty();
  }

  /** People leave out a part number's suffix, so the dash before its letters parts words too. */
  private static String spaced(String words) {
    return " " + words.toLowerCase(Locale.ROOT).replaceAll("-(?=\\p{L})", " ") + " ";
  }

  /** Adds IPoIB, or its like, on the first port of a card that has none. */
  public static Host addInterface(Host host) {
    for (String port : host.sockets()) {
      if (host.adapterWithPort(port).isPresent() && !carriesInterface(host, port)) {
        return Parts.with(
            host, Parts.named(host, interfaceStem(host.kindOf(port)) + 0).withPort(port));
      }
    }
    throw new IllegalArgumentException("each card port of " + host.name() + " has an interface");
  }

  /** The adapter that a common card would be in the old one's place; other text is its model. */
  public static Adapter remade(Host host, Adapter old, String card) {
    return common(card)
        .map(known ->
            known.driver().equals(old.driver())
                ? known.adapter(0).withName(old.name())
                : named(without(host, old), known))
        .map(adapter -> adapter.withOver(old.over()))
        .orElse(old.withModel(card.isEmpty() ? null : card));
  }

  /** Cables and interfaces move to the new card's ports, and keep their numbers where they can. */
  public static Refit replace(Host host, Adapter old, Adapter next, Predicate<String> isCabled) {
    if (old.kind() != next.kind() && old.portNames().stream().anyMatch(isCabled)) {
      throw new IllegalArgumentException(
          "%s of %s has %s cables; unplug them before making it %s"
              .formatted(old.name(), host.name(), old.kind().label(), next.kind().label()));
    }
    Map<String, String> moved = movePorts(old, next, isCabled.or(p -> carriesInterface(host, p)));
    List<HostInterface> interfaces = new ArrayList<>(host.interfaces());
    interfaces.replaceAll(nic -> nic.withPort(moved.getOrDefault(nic.port(), nic.port())));
    List<Adapter> adapters = new ArrayList<>(host.adapters());
    adapters.set(adapters.indexOf(old), next);
    return new Refit(host.withInterfaces(interfaces).withAdapters(adapters), moved);
  }

  private static Map<String, String> movePorts(Adapter old, Adapter next, Predicate<String> used) {
    Map<String, String> moved = new HashMap<>();
    List<String> free = new ArrayList<>(next.portNames());
    for (int port = 1; port <= old.ports(); port++) {
      if (!used.test(old.portName(port))) continue;
      if (free.isEmpty()) {
        throw new IllegalArgumentException(
            "port %d is in use and the card would have %s; unplug it and remove its interface first"
                .formatted(port, Words.count(next.ports(), "port")));
      }
      String target = port <= next.ports() ? next.portName(port) : free.getFirst();
      free.remove(target);
      moved.put(old.portName(port), target);
    }
    return moved;
  }

  private static boolean carriesInterface(Host host, String port) {
    return host.interfaces().stream().anyMatch(nic -> Objects.equals(nic.port(), port));
  }

  private static Adapter named(Host host, Card card) {
    Adapter first = card.adapter(0);
    return first.withName(NamePool.ofParts(host).claim(first.name()));
  }

  private static Host without(Host host, Adapter adapter) {
    return host.withAdapters(host.adapters().stream().filter(a -> !a.equals(adapter)).toList());
  }
}
