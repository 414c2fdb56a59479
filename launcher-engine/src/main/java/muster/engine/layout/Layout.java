package muster.engine.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Switch;
import muster.engine.project.Arrangement;

/** The steps of laying a cluster out, and what they yield. Drawings with other layers share it. */
final class Layout {
  final Cluster cluster;
  final Arrangement arrangement;
  final Legend legend;
  final Groups groups;
  final Wiring wiring;
  final Map<Subject, Rect> places;
  final List<Figure> figures;
  final Rect bounds;
  final Map<Subject, Cable> cables = new HashMap<>();
  final Map<Subject, List<Subject>> attached = new HashMap<>();

  Layout(Cluster cluster, Arrangement arrangement, boolean grouped) {
    this.cluster = cluster;
    this.arrangement = arrangement;
    legend = new Legend(cluster);
    groups = new Groups(grouped ? cluster.hosts() : List.of(), legend.networks(), arrangement);
    wiring = new Wiring(cluster, legend, groups);
    var floor = new Floor(wiring, arrangement.positions());
    places = HostLayout.place(wiring, floor);
    var rails = new Rails(wiring, places);
    double top = places.values().stream().mapToDouble(Rect::y).min().orElse(0);
    places.putAll(SwitchLayout.place(wiring, rails, floor, top));
    figures = new ArrayList<>(Router.route(wiring, rails, legend, places));
    figures.forEach(wire -> places.putIfAbsent(wire.subject(), wire.bounds()));
    for (Switch each : cluster.switches()) {
      Rect box = Objects.requireNonNull(places.get(Subject.networkSwitch(each.name())));
      figures.add(SwitchCard.draw(each, box, legend));
    }
    for (HostCard card : wiring.cards()) {
      figures.add(card.draw(Objects.requireNonNull(places.get(Subject.host(card.name())))));
    }
    bounds = figures.stream().map(Figure::bounds).reduce(Rect::union).orElse(Rect.EMPTY);
    legend.entries().forEach(this::indexCables);
  }

  private void indexCables(Legend.Entry entry) {
    Subject network = entry.subject();
    entry.network().switches().forEach(name -> attach(network, Subject.networkSwitch(name)));
    for (Cable cable : entry.network().cables()) {
      Subject subject = Subject.of(cable);
      cables.put(subject, cable);
      attach(network, subject);
      for (Cable.End end : cable.ends()) {
        if (!end.isSwitch()) attach(Subject.at(end), subject);
      }
    }
  }

  private void attach(Subject owner, Subject part) {
    attached.computeIfAbsent(owner, _ -> new ArrayList<>()).add(part);
  }
}
