package muster.engine.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.reach.Diagnosis;
import muster.engine.reach.Paths;
import muster.engine.reach.Trial;
import muster.runtime.probe.Reach;
import org.jspecify.annotations.Nullable;

/** Sorts a probe's calls by network. */
final class Matrices {
  private Matrices() {}

  /** Measures each network in turn, if there is a meter. */
  static List<ProbedNetwork> of(Paths paths, Diagnosis diagnosis, @Nullable Meter meter)
      throws InterruptedException {
    List<ProbedNetwork> networks = new ArrayList<>();
    for (List<Trial> trials : Diagnosis.byNetwork(paths.trials().stream()).values()) {
      Map<String, String> interfaces = new LinkedHashMap<>();
      Map<String, Map<String, Reach>> reaches = new HashMap<>();
      for (Trial trial : trials) interfaces.putIfAbsent(trial.from(), trial.path().from().name());
      for (Trial trial : trials) {
        interfaces.putIfAbsent(trial.to(), trial.path().to().name());
        if (trial.answer() == null) continue;
        // Of two addresses in one subnet, the worse is shown.
        reaches
            .computeIfAbsent(trial.from(), _ -> new HashMap<>())
            .merge(trial.to(), diagnosis.reachOf(trial), (a, b) -> a == Reach.CONNECTED ? b : a);
      }
      List<Measurement> measurements = meter == null ? List.of() : meter.measure(trials);
      networks.add(
          new ProbedNetwork(trials.getFirst().network(), interfaces, reaches, measurements));
    }
    return networks;
  }
}
