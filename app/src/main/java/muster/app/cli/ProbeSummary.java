package muster.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import muster.engine.probe.Measurement;
import muster.engine.probe.ProbeReport;
import muster.engine.probe.ProbedNetwork;
import muster.engine.text.Ranges;
import muster.runtime.probe.Reach;

/** What a probe saw, besides its findings. */
final class ProbeSummary {
  private ProbeSummary() {}

  static String text(ProbeReport report) {
    List<String> lines = new ArrayList<>();
    lines.add("probed " + Ranges.foldHosts(report.hosts()));
    for (ProbedNetwork network : report.networks()) {
      List<Reach> all =
          network.reaches().values().stream().flatMap(row -> row.values().stream()).toList();
      lines.add(
          "%s: %d of %d connections work among %s"
              .formatted(
                  network.label(),
                  all.stream().filter(Reach.CONNECTED::equals).count(),
                  all.size(),
                  Ranges.foldHosts(network.hosts())));
      int width = network.hosts().stream().mapToInt(String::length).max().orElse(0);
      for (Measurement each : network.measurements()) {
        String name = each.host() + " ".repeat(width - each.host().length());
        lines.add(
            String.format(
                Locale.ROOT,
                "  %s %8.1f us %8.0f Mbit/s%s",
                name,
                each.latencyMicros(),
                each.megabits(),
                each.slow() ? "  slow" : ""));
      }
    }
    return String.join("\n", lines);
  }

  /** The {@code measurements} of {@code --json}. */
  static List<Map<String, Object>> measurements(ProbeReport report) {
    List<Map<String, Object>> all = new ArrayList<>();
    for (ProbedNetwork network : report.networks()) {
      for (Measurement each : network.measurements()) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("network", network.name());
        fields.put("host", each.host());
        fields.put("latencyMicros", each.latencyMicros());
        fields.put("megabits", each.megabits());
        fields.put("slow", each.slow());
        all.add(fields);
      }
    }
    return all;
  }
}
