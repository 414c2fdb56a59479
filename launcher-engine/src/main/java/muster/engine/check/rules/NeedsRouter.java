package muster.engine.check.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.plan.Routes;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;
import muster.transport.path.Nic;

public final class NeedsRouter extends Rule {
  public NeedsRouter() {
    super(
        "needs-router",
        "Hosts share no subnet that TCP may use, so they need a router, which a drawing does not show. A host that is alone in its subnet gets a warning, since its address may be mistyped.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    List<Routes.Link> routed =
        scene.routes().links().stream().filter(link -> isRouted(scene, link)).toList();
    if (routed.isEmpty()) return;
    Routes.Link link =
        routed.stream().filter(each -> hasLoner(scene, each)).findFirst().orElse(routed.getFirst());
    String message =
        "tcp needs a router between "
            + side(scene, link.from(), link.fromInterface())
            + " and "
            + side(scene, link.to(), link.toInterface());
    out.add(
        finding(hasLoner(scene, link) ? Severity.WARNING : Severity.NOTE, message)
            .on(Stream.concat(link.from().stream(), link.to().stream()).distinct().toList())
            .advising(
                "give them addresses in one subnet, or probe to see that a router joins them"));
  }

  private static boolean isRouted(Scene scene, Routes.Link link) {
    if (!link.transport().equals("tcp") || link.toInterface().isEmpty()) return false;
    return !areNeighbours(scene, link.from().getFirst(), link.to().getLast());
  }

  private static boolean hasLoner(Scene scene, Routes.Link link) {
    return Stream.of(link.from(), link.to())
        .filter(side -> side.size() == 1)
        .map(List::getFirst)
        .anyMatch(host ->
            scene.names().stream()
                .noneMatch(other -> !other.equals(host) && areNeighbours(scene, host, other)));
  }

  private static boolean areNeighbours(Scene scene, String one, String other) {
    List<Nic> far = scene.usable(scene.site().host(other));
    return scene.usable(scene.site().host(one)).stream()
        .filter(near -> !SiteHost.leadsNowhere(near))
        .map(Nic::address)
        .anyMatch(near ->
            far.stream()
                .map(Nic::address)
                .anyMatch(address -> near.contains(address) || address.contains(near)));
  }

  private static String side(Scene scene, List<String> hosts, String nic) {
    return scene.usable(scene.site().host(hosts.getFirst())).stream()
        .filter(each -> each.name().equals(nic))
        .map(each -> each.address().subnet().toString())
        .collect(Collectors.joining(", ", Ranges.foldHosts(hosts) + " (", ")"));
  }
}
