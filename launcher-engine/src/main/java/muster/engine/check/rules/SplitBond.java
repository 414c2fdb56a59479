package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.cluster.Cable;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Network;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;

public final class SplitBond extends Rule {
  public SplitBond() {
    super(
        "split-bond",
        "A bond's members must all lead to one network. Otherwise some of its traffic is lost, at once or when it fails over.");
  }

  @Override
  public boolean concernsDrawing() {
    return true;
  }

  @Override
  public boolean readsPaths() {
    return false;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    if (!scene.site().cablingKnown()) return;
    scene
        .group(host ->
            bonds(
                scene,
                host,
                networks -> networks.stream().flatMap(Optional::stream).distinct().count() > 1))
        .forEach((bond, hosts) ->
            out.add(
                warning(
                        "the members of "
                            + bond
                            + " on "
                            + Ranges.foldHosts(hosts)
                            + " are cabled to networks that are not joined")
                    .on(hosts)
                    .advising("cable them to one switch, or join the switches")));
    scene
        .group(host ->
            bonds(
                scene,
                host,
                networks ->
                    networks.contains(Optional.<String>empty())
                        && networks.stream().anyMatch(Optional::isPresent)))
        .forEach((bond, hosts) ->
            out.add(
                note("a member of " + bond + " on " + Ranges.foldHosts(hosts) + " has no cable")
                    .on(hosts)));
  }

  /** The host's bonds whose members' networks are as described. */
  private static List<String> bonds(
      Scene scene, SiteHost host, Predicate<List<Optional<String>>> described) {
    List<String> bonds = new ArrayList<>();
    for (HostInterface nic : host.drawn().interfaces()) {
      if (!nic.isBond()) continue;
      List<Optional<String>> networks = new ArrayList<>();
      for (String socket : host.drawn().carriersOf(nic)) {
        networks.add(
            scene
                .site()
                .networks()
                .at(new Cable.End(host.drawn().name(), socket))
                .map(Network::name));
      }
      if (described.test(networks)) bonds.add(nic.name());
    }
    return bonds;
  }
}
