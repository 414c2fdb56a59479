package muster.app.window.job;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import muster.app.window.ui.Matrix;
import muster.app.window.ui.Matrix.Entry;
import muster.app.window.ui.Tone;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.plan.Routes;

/** A plan's routes as a matrix of hosts. */
final class PathMatrix {
  private PathMatrix() {}

  static Matrix of(Plan plan) {
    List<String> hosts = plan.hosts().stream().map(PlacedHost::name).toList();
    Routes routes = plan.routes();
    List<List<String>> groups = new ArrayList<>(routes.groups());
    Set<String> undrawn = new LinkedHashSet<>(hosts);
    groups.forEach(group -> group.forEach(undrawn::remove));
    if (!undrawn.isEmpty()) groups.add(List.copyOf(undrawn));
    Set<String> withOneRank =
        plan.hosts().stream()
            .filter(host -> host.ranks().size() == 1)
            .map(PlacedHost::name)
            .collect(Collectors.toSet());
    return Matrix.of(
        hosts,
        groups,
        (from, to) ->
            from.equals(to) && withOneRank.contains(from)
                ? new Entry(Tone.WAITING, "one rank", "No other rank runs on this host.")
                : entry(routes, from, to));
  }

  private static Entry entry(Routes routes, String from, String to) {
    return routes
        .gap(from, to)
        .map(gap -> new Entry(Tone.BAD, "no path", String.join("\n", gap.reasons())))
        .or(() -> routes.link(from, to).map(link -> entry(link, from.equals(to))))
        .orElse(
            new Entry(Tone.WAITING, "at launch", "The drawing does not tell. A launch finds out."));
  }

  private static Entry entry(Routes.Link link, boolean within) {
    String interfaces =
        link.fromInterface().equals(link.toInterface())
            ? link.fromInterface()
            : link.fromInterface() + "→" + link.toInterface();
    String text = interfaces.isEmpty() ? link.transport() : link.transport() + " · " + interfaces;
    return new Entry(within ? Tone.WAITING : Tone.NOTE, text, link.reason());
  }
}
