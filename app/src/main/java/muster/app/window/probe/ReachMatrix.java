package muster.app.window.probe;

import java.util.ArrayList;
import java.util.List;
import muster.app.window.ui.Matrix;
import muster.app.window.ui.Matrix.Entry;
import muster.app.window.ui.Tone;
import muster.engine.probe.ProbedNetwork;
import muster.engine.text.Words;
import muster.runtime.probe.Reach;

/** Who could call whom on one network, with hosts that fared alike in one row. */
final class ReachMatrix {
  private ReachMatrix() {}

  static Matrix of(ProbedNetwork network) {
    List<String> hosts = network.hosts();
    List<List<String>> groups = new ArrayList<>();
    for (String host : hosts) {
      groups.stream()
          .filter(group -> faredAlike(network, hosts, group.getFirst(), host))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(host), () -> groups.add(new ArrayList<>(List.of(host))));
    }
    return Matrix.of(hosts, groups, (from, to) -> entry(network, from, to));
  }

  private static boolean faredAlike(ProbedNetwork network, List<String> hosts, String a, String b) {
    return network.reach(a, b).equals(network.reach(b, a))
        && hosts.stream()
            .filter(other -> !other.equals(a) && !other.equals(b))
            .allMatch(other ->
                network.reach(a, other).equals(network.reach(b, other))
                    && network.reach(other, a).equals(network.reach(other, b)));
  }

  private static Entry entry(ProbedNetwork network, String from, String to) {
    Reach reach = network.reach(from, to).orElse(null);
    if (reach == null) return new Entry(Tone.WAITING, "–", "No call was made.");
    String text = Words.of(reach).replace('_', ' ');
    return new Entry(reach == Reach.CONNECTED ? Tone.GOOD : Tone.BAD, text, "");
  }
}
