package muster.engine.reach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import muster.runtime.probe.StationFacts;
import muster.transport.Card;
import muster.transport.param.Catalog;
import muster.transport.path.Detours;
import muster.transport.path.HostFacts;

/**
 * The paths between a job's hosts, as its ranks would choose them, and the calls that prove them.
 */
public final class Paths {
  /** Time for one lost packet to be sent again, and still for a verdict within five seconds. */
  private static final Duration LAUNCH_PATIENCE = Duration.ofSeconds(2);

  /** After this long a launch starts to try the other networks, so that two waits overlap. */
  private static final Duration HEAD_START = Duration.ofMillis(600);

  private final Settings settings;
  private final Map<String, StationFacts> facts;
  private final Peers peers;
  private final List<Pair> pairs = new ArrayList<>();

  public Paths(
      Settings settings, Map<String, StationFacts> facts, Function<List<String>, Peers> pairing) {
    this.settings = settings;
    this.facts = facts;
    List<String> hosts = List.copyOf(facts.keySet());
    peers = pairing.apply(hosts);
    for (int at = 0; at < hosts.size(); at++) {
      HostFacts from = factsOf(hosts.get(at));
      for (String peer : peers.of(at)) {
        HostFacts to = factsOf(peer);
        pairs.add(new Pair(from, to, settings.chooser().choose(from, to, false)));
      }
    }
  }

  public List<Pair> pairs() {
    return pairs;
  }

  public List<Trial> trials() {
    return pairs.stream().flatMap(pair -> pair.trials().stream()).toList();
  }

  /**
   * For a launch: calls each pair's first choice, and the other networks only if one is in doubt.
   * Returns whether every pair can take its first choice.
   */
  public boolean proveRoutes(Stations stations) throws InterruptedException {
    // Two names of one machine have no route, which matters only to ranks that talk. They say so.
    pairs.removeIf(pair -> pair.route().transport() == null && pair.isOneMachine());
    boolean chosen = settings.parameters().isSet(Catalog.TCP_CONNECT_TIMEOUT);
    Duration patience = chosen ? settings.connectTimeout() : LAUNCH_PATIENCE;
    List<Trial> first = new ArrayList<>();
    for (Pair pair : pairs) {
      if (!pair.trials().isEmpty()) first.add(pair.trials().getFirst());
    }
    stations.call(first, patience, false);
    stations.await(stations::isQuiet, HEAD_START);
    if (allHaveRoutes() && allConnected(first)) return true;

    List<Trial> rest = new ArrayList<>();
    for (Pair pair : pairs) {
      if (pair.usesVerbs()) continue;
      int made = Math.min(pair.trials().size(), 1);
      pair.addOtherNetworks();
      rest.addAll(pair.trials().subList(made, pair.trials().size()));
    }
    stations.call(rest, patience, false);
    stations.awaitAnswers(() -> allHaveRoutes() && allConnected(first));
    return allHaveRoutes() && allConnected(first);
  }

  /** For a probe: calls over every network. Returns the hosts that never answered. */
  public List<String> tryEveryNetwork(Stations stations) throws InterruptedException {
    pairs.forEach(Pair::addOtherNetworks);
    stations.call(trials(), settings.connectTimeout(), false);
    return stations.awaitAnswers(() -> false);
  }

  /** In a sample, an address that half of its calls failed on is avoided for all peers. */
  public Detours detours() {
    Set<List<Integer>> failed = new LinkedHashSet<>();
    Map<Integer, Integer> partners = new HashMap<>();
    for (Pair pair : pairs) {
      for (Trial trial : pair.allowed()) {
        int from = trial.fromAddress();
        int to = trial.toAddress();
        if (!trial.failed() || !failed.add(List.of(Math.min(from, to), Math.max(from, to)))) {
          continue;
        }
        partners.merge(from, 1, Integer::sum);
        partners.merge(to, 1, Integer::sum);
      }
    }
    partners.values().removeIf(count -> !peers.isSample() || count < Peers.SAMPLE / 2);
    failed.removeIf(ends -> ends.stream().anyMatch(partners::containsKey));
    partners.keySet().forEach(address -> failed.add(List.of(address, Detours.ANY)));
    return new Detours(failed.stream().flatMap(List::stream).toList());
  }

  Settings settings() {
    return settings;
  }

  Map<String, StationFacts> facts() {
    return facts;
  }

  private HostFacts factsOf(String host) {
    Card card = Objects.requireNonNull(facts.get(host)).card();
    return new HostFacts(host, card.nics(), true, card.verbsPorts());
  }

  private boolean allHaveRoutes() {
    for (Pair pair : pairs) {
      if (pair.route().transport() == null) return false;
    }
    return true;
  }

  private static boolean allConnected(List<Trial> trials) {
    for (Trial trial : trials) {
      if (!trial.connected()) return false;
    }
    return true;
  }
}
