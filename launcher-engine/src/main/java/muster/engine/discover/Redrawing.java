package muster.engine.discover;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;

/**
 * Lays a surveyed host over the drawn one, keeping what the survey cannot know or merely rewords.
 */
final class Redrawing {
  private static final Integer USUAL_MTU = 1500;

  private Redrawing() {}

  static Host of(Host drawn, Host live) {
    // Myrinet cards do not show in sysfs.
    Stream<Adapter> unseen =
        drawn.adapters().stream()
            .filter(
                card -> card.kind() == LinkKind.MYRINET && live.findAdapter(card.name()).isEmpty());
    List<Adapter> adapters =
        Stream.concat(
                live.adapters().stream()
                    .map(card ->
                        drawn.findAdapter(card.name()).map(was -> over(was, card)).orElse(card)),
                unseen)
            .toList();
    List<HostInterface> nics =
        live.interfaces().stream()
            .map(nic ->
                drawn.findInterface(nic.name()).map(was -> over(drawn, was, nic)).orElse(nic))
            .toList();
    boolean setAside = Objects.equals(drawn.slots(), 0);
    return drawn
        .withSlots(setAside || live.slots() == null ? drawn.slots() : live.slots())
        .withInterfaces(inOrderOf(drawn.interfaces(), nics, HostInterface::name))
        .withAdapters(inOrderOf(drawn.adapters(), adapters, Adapter::name));
  }

  /** The kernel knows a card's chip, where the user may have named the product. */
  private static Adapter over(Adapter was, Adapter now) {
    String driver = now.driver() == null ? was.driver() : now.driver();
    boolean sameCard = was.driver() == null || was.driver().equals(driver);
    return now.withDriver(driver)
        .withModel(sameCard && was.model() != null ? was.model() : now.model())
        .withRate(now.rate() == null ? was.rate() : now.rate());
  }

  private static HostInterface over(Host drawn, HostInterface was, HostInterface now) {
    HostInterface nic = now.rate() == null ? now.withRate(was.rate()) : now;
    if (was.mtu() == null && USUAL_MTU.equals(now.mtu())) nic = nic.withMtu(null);
    if (now.isBond() && was.bondMode().equals(now.bondMode())) nic = nic.withMode(was.mode());
    if (alike(was.addresses(), now.addresses())) nic = nic.withAddresses(was.addresses());
    if (alike(was.members(), now.members())) nic = nic.withMembers(was.members());
    String port = was.port();
    boolean overMyrinet =
        port != null && now.takesCable() && drawn.kindOf(port) == LinkKind.MYRINET;
    return overMyrinet ? nic.withPort(port).withRate(was.rate()) : nic;
  }

  private static boolean alike(List<String> one, List<String> other) {
    return new HashSet<>(one).equals(new HashSet<>(other));
  }

  private static <T> List<T> inOrderOf(List<T> drawn, List<T> live, Function<T, String> nameOf) {
    Map<String, Integer> places = new HashMap<>();
    drawn.forEach(each -> places.put(nameOf.apply(each), places.size()));
    return live.stream()
        .sorted(
            Comparator.comparing(each -> places.getOrDefault(nameOf.apply(each), places.size())))
        .toList();
  }
}
