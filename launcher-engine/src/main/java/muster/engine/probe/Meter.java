package muster.engine.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.reach.Settings;
import muster.engine.reach.Stations;
import muster.engine.reach.Trial;
import muster.engine.text.Ranges;
import muster.runtime.probe.Answer;

/**
 * Measures a network's hosts in disjoint pairs. A host gets its best figure of several partners',
 * since a slow host is slow with everyone and a sound one only with the slow.
 */
final class Meter {
  private static final int PARTNERS = 3;
  private static final double SLOW_SHARE = 0.4;
  private static final double SLOW_LATENCY_FACTOR = 4;

  /** A difference in latency below this may be no more than a core waking up. */
  private static final double LATENCY_NOISE_MICROS = 250;

  private final Stations stations;
  private final Settings settings;
  private final Prober.Progress progress;

  Meter(Stations stations, Settings settings, Prober.Progress progress) {
    this.stations = stations;
    this.settings = settings;
    this.progress = progress;
  }

  List<Measurement> measure(List<Trial> network) throws InterruptedException {
    Map<List<String>, Trial> working = new LinkedHashMap<>();
    for (Trial trial : network) {
      if (trial.connected()) working.putIfAbsent(List.of(trial.from(), trial.to()), trial);
    }
    List<String> hosts = working.values().stream().map(Trial::from).distinct().toList();
    List<List<List<String>>> rounds = rounds(hosts);
    List<Trial> measured = new ArrayList<>();
    for (int round = 0; round < rounds.size(); round++) {
      progress.advanced("Measuring " + network.getFirst().network(), round, rounds.size());
      List<Trial> calls = new ArrayList<>();
      for (List<String> pair : rounds.get(round)) {
        Trial known = working.get(pair);
        if (known != null) calls.add(new Trial(known.from(), known.to(), known.path()));
      }
      stations.call(calls, settings.connectTimeout(), true);
      stations.awaitAnswers(() -> false);
      measured.addAll(calls);
    }
    return judged(figures(hosts, measured));
  }

  /** The first days of a round-robin tournament, each played in both directions. */
  static List<List<List<String>>> rounds(List<String> hosts) {
    List<List<List<String>>> rounds = new ArrayList<>();
    // The circle is odd: with an even number, the last host meets whoever sits out.
    int circle = (hosts.size() - 1) | 1;
    for (int day = 0; day < Math.min(PARTNERS, circle); day++) {
      List<List<String>> pairs = new ArrayList<>();
      if (circle < hosts.size()) pairs.add(List.of(hosts.get(day), hosts.getLast()));
      for (int step = 1; step <= circle / 2; step++) {
        int other = Math.floorMod(day - step, circle);
        pairs.add(List.of(hosts.get((day + step) % circle), hosts.get(other)));
      }
      rounds.add(pairs);
      rounds.add(pairs.stream().map(List::reversed).toList());
    }
    return rounds;
  }

  private static List<Measurement> figures(List<String> hosts, List<Trial> measured) {
    Map<String, Integer> latency = new HashMap<>();
    Map<String, Integer> sending = new HashMap<>();
    Map<String, Integer> receiving = new HashMap<>();
    for (Trial trial : measured) {
      Answer answer = trial.answer();
      if (answer == null || !trial.connected()) continue;
      latency.merge(trial.from(), answer.latencyNanos(), Math::min);
      latency.merge(trial.to(), answer.latencyNanos(), Math::min);
      receiving.merge(trial.from(), answer.kilobitsPerSecond(), Math::max);
      sending.merge(trial.to(), answer.kilobitsPerSecond(), Math::max);
    }
    List<Measurement> figures = new ArrayList<>();
    for (String host : hosts) {
      Integer nanos = latency.get(host);
      if (nanos == null) continue;
      int kilobits =
          Math.min(
              sending.getOrDefault(host, Integer.MAX_VALUE),
              receiving.getOrDefault(host, Integer.MAX_VALUE));
      figures.add(new Measurement(host, nanos / 1e3, kilobits / 1e3, false));
    }
    return figures;
  }

  static List<Measurement> judged(List<Measurement> all) {
    if (all.isEmpty()) return all;
    double usualRate = usualRate(all);
    double usualLatency = usualLatency(all);
    double highLatency = usualLatency * SLOW_LATENCY_FACTOR + LATENCY_NOISE_MICROS;
    return all.stream()
        .map(each ->
            new Measurement(
                each.host(),
                each.latencyMicros(),
                each.megabits(),
                each.megabits() < usualRate * SLOW_SHARE || each.latencyMicros() > highLatency))
        .toList();
  }

  static List<Finding> slowHosts(ProbedNetwork network) {
    List<Measurement> all = network.measurements();
    List<Measurement> slow = all.stream().filter(Measurement::slow).toList();
    if (slow.isEmpty()) return List.of();
    String message =
        String.format(
            Locale.ROOT,
            "%s %s slow on %s: %.0f Mbit/s and %.0f us, where %.0f Mbit/s and %.0f us are usual",
            Ranges.foldHosts(network.slowHosts()),
            slow.size() == 1 ? "is" : "are",
            network.label(),
            usualRate(slow),
            usualLatency(slow),
            usualRate(all),
            usualLatency(all));
    String fix = "check the cable, the link's rate (ethtool, ibstat), traffic shaping and load";
    return List.of(Finding.warning("slow-host", message, fix).on(network.slowHosts()));
  }

  /** The medians lean to the better side, so that a slow half still stands out. */
  private static double usualRate(List<Measurement> all) {
    return all.stream().mapToDouble(Measurement::megabits).sorted().toArray()[all.size() / 2];
  }

  private static double usualLatency(List<Measurement> all) {
    double[] sorted = all.stream().mapToDouble(Measurement::latencyMicros).sorted().toArray();
    return sorted[(sorted.length - 1) / 2];
  }
}
