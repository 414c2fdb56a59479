package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.job.Settings;
import muster.engine.plan.Routes;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import muster.transport.path.Nic;

public final class Unreachable extends Rule {
  public Unreachable() {
    super(
        ID,
        "The drawing and the parameters leave two of the job's ranks no path to each other. The finding says why each transport was ruled out.");
  }

  public static final String ID = "unreachable";

  private static final int MOST_LISTED = 4;

  @Override
  public void check(Scene scene, List<Finding> out) {
    List<Routes.Gap> gaps = scene.routes().gaps();
    if (gaps.isEmpty()) return;
    Set<String> lines = new LinkedHashSet<>();
    for (Routes.Gap gap : gaps.subList(0, Math.min(gaps.size(), MOST_LISTED))) {
      lines.add((lines.isEmpty() ? "" : "also, ") + fact(gap));
      lines.addAll(gap.reasons());
      if (scene.allowsTcp() && !gap.to().isEmpty()) lines.addAll(cabling(scene, gap));
    }
    if (gaps.size() > MOST_LISTED) {
      lines.add("and so for " + Words.count(gaps.size() - MOST_LISTED, "more pair"));
    }
    Map<String, List<String>> sides = new LinkedHashMap<>();
    gaps.stream()
        .flatMap(gap -> Stream.of(gap.from(), gap.to()))
        .filter(side -> !side.isEmpty())
        .forEach(side ->
            sides.merge(
                side.getFirst(), side, (one, other) -> one.size() < other.size() ? other : one));
    out.add(
        error(String.join("\n", lines))
            .on(Scene.hostsIn(sides))
            .about(
                scene.allowsTcp()
                    ? scene.settings().tcpFilter().map(Settings.Setting::name).orElse(null)
                    : "btl")
            .with(scene.repairs().connect())
            .orAdvising(
                "cable them to one network, each with an address of its own, or leave one side out"));
  }

  private static String fact(Routes.Gap gap) {
    String from = Ranges.foldHosts(gap.from());
    if (gap.to().isEmpty()) return "the ranks within " + from + " cannot reach each other";
    if (gap.to().equals(gap.from())) {
      return Ranges.listHosts(gap.from()) + " cannot reach each other";
    }
    return Ranges.listHosts(gap.from()) + " cannot reach " + Ranges.listHosts(gap.to());
  }

  private static List<String> cabling(Scene scene, Routes.Gap gap) {
    List<String> lines = new ArrayList<>();
    for (String name : List.of(gap.from().getFirst(), gap.to().getLast())) {
      for (Nic nic : scene.usable(scene.site().host(name))) {
        if (nic.segment() != null) {
          lines.add(
              nic.name()
                  + " of "
                  + name
                  + (SiteHost.leadsNowhere(nic)
                      ? " has no cable"
                      : " is cabled to " + nic.segment()));
        }
      }
    }
    return lines;
  }
}
