package muster.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.plan.Routes.Link;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** Where a job's ranks land and how its hosts reach each other, within one screen. */
final class PlanSummary {
  private static final int MOST_LISTED = 16;

  private PlanSummary() {}

  static String text(Plan plan) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "No errors: "
            + Words.count(plan.size(), "rank")
            + " on "
            + Words.count(plan.hosts().size(), "host"));
    addSome(lines, plan.hosts(), PlanSummary::placement, "more host");
    addSome(lines, plan.routes().links(), PlanSummary::route, "more route");
    addSome(lines, plan.routes().within(), PlanSummary::within, "more route");
    return String.join("\n  ", lines);
  }

  private static <T> void addSome(
      List<String> lines, List<T> items, Function<T, String> line, String noun) {
    items.stream().limit(MOST_LISTED).map(line).forEach(lines::add);
    if (items.size() > MOST_LISTED) {
      lines.add("and " + Words.count(items.size() - MOST_LISTED, noun));
    }
  }

  private static String placement(PlacedHost host) {
    String name = host.name() + (host.local() ? " (this computer)" : "");
    return name + (host.ranks().size() == 1 ? ": rank " : ": ranks ") + Ranges.fold(host.ranks());
  }

  private static String route(Link link) {
    String from = Ranges.foldHosts(link.from());
    String hosts =
        link.from().equals(link.to())
            ? "among " + from
            : from + " to " + Ranges.foldHosts(link.to());
    String nics =
        link.fromInterface()
            + (link.toInterface().equals(link.fromInterface()) ? "" : " and " + link.toInterface());
    return hosts
        + ": "
        + link.transport()
        + (nics.isEmpty() ? "" : " on " + nics)
        + "\n    "
        + String.join("\n    ", link.reasons());
  }

  private static String within(Link link) {
    return "within " + Ranges.foldHosts(link.from()) + ": " + link.transport();
  }
}
